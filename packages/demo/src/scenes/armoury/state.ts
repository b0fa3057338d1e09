import * as v from 'valibot';
import { RecentDamage } from '../../game/recent-damage.ts';
import { finite, handle, point, whole } from '../../game/schemas.ts';
import type { Game } from '../../shell/scene.ts';
import { BREEDS } from './breeds.ts';

export const MAX_LEVEL = 5;

const Enemy = v.object({
  kind: v.picklist(Object.keys(BREEDS)),
  /** Its place among its breed. */
  nth: whole(),
  actor: handle,
  /** The last time at which it was alive. */
  seenAt: finite,
});
export type Enemy = v.InferOutput<typeof Enemy>;

export const State = v.object({
  /** The place is where it stands, or where it fell. */
  hero: v.object({ actor: handle, seenAt: finite, place: point }),
  isPlayerSteering: v.boolean(),
  /** The hero keeps these when it dies and comes back. An item is listed once for each stack. */
  weapons: v.array(v.string()),
  items: v.array(v.string()),
  level: whole(1, MAX_LEVEL),
  aim: v.picklist(['automatic', 'pointer']),
  showsAim: v.boolean(),
  hasHunters: v.boolean(),
  enemies: v.array(Enemy),
  arrivals: whole(),
  /** These two start afresh at an edit or a change of kit. */
  kills: whole(),
  damage: RecentDamage,
});
export type State = v.InferOutput<typeof State>;

export type Armoury = Game<State>;
