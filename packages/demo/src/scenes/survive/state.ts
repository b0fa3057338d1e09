import * as v from 'valibot';
import { RecentDamage } from '../../game/recent-damage.ts';
import { finite, handle, whole } from '../../game/schemas.ts';
import { Tally } from '../../game/tally.ts';
import type { Game } from '../../shell/scene.ts';

const Upgrade = v.object({ kind: v.picklist(['weapon', 'item']), name: v.string() });
export type Upgrade = v.InferOutput<typeof Upgrade>;

/** How far the run has got. It is kept in the fight, as are the hero's weapons and items. */
const Progress = v.object({
  level: whole(1),
  /** Towards the next level. */
  experience: finite,
  kills: whole(),
  /** The fight waits while there is an offer. */
  offer: v.array(Upgrade),
  end: v.nullable(v.object({ isVictory: v.boolean(), time: finite })),
});
export type Progress = v.InferOutput<typeof Progress>;

const NO_PROGRESS: Progress = { level: 1, experience: 0, kills: 0, offer: [], end: null };

/** What 0.1.0 kept beside the fight, and now belongs in it. */
const OldRun = v.object({
  ...Progress.entries,
  gems: v.array(v.object({ x: finite, y: finite, worth: whole(0, 100) })),
});
export type OldRun = v.InferOutput<typeof OldRun>;

/** What the page needs beside the fight. */
export const State = v.pipe(
  v.looseObject({}),
  v.transform((saved) => ('gems' in saved ? { ...saved, old: saved } : saved)),
  v.object({
    seed: whole(),
    hero: handle,
    /** 0 until it comes. */
    boss: handle,
    /** Until the player takes over, the run plays itself. */
    isPlayer: v.boolean(),
    /** Ticks for which the offer or the summary has been on show. */
    waited: whole(),
    /** Health taken from enemies: in the whole run, and lately. */
    tally: Tally,
    damage: RecentDamage,
    /** Set until a run from 0.1.0 has been migrated. */
    old: v.optional(OldRun),
  }),
);
export type State = v.InferOutput<typeof State>;

export type Run = Game<State>;

/** A fight may come from a file, so its data is checked. */
export const progressOf = ({ combat, state }: Run): Progress =>
  v.parse(v.fallback(Progress, NO_PROGRESS), combat.getData('progress') ?? state.old);

export function updateProgress(run: Run, changes: Partial<Progress>): void {
  run.combat.setData('progress', { ...progressOf(run), ...changes });
}
