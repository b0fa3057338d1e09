import { Angle, type Bodies, Bounds, Vector } from '@fusillade/ecs-core';
import { type Level, Sweep } from '@fusillade/level';

/** Room is sought along this many directions, on rings that each reach a quarter further than the last. */
const DIRECTIONS = 32;
const RING_GROWTH = 1.25;
const BISECTIONS = 32;
/** Of the level's size: the first ring for a body that is a point. */
const LEAST_RING = 1e-6;

const COMPASS = Array.from({ length: DIRECTIONS }, (_, i) => {
  const [angle, direction] = [new Angle(), new Vector()];
  angle.turns = i / DIRECTIONS;
  direction.x = angle.resolve().cos;
  direction.y = angle.sin;
  return direction;
});

/** What is asked of a place, from the most that could be hoped for to the least. */
const DEMANDS = ['same side', 'in the level', 'anywhere'] as const;
type Demand = (typeof DEMANDS)[number];

/** Finds the nearest place where a body that is in a wall would fit. */
export class RoomFinder {
  /** How many places all its searches have tried. Only differences mean anything, since it is not saved. */
  tries = 0;
  private readonly origin = new Vector();
  private readonly extent = new Bounds();
  private readonly body = new Sweep();
  private readonly line = new Sweep();
  private readonly bodies: Bodies;
  private readonly level: Level;

  constructor(bodies: Bodies, level: Level) {
    this.bodies = bodies;
    this.level = level;
  }

  /** Moves `place` if an actor's body does not fit there, and says whether it had to. `back` is one more direction to try. */
  fit(actor: number, place: Vector, back?: Vector): boolean {
    const { body, extent, level } = this;
    body.reset().fit(this.bodies, actor).start.copy(place);
    if (!level.overlaps(body)) return false;
    this.origin.copy(place);
    level.enclose(extent);
    const furthest = 4 * (extent.halfWidth + extent.halfDepth + this.size);
    return DEMANDS.some((demand) => this.search(demand, place, furthest, back));
  }

  /** Whether a body is clear of everything at a place, one-way floors too. */
  hasRoom(actor: number, place: Vector): boolean {
    const { body } = this;
    body.fit(this.bodies, actor).start.copy(place);
    body.overlapsOneWay = true;
    return !this.level.overlaps(body);
  }

  /** Moves `place` to the nearest such room on the same side, within about `reach`. False if there is none. */
  fitNear(actor: number, place: Vector, reach: number): boolean {
    if (this.hasRoom(actor, place)) return true;
    this.origin.copy(place);
    this.level.enclose(this.extent);
    return this.search('same side', place, reach);
  }

  /** Brings a place that is inside a wall back to where a line from `from` first meets one. */
  unbury(place: Vector, from: Vector): void {
    const { line, level } = this;
    line.start.copy(place);
    if (!level.overlaps(line)) return;
    line.start.copy(from).z = place.z;
    line.end.copy(place);
    if (level.meets(line)) line.contactPoint(place);
  }

  private get size(): number {
    return this.body.radius + this.body.halfWidth + this.body.halfDepth;
  }

  private search(demand: Demand, into: Vector, furthest: number, back?: Vector): boolean {
    const directions = back ? [back, ...COMPASS] : COMPASS;
    let inner = 0;
    for (let ring = Math.max(this.size / 4, furthest * LEAST_RING); inner < furthest; ring *= RING_GROWTH) {
      const open = directions.filter((direction) => this.fitsAt(direction, ring) && this.meets(demand));
      if (open.length > 0) {
        this.closeIn(open, inner, ring);
        into.copy(this.body.start);
        return true;
      }
      inner = ring;
    }
    return false;
  }

  /**
   * Puts the body at about the least distance at which it fits, given directions in which it does at `outer`.
   * They share one bisection, and each drops out once another has room nearer than it does.
   */
  private closeIn(open: readonly Vector[], inner: number, outer: number): void {
    let [best, low, high] = [open, inner, outer];
    for (let i = 0; i < BISECTIONS; i++) {
      const middle = (low + high) / 2;
      const nearer = best.filter((direction) => this.fitsAt(direction, middle));
      if (nearer.length > 0) [best, high] = [nearer, middle];
      else low = middle;
    }
    // One step back, since the bisection may have ended within rounding of the wall.
    if (!this.fitsAt(best[0], high + (high - low))) this.fitsAt(best[0], high);
  }

  /** Puts the body this far from the origin. */
  private fitsAt(direction: Vector, distance: number): boolean {
    const { body, origin } = this;
    this.tries++;
    body.start.x = origin.x + direction.x * distance;
    body.start.y = origin.y + direction.y * distance;
    return !this.level.overlaps(body);
  }

  private meets(demand: Demand): boolean {
    if (demand === 'anywhere') return true;
    const { extent, origin } = this;
    const isInLevel = ({ x, y }: Vector) =>
      Math.abs(x - extent.x) <= extent.halfWidth && Math.abs(y - extent.y) <= extent.halfDepth;
    if (demand === 'in the level') return isInLevel(this.body.start);
    // Beyond a map's edge all is empty, but a tile on its border is a wall of what lies within.
    if (this.isInRock() && isInLevel(origin) && !isInLevel(this.body.start)) return false;
    return !this.crossesWall() && !this.crossesTile();
  }

  private isInRock(): boolean {
    const { line } = this;
    const { tiles } = this.level;
    line.end.copy(line.start.copy(this.origin));
    return tiles.exist && tiles.overlaps(line);
  }

  /** A line may leave the wall that it starts in by the nearest face. */
  private crossesWall(): boolean {
    const { line } = this;
    line.start.copy(this.origin);
    line.end.copy(this.body.start);
    line.fraction = Infinity;
    this.level.walls.shorten(line);
    return line.fraction <= 1;
  }

  /** Whether the way back meets any tile but the origin's own. */
  private crossesTile(): boolean {
    const { line, origin } = this;
    const { tiles } = this.level;
    if (!tiles.exist) return false;
    line.start.copy(this.body.start);
    line.end.copy(origin);
    line.fraction = Infinity;
    tiles.shorten(line);
    if (line.fraction > 1) return false;
    const { x, y, tileWidth, tileHeight } = tiles.layout;
    const within = Math.min(1, line.fraction + 1e-6);
    const column = Math.floor((line.start.x + (origin.x - line.start.x) * within - x) / tileWidth);
    const row = Math.floor((line.start.y + (origin.y - line.start.y) * within - y) / tileHeight);
    return (
      column !== Math.floor((origin.x - x) / tileWidth) || row !== Math.floor((origin.y - y) / tileHeight)
    );
  }
}
