import { clamp, exp, floats, MAX_LENGTH, NONE, RowSet, type Task, Vector } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import type { Feature } from '../../feature.ts';
import type { EffectInvocation } from '../../invocations/invocation.ts';
import { Stat } from '../../modifiers/stats.ts';
import type { DisplaceKind, Displacements } from '../displacement/displacements.ts';
import { Obstacles } from './obstacles.ts';

/** Per second: a push is half done in 58 ms, and 99% done in 0.38 s. */
const DECAY_RATE = 12;
/** Steps a second. A push has one speed in each, on a clock of its own so that the tick rate makes no difference. */
const STEP_RATE = 60;
/** The share of what is left of a push that one step makes. */
const STEP_SHARE = 1 - exp(-DECAY_RATE / STEP_RATE);
/** The last of a push is made at once when it is this share of the whole. */
const TAIL = 1e-3;

type Needs = Pick<
  SkillCore,
  | 'content'
  | 'casts'
  | 'totals'
  | 'core'
  | 'level'
  | 'crowd'
  | 'jumps'
  | 'projectiles'
  | 'invocations'
  | 'runner'
> & {
  displacements: Displacements;
};

/** Knockback and pull: a distance still to go, kept apart from the velocity so that steering does not erase it. */
export class Pushes implements Feature {
  readonly actions = ['knockBack', 'pull'] as const;
  readonly tables = { Push: { subsetOf: 'Body' } };
  private readonly shove = new Vector();
  private readonly casterPlace = new Vector();
  /** By actor. */
  private readonly table;
  /** During a tick: the number and the time of the first step that has not begun. */
  private nextStep = 0;
  private readonly stepTime: Float64Array;
  readonly task: Task = { rank: -1, run: () => this.stepInMidTick() };
  private readonly obstacles: Obstacles;
  private readonly changed = new RowSet();
  private readonly place = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.obstacles = new Obstacles(parts);
    this.stepTime = parts.crowd.walls.stepTime;
    this.table = parts.core.store.table('Push', {
      /** What is left after this step. */
      x: floats(),
      y: floats(),
      /** Its part of the actor's motion, and when this step ends. */
      speedX: floats(),
      speedY: floats(),
      until: floats(),
      /** Pushes made at the very start of a step wait for the next, on whichever side of it rounding put them. */
      heldX: floats(),
      heldY: floats(),
      tail: floats(),
      /** What is left of the pushes that have a `duration`, the steps over which it is spread, and 1 if they too wait a step. */
      evenX: floats(),
      evenY: floats(),
      evenSteps: floats(),
      evenWaits: floats(),
    });
  }

  /** Pushes the target along the heading. */
  knockBack(use: EffectInvocation, distance: number, duration?: number): void {
    const { shove } = this;
    if (!this.parts.runner.canTouchTarget(use)) return;
    const taken = this.taken(use, distance);
    shove.x = use.heading.x * taken;
    shove.y = use.heading.y * taken;
    this.push(use, shove, 'knockback', duration);
  }

  /** Draws the target towards an area's centre, or else the caster, by no more than the distance to it. Its own walk adds to that. */
  pull(use: EffectInvocation, distance: number): void {
    const { shove, casterPlace } = this;
    const { crowd, invocations, runner } = this.parts;
    if (!runner.canTouchTarget(use)) return;
    const caster = invocations.casterOf(use);
    if (caster === NONE) casterPlace.copy(use.origin);
    else this.parts.jumps.locate(caster, casterPlace);
    const from = this.destinationOf(use.target);
    shove.span(from, use.inArea ? use.centre : casterPlace).z = 0;
    const { length } = shove;
    scale(shove, length > 0 ? Math.min(length, this.taken(use, distance)) / length : 0);
    // A solid victim that was drawn into a solid caster would shove it aside.
    if (use.target !== caster && crowd.walkers.isSolid(caster) && crowd.walkers.isSolid(use.target)) {
      this.obstacles.slideOrStop(use.target, from, shove);
      scale(shove, this.obstacles.shareBefore(caster, casterPlace, use.target, from, shove));
    }
    this.push(use, shove, 'pull');
  }

  /** Ends the push on an actor, if there is one. */
  cancel(actor: number): void {
    this.table.remove(actor);
  }

  actorStopped(actor: number): void {
    this.cancel(actor);
    this.parts.crowd.walls.stepping.delete(actor);
  }

  /** What the target's `knockbackTaken` makes of a distance. It does not scale a push of the target's own. */
  private taken(use: EffectInvocation, distance: number): number {
    const { casts, content, totals, invocations } = this.parts;
    if (use.target === invocations.casterOf(use)) return distance;
    const factor = totals.factor(use.target, Stat.knockbackTaken, content.tagsOf(casts.Cast.skill[use.cast]));
    return clamp(distance * factor, -MAX_LENGTH, MAX_LENGTH);
  }

  /** Where a teleport and the pushes so far will leave an actor, in a shared vector. */
  private destinationOf(actor: number): Vector {
    const { place, table } = this;
    const { clock } = this.parts.core;
    this.parts.jumps.locate(actor, place);
    if (!table.rows.has(actor)) return place;
    const { x, y, speedX, speedY, until, heldX, heldY, evenX, evenY } = table.columns;
    const unfinished = Math.max(0, until[actor] - clock.now);
    place.x += x[actor] + heldX[actor] + speedX[actor] * unfinished + evenX[actor];
    place.y += y[actor] + heldY[actor] + speedY[actor] * unfinished + evenY[actor];
    return place;
  }

  /** Moves the invocation's target by `shove`, as far as walls allow. A driven actor's move is only reported. */
  private push(use: EffectInvocation, shove: Vector, kind: DisplaceKind, duration?: number): void {
    const { table, parts } = this;
    const { core } = parts;
    const actor = use.target;
    if (parts.invocations.isRefused(use)) return;
    shove.z = 0;
    this.obstacles.slideOrStop(actor, this.destinationOf(actor), shove);
    parts.displacements.announce(actor, use.cast, kind, shove, duration);
    if (core.bodies.Body.driven[actor] === 1) return;
    if (!table.rows.has(actor)) table.put(actor);
    const { x, y, heldX, heldY, tail, evenX, evenY, evenSteps, evenWaits } = table.columns;
    const isHeld = core.clock.ticking && this.stepTime[0] <= core.clock.now + core.clock.slack;
    if (duration !== undefined) {
      if (evenSteps[actor] === 0) evenWaits[actor] = +isHeld;
      evenX[actor] += shove.x;
      evenY[actor] += shove.y;
      evenSteps[actor] = Math.max(evenSteps[actor], duration * STEP_RATE, 1);
      return;
    }
    (isHeld ? heldX : x)[actor] += shove.x;
    (isHeld ? heldY : y)[actor] += shove.y;
    tail[actor] = Math.max(tail[actor], TAIL * shove.length);
  }

  /** Adds the pushes under way to the tick's motion, and puts on the agenda a step that begins within it. */
  moveAll(): void {
    const { rows, columns } = this.table;
    const { bodies, clock } = this.parts.core;
    const stepsSoFar = ((clock.tick - 1) * STEP_RATE) / clock.tickRate;
    this.nextStep = Math.ceil(stepsSoFar);
    const beginsStep = this.nextStep === stepsSoFar;
    if (beginsStep) this.nextStep++;
    for (let actor = rows.next(0); actor >= 0; actor = rows.next(actor + 1)) {
      if (beginsStep) this.beginStep(actor);
      else if (columns.until[actor] <= clock.now) columns.speedX[actor] = columns.speedY[actor] = 0;
      bodies.Motion.x[actor] += columns.speedX[actor];
      bodies.Motion.y[actor] += columns.speedY[actor];
      this.dropIfDone(actor);
    }
    this.parts.crowd.walls.stepping.clear();
    if (this.scheduleStep()) this.noteStepping();
  }

  /** Says whether the next step begins within the tick. */
  private scheduleStep(): boolean {
    const { agenda, clock } = this.parts.core;
    this.stepTime[0] = this.nextStep / STEP_RATE;
    const isInTick = this.nextStep < (clock.tick * STEP_RATE) / clock.tickRate;
    if (isInTick) agenda.add(this.task, this.stepTime, 0, 0, 0);
    return isInTick;
  }

  /** An actor stays listed for the whole tick though its push ends, since walls have cleared its way for only one step. */
  private noteStepping(): RowSet {
    const { rows } = this.table;
    const { stepping } = this.parts.crowd.walls;
    for (let actor = rows.next(0); actor >= 0; actor = rows.next(actor + 1)) stepping.add(actor);
    return stepping;
  }

  /** Only at a tick rate that is no multiple of the step rate. The tick's contacts counted on the old speeds. */
  private stepInMidTick(): void {
    const { shove, changed } = this;
    changed.clear();
    const { rows, columns } = this.table;
    const { crowd, jumps, projectiles } = this.parts;
    const stepping = this.noteStepping();
    this.nextStep++;
    this.scheduleStep();
    for (let actor = stepping.next(0); actor >= 0; actor = stepping.next(actor + 1)) {
      shove.clear();
      // A push that follows a teleport begins once the actor has arrived.
      if (rows.has(actor) && !jumps.pending.rows.has(actor)) {
        const speedX = columns.speedX[actor];
        const speedY = columns.speedY[actor];
        this.beginStep(actor);
        shove.x = columns.speedX[actor] - speedX;
        shove.y = columns.speedY[actor] - speedY;
        this.dropIfDone(actor);
      }
      if (crowd.walls.slideOn(actor, shove)) changed.add(actor);
    }
    if (changed.size > 0) projectiles.resweep.around(changed);
  }

  /** Sets the speed for the step that begins now. */
  private beginStep(actor: number): void {
    const { shove } = this;
    const { columns } = this.table;
    shove.x = columns.x[actor];
    shove.y = columns.y[actor];
    shove.z = 0;
    const share = shove.length <= columns.tail[actor] ? 1 : STEP_SHARE;
    scale(shove, share);
    columns.x[actor] -= shove.x;
    columns.y[actor] -= shove.y;
    if (columns.evenSteps[actor] > 0) this.addEvenStep(actor, shove);
    // It has walked since the push began, so another wall may be in the way.
    this.parts.core.bodies.locate(actor, this.place);
    if (
      this.obstacles.stopAtWalls(actor, this.place, shove) ||
      this.obstacles.stopAtCliffs(this.place, shove)
    )
      columns.x[actor] =
        columns.y[actor] =
        columns.evenX[actor] =
        columns.evenY[actor] =
        columns.evenSteps[actor] =
          0;
    columns.speedX[actor] = shove.x * STEP_RATE;
    columns.speedY[actor] = shove.y * STEP_RATE;
    columns.until[actor] = this.nextStep / STEP_RATE;
    columns.x[actor] += columns.heldX[actor];
    columns.y[actor] += columns.heldY[actor];
    columns.heldX[actor] = columns.heldY[actor] = 0;
  }

  private addEvenStep(actor: number, shove: Vector): void {
    const { evenX, evenY, evenSteps, evenWaits } = this.table.columns;
    if (evenWaits[actor] === 1) {
      evenWaits[actor] = 0;
      return;
    }
    const share = Math.min(1, 1 / evenSteps[actor]);
    shove.x += evenX[actor] * share;
    shove.y += evenY[actor] * share;
    evenX[actor] *= 1 - share;
    evenY[actor] *= 1 - share;
    evenSteps[actor] = Math.max(0, evenSteps[actor] - 1);
  }

  private dropIfDone(actor: number): void {
    const { x, y, speedX, speedY, heldX, heldY, evenSteps } = this.table.columns;
    const isMoving = speedX[actor] !== 0 || speedY[actor] !== 0;
    const hasMore = x[actor] !== 0 || y[actor] !== 0 || heldX[actor] !== 0 || heldY[actor] !== 0;
    if (!isMoving && !hasMore && evenSteps[actor] === 0) this.table.remove(actor);
  }
}

function scale(shove: Vector, share: number): void {
  shove.x *= share;
  shove.y *= share;
}
