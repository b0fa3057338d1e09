import {
  Angle,
  type Bodies,
  type Core,
  NONE,
  positivePart,
  type Random,
  Search,
  Vector,
} from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { Walkers } from '../walkers.ts';
import { ARRIVED, ESCAPES, type Plans, planTable, STAYS } from './plans.ts';
import { Recession } from './recession.ts';
import type { Steering } from './steering.ts';
import { BY_WAYPOINT, STRAIGHT, UNPLANNED, WAITING, type Wayfinder } from './wayfinder.ts';

/** Says whose each actor is. */
export interface Summoners {
  /** The living actor that summoned it, or NONE. */
  summonerOf(actor: number): number;
}

/** Seconds of walking by which a retreat judges each direction. */
const ESCAPE_SECONDS = 0.3;

/** The `Steering` of whichever walker is being steered. */
export class Pilot implements Steering {
  readonly position = new Vector();
  speed = 0;
  headway = 0;
  readonly seconds: number;
  time = 0;
  isNew = false;
  readonly random: Random;
  readonly angle = new Angle();
  readonly point = new Vector();
  readonly velocity = new Vector();
  watched = NONE;
  /** How far it has still to walk, or NaN if it is going to nobody. */
  toGo = Number.NaN;
  readonly plans: Plans;
  readonly recession: Recession;
  private actor = NONE;
  private isThinking = false;
  private readonly goal = new Vector();
  private readonly threat = new Vector();
  private readonly away = new Vector();
  private readonly search = new Search();
  private readonly core: Pick<Core, 'clock' | 'entities' | 'finder'>;
  private readonly bodies: Bodies;
  private readonly level: Level;
  private readonly walkers: Walkers;
  private readonly wayfinder: Wayfinder;
  private readonly summoners: Summoners;

  constructor(core: Core, level: Level, walkers: Walkers, wayfinder: Wayfinder, summoners: Summoners) {
    this.core = core;
    this.bodies = core.bodies;
    this.level = level;
    this.walkers = walkers;
    this.wayfinder = wayfinder;
    this.summoners = summoners;
    this.seconds = core.clock.tickSeconds;
    this.random = core.random;
    this.plans = planTable(core.store);
    this.recession = new Recession({ core, level, walkers, wayfinder });
  }

  /** Turns to the next walker. */
  begin(actor: number): void {
    const { bodies, walkers } = this;
    const { clock } = this.core;
    const isNew = !this.plans.rows.has(actor);
    if (isNew) this.plans.put(actor);
    this.actor = actor;
    this.isNew = isNew;
    this.isThinking = isNew || (clock.tick + actor) % walkers.thinkingTicks === 0;
    this.position.read(bodies.Position, actor);
    this.speed = walkers.columns.speed[actor] * bodies.Body.pace[actor];
    const { x, y } = bodies.Velocity;
    this.headway = isNew ? 0 : Math.sqrt(x[actor] * x[actor] + y[actor] * y[actor]) * bodies.Body.pace[actor];
    this.time = clock.tickStart;
    this.velocity.clear();
    this.watched = NONE;
    this.toGo = Number.NaN;
  }

  enemy(): number {
    const { actor, bodies } = this;
    const { enemy: enemies } = this.plans.columns;
    const { alive, targetable, team } = bodies.Body;
    const known = bodies.findIn(enemies, actor);
    const isFit = known === NONE ? enemies[actor] === NONE : alive[known] === 1 && targetable[known] === 1;
    if (isFit && !this.isThinking) return known;
    const search = this.search.around(this.position, team[actor]);
    search.range = Infinity;
    search.picking = true;
    const nearest = this.core.finder.nearest(search);
    const enemy = this.keepsTo(known, nearest, search) ? known : nearest;
    enemies[actor] = this.core.entities.Entity.handle[enemy];
    return enemy;
  }

  summoner(): number {
    return this.summoners.summonerOf(this.actor);
  }

  locate(other: number, into: Vector): Vector {
    return into.read(this.bodies.Position, other);
  }

  gapTo(other: number): number {
    const { actor, position } = this;
    const { Position } = this.bodies;
    const { radius, halfWidth, halfDepth } = this.bodies.Body;
    const x = positivePart(Math.abs(Position.x[other] - position.x) - halfWidth[actor] - halfWidth[other]);
    const y = positivePart(Math.abs(Position.y[other] - position.y) - halfDepth[actor] - halfDepth[other]);
    return Math.sqrt(x * x + y * y) - radius[actor] - radius[other];
  }

  sees(other: number): boolean {
    const { actor } = this;
    if (!this.level.hasObstacles) return true;
    const { lookedAt, isInSight } = this.plans.columns;
    const { handle } = this.core.entities.Entity;
    if (this.isThinking || lookedAt[actor] !== handle[other]) {
      lookedAt[actor] = handle[other];
      isInSight[actor] = +this.wayfinder.sees(actor, other, this.position);
    }
    return isInSight[actor] === 1;
  }

  canWalk(to: Vector): boolean {
    return !this.meetsWalls() || this.wayfinder.canWalk(this.actor, to);
  }

  approach(other: number, gap: number): void {
    if (other === NONE) return;
    const { velocity, position, actor } = this;
    const { enemy, wayX, wayY, beyond } = this.plans.columns;
    const { Position } = this.bodies;
    const isRound = this.meetsWalls() && this.routeTo(other) === BY_WAYPOINT;
    const x = (isRound ? wayX[actor] : Position.x[other]) - position.x;
    const y = (isRound ? wayY[actor] : Position.y[other]) - position.y;
    const distance = Math.sqrt(x * x + y * y);
    // Only a chaser keeps pace. A follower or an archer stands once it is near enough, and would stop and start.
    const isPrey = gap === 0 && enemy[actor] === this.core.entities.Entity.handle[other];
    let left = isRound ? distance : this.gapTo(other) - gap;
    if (isPrey && !isRound && left <= this.speed * this.seconds) left += this.recession.of(other, x, y);
    const speed = left > this.speed * this.seconds ? this.speed : positivePart(left) / this.seconds;
    const rate = speed / distance || 0;
    velocity.x = x * rate;
    velocity.y = y * rate;
    this.watched = other;
    this.toGo = isRound ? distance + beyond[actor] : distance;
  }

  retreat(other: number, gap: number, keepsSight = false): void {
    if (other === NONE) return;
    const { away, velocity, angle, actor } = this;
    const { escape: escapes } = this.plans.columns;
    this.watched = other;
    const speed = Math.min(this.speed, positivePart(gap - this.gapTo(other)) / this.seconds);
    if (!away.pointAlong(this.locate(other, this.goal), this.position)) this.bodies.face(actor, away);
    if (this.isThinking) escapes[actor] = speed > 0 ? this.findEscape(other, keepsSight) : 0;
    if (escapes[actor] === STAYS) {
      velocity.clear();
      return;
    }
    angle.turns = ESCAPES[escapes[actor]];
    angle.resolve().rotate(velocity.copy(away));
    velocity.x *= speed;
    velocity.y *= speed;
  }

  headFor(place: Vector): void {
    const { velocity, position } = this;
    const x = place.x - position.x;
    const y = place.y - position.y;
    const distance = Math.sqrt(x * x + y * y);
    const rate = distance === 0 ? 0 : Math.min(this.speed / distance, 1 / this.seconds);
    velocity.x = x * rate;
    velocity.y = y * rate;
  }

  watch(other: number): void {
    this.watched = other;
  }

  /**
   * The way to one enemy can lead nearer to another, and back. So a walker turns only to one whose way is no longer.
   * Asking starts a field for each, so a way that is not known yet soon will be.
   */
  private keepsTo(known: number, nearest: number, search: Search): boolean {
    const { actor, core } = this;
    if (known === NONE || known === nearest || !this.meetsWalls()) return false;
    const isApproached = this.plans.columns.goal[actor] === core.entities.Entity.handle[known];
    if (!isApproached || !core.finder.admits(search, known)) return false;
    return this.wayToEdgeOf(known) < this.wayToEdgeOf(nearest);
  }

  /** Ways lead to an actor's centre, but the nearest actor is the one whose edge is. */
  private wayToEdgeOf(other: number): number {
    const way = this.wayfinder.lengthOfWay(this.actor, other);
    const centre = this.locate(other, this.threat);
    centre.z = this.position.z;
    return way - this.position.distanceTo(centre) + this.gapTo(other);
  }

  private meetsWalls(): boolean {
    return this.wayfinder.hasObstacles && this.walkers.meetsWalls(this.actor);
  }

  /** Plans again in its turn, and sooner if its plan has run out. */
  private routeTo(other: number): number {
    const { actor, wayfinder } = this;
    const { goal, route, wayX, wayY, beyond, isDetouring } = this.plans.columns;
    const { handle } = this.core.entities.Entity;
    if (this.speed === 0) return STRAIGHT;
    if (goal[actor] !== handle[other]) route[actor] = UNPLANNED;
    if (!this.isThinking && !this.hasRunOut(other)) return route[actor];
    goal[actor] = handle[other];
    route[actor] = wayfinder.plan(actor, other, isDetouring[actor] === 1);
    isDetouring[actor] = +wayfinder.isDetouring;
    const hasWaypoint = route[actor] === BY_WAYPOINT;
    wayX[actor] = hasWaypoint ? wayfinder.waypoint.x : 0;
    wayY[actor] = hasWaypoint ? wayfinder.waypoint.y : 0;
    beyond[actor] = hasWaypoint ? wayfinder.beyond : 0;
    // The field ends here, so the rest of the way is straight.
    if (hasWaypoint && this.isAtWaypoint()) route[actor] = STRAIGHT;
    return route[actor];
  }

  private hasRunOut(other: number): boolean {
    const route = this.plans.columns.route[this.actor];
    if (route === BY_WAYPOINT) return this.isAtWaypoint();
    return route === UNPLANNED || (route === WAITING && this.wayfinder.hasNews(this.actor, other));
  }

  private isAtWaypoint(): boolean {
    const { actor, position } = this;
    const { wayX, wayY } = this.plans.columns;
    return (
      Math.abs(wayX[actor] - position.x) + Math.abs(wayY[actor] - position.y) <
      this.speed * this.seconds * ARRIVED
    );
  }

  /**
   * Straight back if that is clear, or else the direction that takes it furthest from another, counting its slide along
   * a wall. A direction that gains no ground is left out, since the walker would only come back.
   */
  private findEscape(other: number, keepsSight: boolean): number {
    const { goal, angle, position, wayfinder, actor } = this;
    const threat = this.locate(other, this.threat);
    threat.z = position.z;
    const run = this.speed * ESCAPE_SECONDS;
    let best = STAYS;
    let furthest = position.distanceTo(threat);
    for (let i = 0; i < ESCAPES.length; i++) {
      angle.turns = ESCAPES[i];
      angle.resolve().rotate(goal.copy(this.away));
      goal.x = position.x + goal.x * run;
      goal.y = position.y + goal.y * run;
      goal.z = position.z;
      const isClear = this.canWalk(goal);
      if (!isClear) wayfinder.slide(goal);
      const distance = goal.distanceTo(threat);
      if (distance <= furthest || (keepsSight && !wayfinder.sees(actor, other, goal))) continue;
      if (isClear && i === 0) return i;
      best = i;
      furthest = distance;
    }
    return best;
  }
}
