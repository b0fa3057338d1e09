import * as v from 'valibot';
import { finite, handle, whole, within } from '../../game/schemas.ts';
import type { Game } from '../../shell/scene.ts';

export const ANGLES = { min: 0, max: 180 };
export const POWERS = { min: 1, max: 100 };
export const SEEDS = { min: 1, max: 100 };

/** The last is followed by the first, so that the seed's field can always show it. */
export const nextSeed = (seed: number) => (seed < SEEDS.max ? seed + 1 : SEEDS.min);

const Tank = v.object({
  actor: handle,
  /** Up from the level, on the side that faces the opponent. */
  angleDegrees: within(ANGLES.min, ANGLES.max),
  power: within(POWERS.min, POWERS.max),
  wins: whole(),
  /** What its gunner has learnt in this round. */
  memory: v.optional(v.object({ angleDegrees: finite, error: finite, bias: finite, blocked: whole() })),
});
export type Tank = v.InferOutput<typeof Tank>;

/** The player's, on the left, and then the gunner's. */
export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];
export const PLAYER = 0;

const place = v.object({ x: finite, y: finite, z: finite });

export const State = v.object({
  seed: whole(),
  tanks: v.tuple([Tank, Tank]),
  turn: v.picklist(SIDES),
  phase: v.picklist(['aiming', 'flying', 'roundOver']),
  /** When the phase began, or while `flying`, when something last flew. */
  since: finite,
  round: whole(1),
  /** The shot in the air, and the two points by which it was aimed. */
  shot: v.nullable(v.object({ projectile: handle, from: place, target: place })),
  /** Until the player takes over, a second gunner has the left tank. */
  isPlayer: v.boolean(),
  ammunition: v.string(),
  /** The percentage of each miss that the gunner corrects. */
  difficulty: within(0, 100),
  craters: whole(),
});
export type State = v.InferOutput<typeof State>;

export type Duel = Game<State>;
