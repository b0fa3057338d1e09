import { FusilladeError } from 'fusillade';
import * as v from 'valibot';
import type { Scene } from '../shell/scene.ts';
import { bar } from '../ui/bar.ts';
import type { Widget } from '../ui/element.ts';
import { lossOf } from '../ui/format.ts';
import type { Notices } from '../ui/notices.ts';
import { fromBase64, toBase64 } from './base64.ts';
import type { Match } from './match.ts';
import { Stored } from './storage.ts';

/** A crash gives no `pagehide`, so it also saves this often. */
const SAVE_EVERY_MILLISECONDS = 5000;

/**
 * Resumes the game that was saved for a scene, if there is one, and keeps it saved until the scene closes.
 * Only the tab that took the game up last saves it. Any other shows the bar that this returns.
 */
export function autosave<State>(
  scene: Scene<State>,
  match: Match<State>,
  notices: Notices,
  signal: AbortSignal,
): Widget {
  const stored = new Stored(
    `${scene.name}.game`,
    v.object({
      fight: v.pipe(v.string(), v.base64()),
      state: scene.rules.state,
      tab: v.optional(v.number()),
    }),
  );
  /** It makes this tab's save differ from another's, even of the very same moment. */
  const tab = Math.random();
  let isOutdated = false;
  let hasComplained = false;

  function resume(): void {
    const saved = stored.read();
    try {
      const dropped = saved
        ? match.resume({ bytes: fromBase64(saved.fight), state: saved.state as State })
        : [];
      if (dropped.length > 0) notices.tell(lossOf(dropped));
    } catch (error) {
      if (!(error instanceof FusilladeError)) throw error;
      notices.complain(`The saved run could not be resumed, so this is a new one. ${error.message}`);
    }
    save();
  }

  function save(): void {
    const outcome = stored.write({ fight: toBase64(match.combat.snapshot()), state: match.state, tab });
    isOutdated = outcome === 'outdated';
    if (outcome === 'refused' && !hasComplained)
      notices.complain('This browser will not store the run, so a reload will lose it.');
    hasComplained = outcome === 'refused';
  }

  function overwrite(): void {
    stored.read();
    save();
  }

  resume();
  const timer = setInterval(save, SAVE_EVERY_MILLISECONDS);
  stored.watch(save, signal);
  addEventListener('pagehide', save, { signal });
  document.addEventListener('visibilitychange', save, { signal });
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    save();
  });
  return bar(
    () => (isOutdated ? 'Another tab has taken up this run, so it is not being saved here.' : undefined),
    {
      'Load that run': resume,
      'Save this one instead': overwrite,
    },
  );
}
