import { ownDraft } from '../content/draft.ts';
import { planMerge } from '../content/merge.ts';
import { bar } from '../ui/bar.ts';
import { ask } from '../ui/dialog.ts';
import type { Widget } from '../ui/element.ts';
import { listOf } from '../ui/format.ts';
import { type Arrival, atHome } from './arrival.ts';
import { mayLeave } from './leaving.ts';
import type { Page } from './page.ts';

/** Says that the content is borrowed, and offers to add it to the visitor's own or to go back to that. */
export function loanBar(
  arrival: Arrival,
  readBuild: () => unknown,
  { open, notices }: Pick<Page, 'open' | 'notices'>,
): Widget {
  const { scene, draft, loan } = arrival;

  async function keep(): Promise<void> {
    draft.check();
    const own = ownDraft(scene);
    const merge = planMerge(own, draft);
    if ('refusal' in merge) return notices.tell(merge.refusal);
    const { text, clashes, losesComments } = merge;
    const clash = `You have your own ${listOf(clashes)}. Replace yours?`;
    if (clashes.length > 0 && (await ask([clash], 'Replace', 'Cancel')) === 'Cancel') return;
    const loss = 'Comments outside a definition are not carried over. Add the rest?';
    if (losesComments && (await ask([loss], 'Add', 'Cancel')) === 'Cancel') return;
    own.replace(text);
    // Another tab has edited while the question was open, and its text has been taken up instead.
    if (own.text !== text) return keep();
    if (!own.isStored)
      return notices.complain('This browser will not store your edits, so this stays on loan.');
    open({ scene, draft: own, build: readBuild() });
  }

  return bar(() => loan && `This is from ${loan.from}. What you had here is safe.`, {
    'Add to my edits': keep,
    'Back to mine': async () => (await mayLeave(arrival)) && open(atHome(scene)),
  });
}
