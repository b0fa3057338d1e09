import { type Bodies, Bounds, NONE, Vector } from '@fusillade/ecs-core';
import { type Level, Sweep } from '@fusillade/level';
import type { BlockerCast } from './blocker-cast.ts';
import type { FieldTable } from './field-table.ts';
import { type FlowCells, GOAL, rowInPage, WAVE_SHIFT } from './flow-cells.ts';
import { isClear } from './is-clear.ts';
import type { Lattice } from './lattice.ts';
import { CHUNK_SIDE, DIRECTIONS, opposite, STEP_X, STEP_Y } from './nodes.ts';

/** How many nodes from the prey a wave may begin. A chaser larger than its prey cannot stand where that does. */
const WIDEST_START = 8;
/** The same for a prey that is on or in an obstacle, whose edge may be far off. */
const WIDEST_START_ROUND_OBSTACLE = 32;
/** Nodes. Sight of a prey is tried this far above its feet, so that a top which it stands on does not block it. */
const SIGHT_HEIGHT = 1e-3;
/** Wave numbers start again after this, which keeps a mark within 31 bits. */
const LAST_WAVE = (1 << (31 - WAVE_SHIFT)) - 1;

export const waveBefore = (wave: number): number => (wave === 1 ? LAST_WAVE : wave - 1);

/**
 * Searches outwards from a prey, a few nodes at a time, and leaves in each cell the direction that leads back.
 * A cell that is reached again by a shorter way rejoins the queue. So a plain queue, which the cells themselves
 * hold and a save therefore does too, finds the shortest ways.
 */
export class Waves {
  private readonly place = new Vector();
  private readonly sight = new Sweep();
  private readonly body = new Sweep();
  private readonly bounds = new Bounds();
  private readonly blockers: BlockerCast;
  private readonly fields: FieldTable['columns'];
  private readonly cells: FlowCells;
  private readonly bodies: Bodies;
  private readonly level: Level;

  constructor(fields: FieldTable, cells: FlowCells, bodies: Bodies, level: Level, blockers: BlockerCast) {
    this.blockers = blockers;
    this.fields = fields.columns;
    this.cells = cells;
    this.bodies = bodies;
    this.level = level;
  }

  /** Starts a new wave from the nearest open nodes that have the prey in sight, or from any if it is inside an obstacle. */
  begin(field: number, lattice: Lattice, prey: number): void {
    const { fields, level, sight } = this;
    const place = this.place.read(this.bodies.Position, prey);
    const column = lattice.columnOf(place);
    const row = lattice.rowOf(place);
    fields.wave[field] = (fields.wave[field] % LAST_WAVE) + 1;
    fields.column[field] = column;
    fields.row[field] = row;
    fields.head[field] = fields.tail[field] = fields.visited[field] = fields.isStale[field] = 0;
    this.fitBody(field);
    place.z += SIGHT_HEIGHT * lattice.spacingX;
    sight.start.copy(place);
    const isBuried = level.overlaps(sight);
    sight.start.z = Math.min(0, place.z);
    const isOverObstacle = level.overlaps(sight);
    const widest = isOverObstacle ? WIDEST_START_ROUND_OBSTACLE : WIDEST_START;
    // A line from a diagonal tile can graze a corner that stops a body, so among tiles the prey's own is the only goal.
    if (lattice.hasNodePerTile) this.startAt(field, lattice, prey, column, row, !isBuried);
    for (let reach = 1; reach <= widest && fields.head[field] === NONE; reach *= 2) {
      for (let y = row - reach; y <= row + reach; y++)
        for (let x = column - reach; x <= column + reach; x++)
          this.startAt(field, lattice, prey, x, y, !isBuried);
    }
  }

  /** Takes up to `count` cells from a field's queue. */
  spread(field: number, lattice: Lattice, prey: number, count: number): void {
    const { fields, cells } = this;
    const { costs } = lattice;
    const wave = fields.wave[field];
    const avoidsBlockers = fields.avoidsBlockers[field] === 1;
    this.fitBody(field);
    for (let i = 0; i < count && fields.head[field] !== NONE; i++) {
      const cell = this.dequeue(field);
      const column = cells.columnOf(cell);
      const row = cells.rowOf(cell);
      const costSoFar = cells.costOf(cell);
      const links = lattice.linksOf(column, row);
      const isInner = isInside(column, lattice.columns) && isInside(row, lattice.rows);
      const isNearBlocker = avoidsBlockers && this.gatherBlockers(lattice, prey, column, row);
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        if ((links & (1 << direction)) === 0) continue;
        let other = cell + STEP_X[direction] + STEP_Y[direction] * CHUNK_SIDE;
        if (!isInner) {
          const x = column + STEP_X[direction];
          const y = row + STEP_Y[direction];
          if (!lattice.has(x, y)) continue;
          if ((x ^ column) >= CHUNK_SIDE || (y ^ row) >= CHUNK_SIDE) other = cells.open(field, x, y);
          if (other === NONE) continue;
        }
        const cost = costSoFar + costs[direction];
        const page = cells.pageOf(other);
        const at = rowInPage(other);
        if (page.mark[at] >> WAVE_SHIFT === wave && page.cost[at] <= cost) continue;
        if (isNearBlocker) {
          lattice.locate(column + STEP_X[direction], row + STEP_Y[direction], this.body.end);
          if (this.blockers.meetsGathered(this.body, NONE, 1)) continue;
        }
        this.reach(field, other, opposite(direction), cost);
      }
    }
  }

  private fitBody(field: number): void {
    const { body, fields } = this;
    body.radius = fields.radius[field];
    body.halfWidth = fields.halfWidth[field];
    body.halfDepth = fields.halfDepth[field];
  }

  /** Puts the body at a node, and lists the blockers within a step of it. They change too often to be kept in the links. */
  private gatherBlockers(lattice: Lattice, prey: number, column: number, row: number): boolean {
    const { body, bounds } = this;
    lattice.locate(column, row, body.start);
    body.end.copy(body.start);
    body.enclose(bounds);
    bounds.halfWidth += lattice.spacingX;
    bounds.halfDepth += lattice.spacingY;
    return this.blockers.gather(bounds, NONE, prey);
  }

  private startAt(
    field: number,
    lattice: Lattice,
    prey: number,
    column: number,
    row: number,
    needsSight: boolean,
  ): void {
    const { sight, body, place } = this;
    if (!lattice.has(column, row) || !lattice.isOpen(column, row)) return;
    lattice.locate(column, row, sight.start);
    sight.start.z = place.z;
    sight.end.copy(place);
    if (needsSight && !isClear(this.level, sight)) return;
    body.start.copy(sight.start);
    body.end.copy(place);
    if (this.fields.avoidsBlockers[field] === 1) {
      if (this.blockers.blocks(body, NONE, prey)) return;
      // A blocker may have ruled out the prey's own tile. From any other, the whole body must get past the corners.
      const isOtherTile =
        lattice.hasNodePerTile && (column !== this.fields.column[field] || row !== this.fields.row[field]);
      if (
        isOtherTile &&
        needsSight &&
        this.level.meets(body) &&
        body.fraction < this.blockers.touchOf(body, prey)
      )
        return;
    }
    const cell = this.cells.open(field, column, row);
    const nodes = Math.min(2 * WIDEST_START_ROUND_OBSTACLE, sight.start.distanceTo(place) / lattice.spacingX);
    if (cell !== NONE) this.reach(field, cell, GOAL, Math.round(nodes * lattice.costs[0]));
  }

  private reach(field: number, cell: number, direction: number, cost: number): void {
    const { wave, head, tail } = this.fields;
    const { mark, next, cost: costs } = this.cells.pageOf(cell);
    const at = rowInPage(cell);
    const isWaiting = mark[at] >> WAVE_SHIFT === wave[field] && next[at] !== NONE;
    mark[at] = (wave[field] << WAVE_SHIFT) | direction;
    costs[at] = cost;
    if (isWaiting) return;
    if (head[field] === NONE) head[field] = cell;
    else this.cells.pageOf(tail[field]).next[rowInPage(tail[field])] = cell;
    next[at] = tail[field] = cell;
  }

  private dequeue(field: number): number {
    const { head, visited } = this.fields;
    const cell = head[field];
    const { next } = this.cells.pageOf(cell);
    const at = rowInPage(cell);
    head[field] = next[at] === cell ? NONE : next[at];
    next[at] = NONE;
    visited[field]++;
    return cell;
  }
}

/** Whether a column or a row has both of its neighbours in the same chunk, and in the lattice. */
const isInside = (place: number, count: number) => ((place + 1) & (CHUNK_SIDE - 1)) > 1 && place + 1 < count;
