import { keyOf } from '../game/definitions.ts';
import { applyChanges, changedNames, changesBetween } from './changes.ts';
import type { Draft } from './draft.ts';
import { commentsLost } from './outline.ts';
import { review } from './review.ts';

export interface Merge {
  /** The visitor's own text, with the borrowed edits in it. */
  readonly text: string;
  /** The definitions of the visitor's own that it replaces. */
  readonly clashes: readonly string[];
  /** Comments between the borrowed definitions have no place in it. */
  readonly losesComments: boolean;
}

/**
 * What adding borrowed edits to the visitor's own would give, or else why they cannot be added. Both must have been checked.
 * Text with a mistake is refused, since there is no telling where its definitions end.
 */
export function planMerge(own: Draft, borrowed: Draft): Merge | { readonly refusal: string } {
  if (!borrowed.verdict.isRunning) return { refusal: 'The content has a mistake in it. Mend that first.' };
  if (!own.verdict.isRunning)
    return {
      refusal: 'Your own edits have a mistake in them. Mend that first. Share gives a link back to this.',
    };
  const changes = borrowed.changes();
  const different = changedNames(changesBetween(own.text, borrowed.text));
  const definitions = changes.definitions.filter((each) => different.includes(keyOf(each)));
  const text = applyChanges(own.text, { ...changes, definitions });
  const { findings } = review(text, { shipped: own.scene.rules.content });
  const fault = findings.find(({ severity }) => severity === 'error');
  if (fault) return { refusal: `This does not fit with your own edits. ${fault.path}: ${fault.message}` };
  const mine = changedNames(own.changes());
  return {
    text,
    clashes: definitions.map(keyOf).filter((name) => mine.includes(name)),
    losesComments: commentsLost(borrowed.text, text).length > 0,
  };
}
