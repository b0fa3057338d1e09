import type { Angle, Random, Vector } from '@fusillade/ecs-core';

/**
 * What a move sees of one actor in one tick, and how it sets that actor going. Other actors are their
 * entities, and 0 is nobody. Gaps are from edge to edge, across the ground.
 */
export interface Steering {
  readonly position: Readonly<Vector>;
  /** Its top speed, with the `moveSpeed` stat counted in. */
  readonly speed: number;
  /** The part of `speed` that it made good in the last tick, along the way that it meant to go. */
  readonly headway: number;
  /** The length of the tick, and the fight's time at its start. */
  readonly seconds: number;
  readonly time: number;
  /** True in its first tick with this move, when its `state` is all 0. */
  readonly isNew: boolean;
  /** The fight's own random numbers. */
  readonly random: Pick<Random, 'next' | 'roll'>;
  /** Scratch: for exact sines and cosines, and for a place. */
  readonly angle: Angle;
  readonly point: Vector;
  /** The result, which starts at zero. The calls below set it, or a move may. It is cut down to `speed`. */
  readonly velocity: Vector;
  /** The nearest targetable enemy, chosen four times a second. A walker keeps to one that it has approached while the way to that is shorter. */
  enemy(): number;
  summoner(): number;
  /** Where another actor is. */
  locate(other: number, into: Vector): Vector;
  gapTo(other: number): number;
  /** Whether, at the last look, a lane as wide as the smaller of the two was clear between them. It narrows where the other overlaps a wall. */
  sees(other: number): boolean;
  /** Whether its body could walk straight to a place. */
  canWalk(to: Vector): boolean;
  /** Goes to another actor, round walls and fixed actors, and stops at a gap. */
  approach(other: number, gap: number): void;
  /** Goes away from another actor, turning aside from walls, and stops at a gap. With `keepsSight` it stands rather than go out of sight. */
  retreat(other: number, gap: number, keepsSight?: boolean): void;
  /** Goes straight to a place, and stops on it. */
  headFor(place: Vector): void;
  /** Turns to another actor, if it ends up standing still. */
  watch(other: number): void;
}
