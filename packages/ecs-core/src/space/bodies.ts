import { MAX_ROWS, NONE } from '../limits.ts';
import type { Points, Vector } from '../math/vector.ts';
import { type Entities, Family, Pool } from '../state/entities.ts';
import type { Handle } from '../state/handles.ts';
import { NOT_NEGATIVE } from '../state/ranges.ts';
import { RowSet } from '../state/row-set.ts';
import type { Store } from '../state/store.ts';
import { floats, ints, texts } from '../state/table.ts';
import type { Clock } from '../time/clock.ts';
import type { Bounds } from './shapes.ts';

/** Told of changes that an index of bodies has to follow. */
export interface BodyWatcher {
  moved(actor: number): void;
  allMoved(): void;
  /** It has died or left. */
  halted?(actor: number): void;
}

/** An index goes on listing the dead, which slows its searches. Past this many deaths, building it again is cheaper. */
export const mostDeadAmong = (actors: number): number => 32 + (actors >> 2);

/**
 * Actors as shapes. A footprint is a box with rounded corners, which covers circles and plain boxes
 * alike. During a tick, `Position` stays where the tick began and `Motion` leads on from there.
 * A change of motion in mid-tick moves `Position` to where the new motion would have had to begin.
 */
export class Bodies {
  readonly family: Family;
  /** Every actor, dead ones included. */
  readonly rows: RowSet;
  readonly Position: Points;
  readonly Body;
  /** Lengths a second, as the game set it. */
  readonly Velocity;
  /** Lengths a second during this tick: the velocity at its pace, plus any push. */
  readonly Motion;
  /** By team, its living actors. */
  readonly living: RowSet[] = [];
  readonly allLiving = new RowSet();
  readonly watchers: BodyWatcher[] = [];
  readonly pool: Pool;
  private readonly entities: Entities;
  private readonly clock: Clock;

  constructor(store: Store, entities: Entities, clock: Clock) {
    this.entities = entities;
    this.clock = clock;
    this.family = new Family(store);
    this.pool = new Pool(this.family);
    this.rows = this.family.rows;
    this.Position = entities.Position;
    this.Body = this.family.component('Body', {
      radius: floats(NOT_NEGATIVE),
      halfWidth: floats(NOT_NEGATIVE),
      halfDepth: floats(NOT_NEGATIVE),
      height: floats(NOT_NEGATIVE),
      /** A unit vector. */
      facingX: floats(),
      facingY: floats(),
      /** The `moveSpeed` stat. */
      pace: floats(),
      team: ints(),
      alive: ints(),
      targetable: ints(),
      /** Not 0 while shots and areas pass through. */
      intangible: ints(),
      driven: ints(),
      onBridge: ints(),
      aircraft: ints(),
      kind: texts(),
    });
    store.addRules('Body', { links: { team: 'Team' }, family: { poolOf: () => this.pool } });
    this.Velocity = this.family.component('Velocity', { x: floats(), y: floats() });
    this.Motion = this.family.scratch({ x: floats(), y: floats() });
    store.afterRestore(() => this.index());
  }

  /** A living point at the origin, facing +x. */
  add(team: number): number {
    const actor = this.entities.claim(this.pool);
    for (const table of this.family.tables) table.put(actor);
    const { Body, Position } = this;
    Position.x[actor] = Position.y[actor] = Position.z[actor] = 0;
    Body.facingX[actor] = Body.pace[actor] = Body.alive[actor] = Body.targetable[actor] = 1;
    this.enlist(actor, team);
    this.jumped(actor);
    return actor;
  }

  remove(actor: number): void {
    this.halt(actor);
    this.entities.release(this.pool, actor);
  }

  /** The actor that a handle names, or NONE. */
  find(handle: Handle): number {
    const actor = this.entities.handles.find(handle);
    return this.rows.has(actor) ? actor : NONE;
  }

  /** The same for a handle in a column. As an argument, V8 might box it. */
  findIn(handles: Float64Array, row: number): number {
    const handle = handles[row];
    const actor = handle & (MAX_ROWS - 1);
    return this.rows.has(actor) && this.entities.Entity.handle[actor] === handle ? actor : NONE;
  }

  findLiving(handle: Handle): number {
    const actor = this.entities.handles.find(handle);
    return this.isAlive(actor) ? actor : NONE;
  }

  isAlive(actor: number): boolean {
    return this.rows.has(actor) && this.Body.alive[actor] === 1;
  }

  setTeam(actor: number, team: number): void {
    this.living[this.Body.team[actor]].delete(actor);
    this.enlist(actor, team);
    // To an index of its new side, it has just arrived.
    this.reshaped(actor);
  }

  /** After setting a position. Nothing is swept, or interpolated, across a jump. */
  jumped(actor: number): void {
    this.rememberPosition(actor);
    this.reshaped(actor);
  }

  reshaped(actor: number): void {
    for (let i = 0; i < this.watchers.length; i++) this.watchers[i].moved(actor);
  }

  /** Adds to an actor's motion for the rest of the tick, from where it is now. */
  accelerate(actor: number, change: Vector): void {
    const { Motion, Position, clock } = this;
    Position.x[actor] -= change.x * clock.elapsed;
    Position.y[actor] -= change.y * clock.elapsed;
    Motion.x[actor] += change.x;
    Motion.y[actor] += change.y;
    this.reshaped(actor);
  }

  /** Death: the body stops where it is now, and nothing touches it again. */
  halt(actor: number): void {
    const { Body, Motion, Position } = this;
    if (Body.driven[actor] === 0) {
      Position.x[actor] += Motion.x[actor] * this.clock.elapsed;
      Position.y[actor] += Motion.y[actor] * this.clock.elapsed;
    }
    Motion.x[actor] = Motion.y[actor] = Body.alive[actor] = 0;
    this.living[Body.team[actor]].delete(actor);
    this.allLiving.delete(actor);
    for (let i = 0; i < this.watchers.length; i++) this.watchers[i].halted?.(actor);
  }

  /** Where the centre of an actor's base is now. */
  locate(actor: number, into: Vector): void {
    const { Motion, Position } = this;
    const seconds = this.Body.driven[actor] === 0 ? this.clock.elapsed : 0;
    into.x = Position.x[actor] + Motion.x[actor] * seconds;
    into.y = Position.y[actor] + Motion.y[actor] * seconds;
    into.z = Position.z[actor];
  }

  /** The ground that an actor covers this tick. */
  enclose(actor: number, bounds: Bounds): Bounds {
    const { Body, Motion, Position } = this;
    const halfX = Motion.x[actor] * this.clock.tickSeconds * 0.5;
    const halfY = Motion.y[actor] * this.clock.tickSeconds * 0.5;
    bounds.x = Position.x[actor] + halfX;
    bounds.y = Position.y[actor] + halfY;
    bounds.halfWidth = Body.halfWidth[actor] + Math.abs(halfX);
    bounds.halfDepth = Body.halfDepth[actor] + Math.abs(halfY);
    bounds.radius = Body.radius[actor];
    return bounds;
  }

  /** The velocity to aim ahead by: its own, scaled by `moveSpeed` unless it is driven, and without any push. */
  travel(actor: number, into: Vector): void {
    const { Body, Velocity } = this;
    const pace = Body.alive[actor] * (Body.driven[actor] === 0 ? Body.pace[actor] : 1);
    into.x = Velocity.x[actor] * pace;
    into.y = Velocity.y[actor] * pace;
    into.z = 0;
  }

  face(actor: number, into: Vector): void {
    into.x = this.Body.facingX[actor];
    into.y = this.Body.facingY[actor];
    into.z = 0;
  }

  rememberPosition(actor: number): void {
    const { Position, PreviousPosition } = this.entities;
    PreviousPosition.x[actor] = Position.x[actor];
    PreviousPosition.y[actor] = Position.y[actor];
    PreviousPosition.z[actor] = Position.z[actor];
  }

  private enlist(actor: number, team: number): void {
    while (this.living.length <= team) this.living.push(new RowSet());
    this.Body.team[actor] = team;
    if (!this.isAlive(actor)) return;
    this.living[team].add(actor);
    this.allLiving.add(actor);
  }

  private index(): void {
    const { rows, Body, Motion } = this;
    for (const members of [...this.living, this.allLiving]) members.clear();
    for (let actor = rows.next(0); actor >= 0; actor = rows.next(actor + 1)) {
      Motion.x[actor] = Motion.y[actor] = 0;
      this.enlist(actor, Body.team[actor]);
    }
    for (const watcher of this.watchers) watcher.allMoved();
  }
}
