import {
  type Bodies,
  type Bounds,
  Capsule,
  type Clock,
  floats,
  RowList,
  RowSet,
  Vector,
} from '@fusillade/ecs-core';
import type { Level, LevelWatcher } from '@fusillade/level';
import type { Walkers } from '../walkers.ts';
import { Arrivals } from './arrivals.ts';
import { RoomFinder } from './room-finder.ts';
import { slideOnTiles } from './slide-on-tiles.ts';
import { Slider } from './slider.ts';

/** A search for room tries this many places for a unit of the proc budget. */
const TRIES_PER_UNIT = 4;

/** Keeps solid actors out of walls, boxes and tiles, as they move and as the level changes. */
export class WallKeeper implements LevelWatcher {
  /** During a tick: the actors that will be given to `slideOn` again at `stepTime`, if that is before its end. */
  readonly stepping = new RowSet();
  readonly stepTime = new Float64Array(1);
  /** By walker, during a tick: its motion before walls cut it. */
  private readonly wanted;
  private readonly slider: Slider;
  private readonly rooms: RoomFinder;
  private readonly arrivals: Arrivals;
  private readonly movers = new RowList();
  private readonly capsule = new Capsule();
  private readonly place = new Vector();
  private readonly bodies: Bodies;
  private readonly clock: Clock;
  private readonly level: Level;
  private readonly walkers: Walkers;

  constructor({ bodies, clock }: { bodies: Bodies; clock: Clock }, level: Level, walkers: Walkers) {
    this.bodies = bodies;
    this.clock = clock;
    this.level = level;
    this.walkers = walkers;
    this.wanted = bodies.family.scratch({ x: floats(), y: floats() });
    this.slider = new Slider(bodies, level);
    this.rooms = new RoomFinder(bodies, level);
    this.arrivals = new Arrivals(bodies, level, this.rooms);
    level.watchers.push(this);
  }

  /** Cuts the tick's motion of each solid actor down to what the walls allow. */
  slideAll(): void {
    const { walkers, capsule, level, movers, wanted, stepping } = this;
    if (!level.hasObstacles) return;
    movers.copy(walkers.list.columns.actor, walkers.count);
    const { x, y } = this.bodies.Position;
    const { x: motionX, y: motionY } = this.bodies.Motion;
    for (let i = 0; i < movers.length; i++) {
      const actor = movers.rows[i];
      wanted.x[actor] = motionX[actor];
      wanted.y[actor] = motionY[actor];
    }
    if (level.hasOnlyTiles) slideOnTiles(movers, this.bodies, this.clock, level.tiles, walkers);
    const { radius, halfWidth, halfDepth } = this.bodies.Body;
    const halfTick = this.clock.tickSeconds * 0.5;
    for (let i = 0; i < movers.length; i++) {
      const actor = movers.rows[i];
      const halfX = motionX[actor] * halfTick;
      const halfY = motionY[actor] * halfTick;
      if (halfX === 0 && halfY === 0) continue;
      capsule.halfX = halfX;
      capsule.halfY = halfY;
      capsule.x = x[actor] + halfX;
      capsule.y = y[actor] + halfY;
      capsule.radius = radius[actor] + halfWidth[actor] + halfDepth[actor];
      capsule.reach = capsule.radius + Math.abs(halfX) + Math.abs(halfY);
      if (level.probe(capsule) && walkers.meetsWalls(actor)) this.slide(actor);
    }
    for (let actor = stepping.next(0); actor >= 0; actor = stepping.next(actor + 1))
      this.slideOn(actor, this.place.clear());
  }

  /**
   * Adds `change` to the motion that an actor wants, and gives it what walls allow of that until the next step.
   * To look further ahead would slow it for a wall that this speed never reaches. False if its motion is as it was.
   */
  slideOn(actor: number, change: Vector): boolean {
    const { bodies, slider, wanted, clock } = this;
    const seconds = Math.min(this.stepTime[0], clock.tickEnd) - clock.now;
    if (seconds > 0 && this.level.hasObstacles && this.walkers.meetsWalls(actor)) {
      const { from, step } = slider;
      wanted.x[actor] += change.x;
      wanted.y[actor] += change.y;
      bodies.locate(actor, from);
      step.x = wanted.x[actor] * seconds;
      step.y = wanted.y[actor] * seconds;
      const isCut = slider.slide(actor);
      change.x = (isCut ? step.x / seconds : wanted.x[actor]) - bodies.Motion.x[actor];
      change.y = (isCut ? step.y / seconds : wanted.y[actor]) - bodies.Motion.y[actor];
    }
    if (change.x === 0 && change.y === 0) return false;
    bodies.accelerate(actor, change);
    return true;
  }

  /** Moves a solid actor that has been put in a wall, or has grown into one, to the nearest room. */
  eject(actor: number): void {
    if (!this.level.hasObstacles || !this.walkers.meetsWalls(actor)) return;
    const place = this.place.read(this.bodies.Position, actor);
    if (this.rooms.fit(actor, place)) this.moveTo(actor, place);
  }

  /**
   * Moves `place` to where an actor that jumps there along `heading` ends up. This holds for any actor without `passesWalls`.
   * Returns what the search for room cost, in units of the proc budget.
   */
  land(actor: number, place: Vector, heading: Vector): number {
    const { level, walkers } = this;
    const { tries } = this.rooms;
    if (level.hasObstacles && !walkers.isGhost(actor))
      this.arrivals.land(actor, place, heading, walkers.meetsWalls(actor));
    return this.costSince(tries);
  }

  /**
   * Puts a new actor at `spot`, or as near it as there is room on the side of `from`, and then
   * as far along `offset` as walls allow. This holds even for one that walls will not stop later. Returns a cost, as `land` does.
   */
  putDown(actor: number, spot: Vector, from: Vector, offset: Vector): number {
    const { slider, rooms } = this;
    const { tries } = rooms;
    const place = slider.from.copy(spot);
    slider.step.copy(offset);
    if (this.level.hasObstacles) {
      rooms.unbury(place, from);
      rooms.fit(actor, place);
      slider.slide(actor);
    }
    place.x += slider.step.x;
    place.y += slider.step.y;
    spot.write(this.bodies.Position, actor);
    this.moveTo(actor, place);
    return this.costSince(tries);
  }

  levelChanged(bounds: Bounds | undefined, isSolid: boolean): void {
    if (!isSolid) return;
    const { rows } = this.walkers;
    const { Body, Position } = this.bodies;
    const { x, y, halfWidth, halfDepth } = bounds ?? { x: 0, y: 0, halfWidth: Infinity, halfDepth: Infinity };
    for (let actor = rows.next(0); actor >= 0; actor = rows.next(actor + 1)) {
      const gapX = Math.abs(Position.x[actor] - x) - halfWidth - Body.halfWidth[actor];
      const gapY = Math.abs(Position.y[actor] - y) - halfDepth - Body.halfDepth[actor];
      if (Math.max(gapX, gapY) <= Body.radius[actor]) this.eject(actor);
    }
  }

  private costSince(tries: number): number {
    return ((this.rooms.tries - tries) / TRIES_PER_UNIT) | 0;
  }

  private slide(actor: number): void {
    const { slider } = this;
    const { Motion, Position } = this.bodies;
    const { tickSeconds, tickRate } = this.clock;
    slider.from.read(Position, actor);
    slider.step.x = Motion.x[actor] * tickSeconds;
    slider.step.y = Motion.y[actor] * tickSeconds;
    if (!slider.slide(actor)) return;
    Motion.x[actor] = slider.step.x * tickRate;
    Motion.y[actor] = slider.step.y * tickRate;
  }

  private moveTo(actor: number, place: Vector): void {
    const { groundSnap, terrain } = this.level;
    const wasStanding = terrain.exists && groundSnap.isStanding(actor);
    place.write(this.bodies.Position, actor);
    if (wasStanding) groundSnap.putOnGround(actor);
    this.bodies.jumped(actor);
  }
}
