import {
  type Bodies,
  type Columns,
  type Core,
  floats,
  NONE,
  type Part,
  positivePart,
  RowList,
  type Table,
  type Vector,
} from '@fusillade/ecs-core';
import type { MoveKind } from '../moves/move.ts';
import type { Walkers } from '../walkers.ts';
import type { Pilot } from './pilot.ts';
import { type Aiming, type PursuitNeeds, pursue } from './pursuit.ts';
import type { Wayfinder } from './wayfinder.ts';

export type Move = Part<MoveKind>;

/** A move at one level, with all that its content fixes already looked up. */
interface ResolvedMove {
  readonly kind: MoveKind;
  readonly settings: never;
  readonly state: Table | undefined;
}

/** Gives each walker that has a move its velocity for the tick, and turns walkers to where they go. */
export class Moves {
  /** By actor. It is not saved: after a restore, whoever decides on moves sets each again. */
  private readonly inForce: (ResolvedMove | undefined)[] = [];
  /** By kind: its own state, by actor, if it keeps any. */
  private readonly states = new Map<MoveKind, Table>();
  private readonly chasers = new RowList();
  private readonly pursuit: PursuitNeeds;
  private readonly bodies: Bodies;
  private readonly walkers: Walkers;
  private readonly pilot: Pilot;

  constructor(core: Core, wayfinder: Wayfinder, walkers: Walkers, pilot: Pilot, kinds: readonly MoveKind[]) {
    const { bodies, store } = core;
    this.pursuit = { core, wayfinder, walkers, plans: pilot.plans, recession: pilot.recession };
    this.bodies = bodies;
    this.walkers = walkers;
    this.pilot = pilot;
    for (const kind of kinds) {
      const columns = Object.fromEntries(kind.state.map((name) => [name, floats('unchecked')]));
      if (kind.state.length > 0) this.states.set(kind, store.table(`move:${kind.type}`, columns));
    }
    store.afterRestore(() => {
      this.inForce.length = 0;
    });
  }

  /** Just before `steerAll`: puts a move in force, or with none hands the actor back to the game. */
  set(actor: number, move: Move | undefined, level: number): void {
    const { walkers, inForce } = this;
    if (!move && !walkers.rows.has(actor)) return;
    walkers.enlist(actor);
    while (inForce.length <= actor) inForce.push(undefined);
    inForce[actor] = move && { kind: move.kind, settings: move.at(level), state: this.states.get(move.kind) };
    const { move: types, ownX, ownY } = walkers.columns;
    const { Velocity } = this.bodies;
    const type = move?.kind.type ?? '';
    if (types[actor] === type) return;
    if (types[actor] === '') [ownX[actor], ownY[actor]] = [Velocity.x[actor], Velocity.y[actor]];
    else if (!move) [Velocity.x[actor], Velocity.y[actor]] = [ownX[actor], ownY[actor]];
    types[actor] = type;
    this.forget(actor);
  }

  /** Takes an actor out of the crowd. */
  remove(actor: number): void {
    if (!this.walkers.rows.has(actor)) return;
    if (actor < this.inForce.length) this.inForce[actor] = undefined;
    this.forget(actor);
    this.walkers.table.remove(actor);
  }

  steerAll(aiming: Aiming): void {
    const { walkers, inForce, chasers } = this;
    walkers.listAll();
    const { actor: listed } = walkers.list.columns;
    const { alive, driven } = this.bodies.Body;
    chasers.length = 0;
    for (let i = 0; i < walkers.count; i++) {
      const actor = listed[i];
      const move = actor < inForce.length && driven[actor] === 0 ? inForce[actor] : undefined;
      if (move?.kind.onlyChases && alive[actor] === 1) chasers.push(actor);
      else this.steerOne(actor, move, aiming);
    }
    if (chasers.length > 0) pursue(chasers, aiming, this.pursuit);
    for (let i = 0; i < chasers.length; i++) this.steerOne(chasers.rows[i], inForce[chasers.rows[i]], aiming);
  }

  /** Sets the velocity of each actor that a move drives to the headway really made, which is what a marksman should lead. */
  recordHeadway(): void {
    const { list, count, wishes } = this.walkers;
    const { headingX, headingY, speed } = wishes.columns;
    const { actor: listed } = list.columns;
    const { pace } = this.bodies.Body;
    const { x: motionX, y: motionY } = this.bodies.Motion;
    const { x: velocityX, y: velocityY } = this.bodies.Velocity;
    for (let i = 0; i < count; i++) {
      const actor = listed[i];
      if (speed[actor] === 0) continue;
      const made = positivePart(motionX[actor] * headingX[actor] + motionY[actor] * headingY[actor]);
      const headway = (speed[actor] - positivePart(speed[actor] - made)) / pace[actor];
      velocityX[actor] = headingX[actor] * headway + 0;
      velocityY[actor] = headingY[actor] * headway + 0;
    }
  }

  private forget(actor: number): void {
    this.pilot.plans.remove(actor);
    for (const table of this.states.values()) table.remove(actor);
  }

  private steerOne(actor: number, move: ResolvedMove | undefined, aiming: Aiming): void {
    const { headingX, headingY, speed, toGo } = this.walkers.wishes.columns;
    const { Body, Velocity } = this.bodies;
    headingX[actor] = headingY[actor] = speed[actor] = 0;
    toGo[actor] = Number.NaN;
    if (Body.alive[actor] === 0) {
      if (move) Velocity.x[actor] = Velocity.y[actor] = 0;
      return;
    }
    if (move) this.steer(actor, move);
    if (aiming.has(actor)) return;
    if (speed[actor] > 0) {
      Body.facingX[actor] = headingX[actor];
      Body.facingY[actor] = headingY[actor];
    } else if (move) this.faceWatched(actor);
    else if (this.walkers.columns.turns[actor] === 1) this.faceVelocity(actor);
  }

  private steer(actor: number, { kind, settings, state }: ResolvedMove): void {
    const { pilot, walkers } = this;
    const { Body, Velocity } = this.bodies;
    if (state && !state.rows.has(actor)) state.put(actor);
    // The pilot reads the last tick's headway from the velocity, so that is cleared only afterwards.
    pilot.begin(actor);
    Velocity.x[actor] = Velocity.y[actor] = 0;
    kind.steer(actor, settings, pilot, (state?.columns ?? NO_STATE) as never);

    const wishes = walkers.wishes.columns;
    const { x, y } = pilot.velocity;
    const length = Math.sqrt(x * x + y * y);
    wishes.toGo[actor] = pilot.toGo;
    // A game's move may have come up with no number at all.
    if (!(length > 0 && length < Infinity && pilot.speed > 0)) return;
    const speed = Math.min(length, pilot.speed);
    wishes.headingX[actor] = x / length;
    wishes.headingY[actor] = y / length;
    wishes.speed[actor] = speed;
    Velocity.x[actor] = wishes.headingX[actor] * (speed / Body.pace[actor]);
    Velocity.y[actor] = wishes.headingY[actor] * (speed / Body.pace[actor]);
  }

  private faceWatched(actor: number): void {
    const { pilot } = this;
    if (pilot.watched === NONE || this.bodies.Body.pace[actor] === 0) return;
    this.face(actor, pilot.point.span(pilot.position, pilot.locate(pilot.watched, pilot.point)));
  }

  private faceVelocity(actor: number): void {
    this.bodies.travel(actor, this.pilot.point);
    this.face(actor, this.pilot.point);
  }

  private face(actor: number, direction: Vector): void {
    const { facingX, facingY } = this.bodies.Body;
    if (!direction.setHorizontal(direction)) return;
    facingX[actor] = direction.x;
    facingY[actor] = direction.y;
  }
}

const NO_STATE: Columns = {};
