import { lossOf } from '../ui/format.ts';
import type { Draft } from './draft.ts';

/** The editor's status line: what is running, what an edit has not reached, and whether it is being kept. */
export function statusOf(draft: Draft): string {
  const { isRunning, dropped } = draft.verdict;
  const news =
    draft.text === draft.shippedText
      ? 'Change a number, and the fight carries on with it.'
      : 'Your edits are running.';
  return [
    isRunning ? news : 'The last good content is still running.',
    isRunning && onActors(draft),
    dropped.length > 0 && lossOf(dropped),
    !draft.isStored &&
      (draft.scene.keeps.includes('edits')
        ? 'This browser will not store your edits, so download them.'
        : 'Edits to another game’s content are not stored, so download them.'),
  ]
    .filter(Boolean)
    .join(' ');
}

function onActors({ scene, editedActors }: Draft): string {
  const onHero = editedActors.has('hero') ? scene.heroEdits : undefined;
  const hasOthers = editedActors.size > (onHero ? 1 : 0);
  const onOthers = `${onHero ? 'Other living' : 'Living'} actors keep their size, health, speed, skills and modifiers. New ones take the change.`;
  return [onHero, hasOthers && onOthers].filter(Boolean).join(' ');
}
