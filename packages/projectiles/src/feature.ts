import { NONE, type RowList, type RowSet, type Table, Vector } from '@fusillade/ecs-core';
import { type Solid, WALL } from '@fusillade/level';
import type { Launch } from './launch.ts';
import type { Batch, PathKind } from './paths/path.ts';

/** A shot against something other than an actor. The shot's `Position` is its centre at that moment. */
export class ObstacleContact {
  shot = NONE;
  /** As in a `Sweep`: what it is, the unit vector out of it, and its handle if it has one. */
  surface = WALL;
  readonly normal = new Vector();
  wall = NONE;
}

/** What a feature adds to the life of a shot. A hook that returns a boolean stops at the first feature to return true. */
export interface ShotFeature {
  /** Its tables that a SIMD kernel works on, by the names that the kernels know them by. */
  readonly kernelTables?: Readonly<Record<string, Table>>;
  /** Some shots have been made from one launch. */
  launched?(shots: RowList, launch: Launch): void;
  /** A batch has moved. It adds to `into` the shots that may meet their `solidFor`. */
  shortlist?(batch: Batch, path: PathKind, into: RowSet): void;
  /** Something that this shot can meet, besides actors, walls and the ground. */
  solidFor?(shot: number): Solid | undefined;
  /** True if it has dealt with the contact. If none does, the shot ends. */
  meetObstacle?(contact: ObstacleContact): boolean;
  /** Goes with `meetObstacle`: false if that would surely leave this shot to end at a wall. */
  maySurviveWall?(shot: number): boolean;
  /** An invulnerable actor has been hit. True if it has dealt with that; if none does, the shot carries on as after any hit. */
  rebound?(shot: number, actor: number): boolean;
  /** A shot is about to chain to an actor. */
  chained?(shot: number, actor: number): void;
}
