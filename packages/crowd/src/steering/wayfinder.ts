import { type Bodies, NONE, Vector } from '@fusillade/ecs-core';
import { type Level, Sweep } from '@fusillade/level';
import { BlockerCast } from '../flow/blocker-cast.ts';
import type { Blockers } from '../flow/blockers.ts';
import { RoundedFootprint } from '../flow/clearance.ts';
import { DIRECTION_MASK } from '../flow/flow-cells.ts';
import type { FlowFields } from '../flow/flow-fields.ts';
import { isClear } from '../flow/is-clear.ts';
import { DIRECTIONS, STEP_X, STEP_Y } from '../flow/nodes.ts';
import type { Walkers } from '../walkers.ts';

/** A blocker that is very far off spreads the nodes out. Past this, a way round blockers is worse than none. */
const COARSEST_ROUND_BLOCKERS = 4;

/** What a walker does to get to another actor. */
export const UNPLANNED = 0;
export const STRAIGHT = 1;
export const BY_WAYPOINT = 2;
/** It goes straight, for want of a way. A wave is on its way to it, or else there is none. */
export const WAITING = 3;
const LOST = 4;

/** A walker heads for the furthest node that it has a clear line to, of those this many steps down the field. */
const LOOK_AHEAD = [12, 4, 1, 0];
/**
 * The share of a round walker's width that must be clear to the next node. It slides past a corner that the rest would
 * catch. In a crowd it is never exactly in line with a door of just its own width.
 */
const NEXT_NODE_WIDTH = 0.95;
/** The nodes round a walker at which it may join a field, nearest first. */
const AROUND_X = [0, ...STEP_X, 2, 0, -2, 0];
const AROUND_Y = [0, ...STEP_Y, 0, 2, 0, -2];
/** Tiles. A straight line to the prey is not tried from further off, since its cost grows with its length. */
const LONGEST_SIGHT = 48;
/** How many walls an actor may overlap and still be seen. A corner has two. */
const MOST_OVERLAPS = 2;

/** Works out a walker's next leg: straight at its prey if it can, and otherwise down the prey's flow field. */
export class Wayfinder {
  /** After a plan that goes `BY_WAYPOINT`: where to, and the length of the way on from there. */
  readonly waypoint = new Vector();
  beyond = 0;
  /** After any plan: whether the walker is now on a detour. */
  isDetouring = false;
  private readonly footprint = new RoundedFootprint();
  private readonly body = new Sweep();
  private readonly line = new Sweep();
  private readonly lane = new Sweep();
  /** The way from the node that is being tried. */
  private readonly columns = new Int32Array(LOOK_AHEAD[0] + 1);
  private readonly rows = new Int32Array(LOOK_AHEAD[0] + 1);
  private readonly bodies: Bodies;
  private readonly level: Level;
  private readonly walkers: Walkers;
  private readonly blockers: Blockers;
  private readonly blockerCast: BlockerCast;
  private readonly fields: FlowFields;

  constructor(bodies: Bodies, level: Level, walkers: Walkers, blockers: Blockers, fields: FlowFields) {
    this.walkers = walkers;
    this.blockers = blockers;
    this.blockerCast = new BlockerCast(bodies, blockers);
    this.bodies = bodies;
    this.level = level;
    this.fields = fields;
  }

  /** Whether there is anything to find a way round. */
  get hasObstacles(): boolean {
    return this.level.hasObstacles || this.blockers.count > 0;
  }

  /**
   * A walker takes the way that walls allow, so blockers elsewhere cost no search. Once one stands in its next leg,
   * it is on a detour until it has a clear run. With no known way round, it comes up to the blocker.
   */
  plan(actor: number, prey: number, wasDetouring: boolean): number {
    const { bodies, body, blockerCast } = this;
    body.fit(bodies, actor).start.read(bodies.Position, actor);
    const isStraight = this.isStraightRun(prey);
    const heedsBlockers = this.heedsBlockers(actor, prey);
    if (isStraight || !heedsBlockers || !wasDetouring) {
      const route = isStraight ? STRAIGHT : this.followFields(actor, prey, false);
      const hasLeg = route === STRAIGHT || route === BY_WAYPOINT;
      this.isDetouring = hasLeg && heedsBlockers && blockerCast.blocks(body, actor, prey);
      if (!this.isDetouring) return route;
    }
    this.isDetouring = true;
    if (this.followFields(actor, prey, true) === BY_WAYPOINT) return BY_WAYPOINT;
    return isStraight ? STRAIGHT : this.followFields(actor, prey, false);
  }

  /** How far an actor has to walk to another, or Infinity if no way is known. */
  lengthOfWay(actor: number, other: number): number {
    // The whole way counts here, so blockers do too, whether or not the walker has met one yet.
    const route = this.plan(actor, other, true);
    const { start, end } = this.body;
    end.read(this.bodies.Position, other).z = start.z;
    if (route === STRAIGHT) return start.distanceTo(end);
    return route === BY_WAYPOINT ? start.distanceTo(this.waypoint) + this.beyond : Infinity;
  }

  /** Whether a wave has come to a walker that was `WAITING`. Far cheaper than a plan. */
  hasNews(actor: number, prey: number): boolean {
    const { fields, bodies } = this;
    if (!this.level.hasObstacles) return true;
    const { wasCut } = fields.table.columns;
    const footprint = this.footprint.fit(bodies, actor, this.level, false);
    const near = fields.open(prey, footprint, false);
    const field = wasCut[near] === 0 ? near : fields.open(prey, footprint, true);
    const lattice = fields.latticeOf(field);
    const place = this.body.start.read(bodies.Position, actor);
    return fields.cellAt(field, lattice.columnOf(place), lattice.rowOf(place)) !== NONE;
  }

  /** Whether a lane as wide as the smaller of two actors is clear from a place to the second. A mere line could graze a corner that stops shots. */
  sees(actor: number, other: number, from: Vector): boolean {
    const { lane } = this;
    const { radius, halfWidth, halfDepth, team } = this.bodies.Body;
    lane.team = team[actor];
    const sizeOf = (body: number) => radius[body] + Math.min(halfWidth[body], halfDepth[body]);
    lane.radius = Math.min(sizeOf(actor), sizeOf(other));
    lane.start.copy(from);
    lane.end.read(this.bodies.Position, other).z = lane.start.z;
    const { start, end, normal } = lane;
    for (let walls = 0; !isClear(this.level, lane); walls++) {
      // The other may overlap a wall, so the lane narrows to the room between its centre and that face.
      lane.radius += (normal.x * (end.x - start.x) + normal.y * (end.y - start.y)) * (1 - lane.fraction);
      if (lane.radius <= 0 || walls === MOST_OVERLAPS) return false;
    }
    return true;
  }

  /** Whether an actor's body could go straight to a place. */
  canWalk(actor: number, to: Vector): boolean {
    const { body, bodies } = this;
    body.fit(bodies, actor).start.read(bodies.Position, actor);
    body.end.copy(to).z = body.start.z;
    return !this.level.meets(body);
  }

  /** After a `canWalk` that failed: where the body would end, by sliding along that wall as far as the next. */
  slide(into: Vector): void {
    const { body } = this;
    const { start, end, normal } = body;
    body.contactPoint(into);
    start.copy(into);
    const depth = (start.x - end.x) * normal.x + (start.y - end.y) * normal.y;
    end.x += normal.x * depth;
    end.y += normal.y * depth;
    if (this.level.meets(body)) body.contactPoint(into);
    else into.copy(end);
  }

  /** Whether the body would touch its prey before any wall. */
  private isStraightRun(prey: number): boolean {
    const { body, line, level } = this;
    const { Body, Position } = this.bodies;
    const { start, end } = body;
    end.read(Position, prey).z = start.z;
    const { tileWidth, tileHeight } = level.tiles.layout;
    const tiles = Math.abs(end.x - start.x) / tileWidth + Math.abs(end.y - start.y) / tileHeight;
    if (level.tiles.exist && tiles > LONGEST_SIGHT) return false;
    if (!level.meets(body)) return true;
    const rest = 1 - body.fraction;
    const gapX = Math.max(0, Math.abs(end.x - start.x) * rest - body.halfWidth - Body.halfWidth[prey]);
    const gapY = Math.max(0, Math.abs(end.y - start.y) * rest - body.halfDepth - Body.halfDepth[prey]);
    if (Math.sqrt(gapX * gapX + gapY * gapY) > body.radius + Body.radius[prey] + body.slack) return false;
    // Two bodies may touch through a thin wall.
    line.start.copy(start);
    line.end.copy(end);
    return isClear(level, line);
  }

  private heedsBlockers(actor: number, prey: number): boolean {
    const { blockers, walkers } = this;
    const others = blockers.count - +blockers.has(prey);
    if (others === 0 || this.level.terrain.isProfile) return false;
    return (
      walkers.pushes(actor) && walkers.givesWay(actor) && blockers.elevationOf(actor) <= blockers.highest
    );
  }

  private followFields(actor: number, prey: number, avoidsBlockers: boolean): number {
    const { fields } = this;
    const footprint = this.footprint.fit(this.bodies, actor, this.level, avoidsBlockers);
    const near = fields.open(prey, footprint, false);
    if (avoidsBlockers && fields.latticeOf(near).coarseness > COARSEST_ROUND_BLOCKERS) return WAITING;
    const route = this.follow(near, actor, prey);
    if (route === BY_WAYPOINT || fields.table.columns.wasCut[near] === 0) return route;
    return this.follow(fields.open(prey, footprint, true), actor, prey);
  }

  private follow(field: number, actor: number, prey: number): number {
    const { fields } = this;
    const lattice = fields.latticeOf(field);
    const nearestColumn = lattice.columnOf(this.body.start);
    const nearestRow = lattice.rowOf(this.body.start);
    for (let i = 0; i < AROUND_X.length; i++) {
      const column = nearestColumn + AROUND_X[i];
      const row = nearestRow + AROUND_Y[i];
      const cell = lattice.has(column, row) ? fields.cellAt(field, column, row) : NONE;
      if (cell === NONE) continue;
      // Any node but the nearest may be across a gap that is just too narrow.
      const nextNodeWidth = i === 0 ? NEXT_NODE_WIDTH : 1;
      if (!this.pickWaypoint(field, actor, prey, this.trace(field, column, row), nextNodeWidth)) continue;
      fields.noteReader(field, cell);
      return BY_WAYPOINT;
    }
    fields.noteReader(field, NONE);
    return fields.table.columns.head[field] === NONE ? LOST : WAITING;
  }

  /** Lists the nodes down a field from one, and returns how many steps they make. */
  private trace(field: number, column: number, row: number): number {
    const { columns, rows } = this;
    const { cells } = this.fields;
    columns[0] = column;
    rows[0] = row;
    let steps = 0;
    for (let cell = cells.find(field, column, row); steps < LOOK_AHEAD[0]; steps++) {
      const direction = cells.markOf(cell) & DIRECTION_MASK;
      if (direction >= DIRECTIONS) break;
      columns[steps + 1] = columns[steps] + STEP_X[direction];
      rows[steps + 1] = rows[steps] + STEP_Y[direction];
      cell = cells.find(field, columns[steps + 1], rows[steps + 1]);
      // An old wave's cell may lead into a chunk that has been freed.
      if (cell === NONE) break;
    }
    return steps;
  }

  private pickWaypoint(
    field: number,
    actor: number,
    prey: number,
    steps: number,
    nextNodeWidth: number,
  ): boolean {
    const { body, waypoint } = this;
    const lattice = this.fields.latticeOf(field);
    const avoidsBlockers = this.fields.table.columns.avoidsBlockers[field] === 1;
    waypoint.z = body.start.z;
    for (let i = 0; i < LOOK_AHEAD.length; i++) {
      if (i > 0 && LOOK_AHEAD[i] >= steps) continue;
      const step = Math.min(steps, LOOK_AHEAD[i]);
      lattice.locate(this.columns[step], this.rows[step], waypoint);
      if (!this.isClearTo(waypoint, step === 1 ? nextNodeWidth : 1)) continue;
      if (avoidsBlockers && this.blockerCast.blocks(body, actor, prey)) continue;
      const { cells } = this.fields;
      const cost = cells.costOf(cells.find(field, this.columns[step], this.rows[step]));
      this.beyond = (cost * lattice.spacingX) / lattice.costs[0];
      return true;
    }
    return false;
  }

  private isClearTo(place: Vector, share: number): boolean {
    const { body } = this;
    const { radius } = body;
    body.end.copy(place);
    body.radius *= share;
    const isOpen = isClear(this.level, body);
    body.radius = radius;
    return isOpen;
  }
}
