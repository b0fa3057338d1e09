import { changedNames, changesBetween } from '../content/changes.ts';
import { ownDraft } from '../content/draft.ts';
import { bar } from '../ui/bar.ts';
import { ask } from '../ui/dialog.ts';
import type { Widget } from '../ui/element.ts';
import { listOf } from '../ui/format.ts';
import { type Arrival, atHome } from './arrival.ts';

/** Says that the content is borrowed, and offers to add it to the visitor's own or to go back to that. */
export function loanBar(
  { scene, draft, loan }: Arrival,
  readBuild: () => unknown,
  open: (arrival: Arrival) => void,
): Widget {
  async function keep(): Promise<void> {
    const own = ownDraft(scene);
    const borrowed = draft.changes();
    const mine = changedNames(changesBetween(own.shippedText, own.text));
    const different = changedNames(changesBetween(own.text, draft.goodText));
    const clashes = changedNames(borrowed).filter((name) => mine.includes(name) && different.includes(name));
    const question = `You have your own ${listOf(clashes)}. Replace yours?`;
    if (clashes.length > 0 && (await ask([question], 'Replace', 'Cancel')) === 'Cancel') return;
    own.apply(borrowed);
    open({ scene, draft: own, build: readBuild() });
  }

  return bar(() => loan && `This is from ${loan.from}. What you had here is safe.`, {
    'Add to my edits': keep,
    'Back to mine': () => open(atHome(scene)),
  });
}
