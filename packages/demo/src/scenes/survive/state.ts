import * as v from 'valibot';
import { RecentDamage } from '../../game/recent-damage.ts';
import { finite, handle, whole } from '../../game/schemas.ts';
import { Tally } from '../../game/tally.ts';
import type { Game } from '../../shell/scene.ts';

const Upgrade = v.object({ kind: v.picklist(['weapon', 'item']), name: v.string() });
export type Upgrade = v.InferOutput<typeof Upgrade>;

/** The hero's weapons and items are not here, since the engine keeps them. */
export const State = v.object({
  seed: whole(),
  dice: finite,
  hero: handle,
  /** 0 until it comes. */
  boss: handle,
  /** Until the player takes over, the run plays itself. */
  isPlayer: v.boolean(),
  level: whole(1),
  /** Towards the next level. */
  experience: finite,
  gems: v.array(v.object({ x: finite, y: finite, worth: finite })),
  /** The fight waits while there is an offer. */
  offer: v.array(Upgrade),
  /** Ticks for which the offer or the summary has been on show. */
  waited: whole(),
  /** Enemies that are due, and the fraction of one. */
  arrivalsDue: finite,
  kills: whole(),
  /** Health taken from enemies: in the whole run, and lately. */
  tally: Tally,
  damage: RecentDamage,
  end: v.nullable(v.object({ isVictory: v.boolean(), time: finite })),
});
export type State = v.InferOutput<typeof State>;

export type Run = Game<State>;

/** The arena is a disc about the origin. */
export const ARENA_RADIUS = 720;
