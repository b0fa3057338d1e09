import { type Bodies, type Bounds, Capsule, type Clock, RowList, Vector } from '@fusillade/ecs-core';
import type { Level, LevelWatcher } from '@fusillade/level';
import type { Walkers } from '../walkers.ts';
import { RoomFinder } from './room-finder.ts';
import { slideOnTiles } from './slide-on-tiles.ts';
import { Slider } from './slider.ts';

/** Keeps solid actors out of walls, boxes and tiles, as they move and as the level changes. */
export class WallKeeper implements LevelWatcher {
  private readonly slider: Slider;
  private readonly rooms: RoomFinder;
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
    this.slider = new Slider(bodies, level);
    this.rooms = new RoomFinder(bodies, level);
    level.watchers.push(this);
  }

  /** Cuts the tick's motion of each solid actor down to what the walls allow. */
  slideAll(): void {
    const { walkers, capsule, level, movers } = this;
    if (!level.hasObstacles) return;
    movers.copy(walkers.list.columns.actor, walkers.count);
    if (level.hasOnlyTiles) slideOnTiles(movers, this.bodies, this.clock, level.tiles, walkers);
    const { x, y } = this.bodies.Position;
    const { x: motionX, y: motionY } = this.bodies.Motion;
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
  }

  /** The same for the rest of the tick, once an actor's motion has changed in the middle of it. */
  slideOn(actor: number): void {
    const { bodies, slider } = this;
    const { Motion } = bodies;
    const seconds = this.clock.tickEnd - this.clock.now;
    if (seconds <= 0 || !this.level.hasObstacles || !this.walkers.meetsWalls(actor)) return;
    const { from, step } = slider;
    bodies.locate(actor, from);
    step.x = Motion.x[actor] * seconds;
    step.y = Motion.y[actor] * seconds;
    if (!slider.slide(actor)) return;
    step.x = step.x / seconds - Motion.x[actor];
    step.y = step.y / seconds - Motion.y[actor];
    bodies.accelerate(actor, step);
  }

  /** Moves a solid actor that has been put in a wall, or has grown into one, to the nearest room. */
  eject(actor: number): void {
    const { bodies, place } = this;
    if (!this.level.hasObstacles || !this.walkers.meetsWalls(actor)) return;
    if (!this.rooms.fit(actor, place.read(bodies.Position, actor))) return;
    this.moveTo(actor, place);
  }

  /**
   * Puts a new actor at `spot`, or as near it as there is room on the side of `from`, and then
   * as far along `offset` as walls allow. This holds even for one that walls will not stop later.
   */
  putDown(actor: number, spot: Vector, from: Vector, offset: Vector): void {
    const { slider, rooms } = this;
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
