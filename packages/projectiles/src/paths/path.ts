import {
  type Angle,
  type Bodies,
  type Clock,
  type Fields,
  type KindSpec,
  type Points,
  type SettingsOf,
  Vector,
} from '@fusillade/ecs-core';
import type { Terrain } from '@fusillade/level';
import type { DespawnReason } from '../events.ts';
import type { Lead } from '../flight/lead.ts';
import type { Launch } from '../launch.ts';
import type { ArcColumns, FlightColumns, ProjectileColumns } from '../shots/components.ts';

/** What a path works with. Growth replaces the arrays, so read them from here in each call. */
export interface PathContext<State extends string = string> {
  /** The path's own columns, by entity. They are zero when `start` runs. */
  readonly state: Record<State, Float64Array>;
  readonly Flight: FlightColumns;
  readonly Projectile: ProjectileColumns;
  readonly Position: Points;
  readonly PreviousPosition: Points;
  readonly Arc: ArcColumns;
  /** For sines and cosines that are the same on every JavaScript engine. */
  readonly angle: Angle;
  readonly clock: Readonly<Clock>;
  /** The actors, for reading. */
  readonly bodies: Bodies;
  readonly terrain: Terrain;
  readonly tallies: { forgetVictims(shot: number): void };
  readonly odometers: { endLeg(shot: number): void };
}

/** A shot's offset from its leg's origin, or its velocity, at an age. The three axes start at zero. */
export class Pose {
  /** Seconds since the leg began. */
  age = 0;
  /** Along the heading. */
  forward = 0;
  /** Towards +y for a heading of +x. */
  side = 0;
  up = 0;
}

/** Some flying shots of one ProjectileID. */
export class Batch {
  readonly shots: Int32Array;
  /** By place in the batch. A path's `move` sets it above 0 for a shot that must be swept in any case. */
  readonly near: Int32Array;
  count = 0;

  constructor(room: number) {
    this.shots = new Int32Array(room);
    this.near = new Int32Array(room);
  }
}

/** A change of course: a bounce, chain or fork. */
export class Turn {
  /** The new unit heading. */
  readonly heading = new Vector();
  /** The shot's speed just before, along its curve. */
  speed = 0;
  /** The share of its speed that it keeps. */
  scale = 1;
  /** Out of the surface that it bounced off, or zero. */
  readonly normal = new Vector();
}

export interface PathSpec<Type extends string, F extends Fields, State extends string>
  extends KindSpec<Type, F> {
  /** Names of numbers kept with each shot. */
  readonly state?: readonly State[];
  /** False if it flies over every actor and wall. Default true. */
  readonly collides?: boolean;
  /** False if it can reach other heights than its own. Default true. */
  readonly isHorizontal?: boolean;
  /** Whether homing can turn it. Default true. */
  readonly steerable?: boolean;
  /** Whether it can come down on an aim point from above. If not, rain starts it there. Default false. */
  readonly falls?: boolean;

  /** If true it is aimed in three dimensions, can arc, and meets liquids. Default false. */
  readonly hasGravity?: boolean;

  /** Whether each leg is a line, along which it goes `Flight.speed` × age + `Flight.acceleration` × age² / 2. Default false. */
  readonly isStraight?: boolean;
  /** For a path that falls within the plane of x and y: its gravity. It then arcs, settles and drops as one with `hasGravity` does. */
  gravityInPlane?(settings: SettingsOf<F>): { readonly x: number; readonly y: number };
  /** No arc carries further than this along the ground. */
  reach?(launch: Launch, settings: SettingsOf<F>, context: PathContext<State>): number;
  /** Moves `lead.to` to where a moving target will be met, or returns false to refuse it as out of range. */
  lead?(lead: Lead, launch: Launch, settings: SettingsOf<F>, context: PathContext<State>): boolean;
  /** Adjusts a launch before anything is spent, or returns false to refuse it as out of range. */
  plan?(launch: Launch, settings: SettingsOf<F>, context: PathContext<State>): boolean;
  /** Whether `plan` changes no more than the origin, aim, heading and speed. A volley's shots are then made together. Default false. */
  readonly plansAimOnly?: boolean;
  /** Sets up a new shot. Its leg has an origin and heading; `speed`, `acceleration` and `bend` are zero. */
  start(shot: number, launch: Launch, settings: SettingsOf<F>, context: PathContext<State>): void;
  /** For a straight path: its own speed, if with these settings `start` sets only `Flight.speed`. A volley is then started without it. */
  steadySpeed?(settings: SettingsOf<F>): number | undefined;
  /** Sets the shot's offset at `pose.age`. It must not change any state. */
  locate(shot: number, pose: Pose, context: PathContext<State>): void;
  /** Sets the rate of change of that offset. If left out, it is estimated from `locate`. */
  velocity?(shot: number, pose: Pose, context: PathContext<State>): void;
  /** Sets `Position` at the end of the tick for a whole batch: a faster `locate`, with the same result. */
  move?(batch: Batch, context: PathContext<State>): void;
  /** Runs at the start of each tick. */
  steer?(shot: number, context: PathContext<State>): void;
  /** The leg has reached the `Flight.until` that the path set, and a new one has begun. A reason ends the shot. */
  finishLeg?(shot: number, context: PathContext<State>): DespawnReason | undefined;
  /** Points a chain's turn at its next victim. If left out, or false, it heads there horizontally. */
  chainTo?(shot: number, lead: Lead, turn: Turn, context: PathContext<State>): boolean;
  /** A new leg has begun, on the turn's heading and at the scaled speed. */
  restart?(shot: number, turn: Turn, context: PathContext<State>): void;
  /** Whether shots stay with their owner, and so take up its new levels and stats through `retune`. */
  followsOwner?(settings: SettingsOf<F>): boolean;
  retune?(shot: number, launch: Launch, settings: SettingsOf<F>, context: PathContext<State>): void;
}

export interface PathKind<Type extends string = string, F extends Fields = Fields>
  extends PathSpec<Type, F, string> {
  readonly family: 'path';
  readonly collides: boolean;
  readonly isHorizontal: boolean;
  readonly steerable: boolean;
  readonly falls: boolean;
  readonly hasGravity: boolean;
  /** Whether it has gravity of either kind. */
  readonly isThrown: boolean;
  readonly isStraight: boolean;
}

/** Whether a path's shots can ever be steady. */
export const maySteady = (path: PathKind): boolean => path.isStraight && path.collides && !path.steer;

/** Defines a way to fly. Pass it to `defineContent` in `kinds`, and use its `type` in a projectile's `path`. */
export function definePath<const Type extends string, F extends Fields, const State extends string = never>(
  spec: PathSpec<Type, F, State>,
): PathKind<Type, F> {
  // Every key is named, so that all kinds have one shape.
  return {
    family: 'path',
    type: spec.type,
    about: spec.about,
    fields: spec.fields,
    check: spec.check,
    state: spec.state,
    collides: spec.collides ?? true,
    isHorizontal: spec.isHorizontal ?? true,
    steerable: spec.steerable ?? true,
    falls: spec.falls ?? false,
    hasGravity: spec.hasGravity ?? false,
    isStraight: spec.isStraight ?? false,
    isThrown: spec.hasGravity === true || spec.gravityInPlane !== undefined,
    gravityInPlane: spec.gravityInPlane,
    reach: spec.reach,
    lead: spec.lead,
    plan: spec.plan,
    plansAimOnly: spec.plansAimOnly ?? false,
    start: spec.start,
    steadySpeed: spec.steadySpeed,
    locate: spec.locate,
    velocity: spec.velocity,
    move: spec.move,
    steer: spec.steer,
    finishLeg: spec.finishLeg,
    chainTo: spec.chainTo,
    restart: spec.restart,
    followsOwner: spec.followsOwner,
    retune: spec.retune,
  };
}
