import {
  ALLIES,
  Bounds,
  type Capsule,
  type Core,
  floats,
  type Grid,
  Handles,
  ints,
  NONE,
  NOT_NEGATIVE,
  type Occupancy,
  RowList,
  type RowSet,
  type Sample,
  StillIndex,
  type StillThings,
  TOUCH_SLACK,
} from '@fusillade/ecs-core';
import { type LevelWatcher, tellWatchers } from './level-watcher.ts';
import type { ObstacleMap, Obstacles } from './obstacle-map.ts';
import { Slab } from './slab.ts';
import type { Sweep } from './sweep.ts';

/** A box along the line from (x1, y1) to (x2, y2). */
export interface WallShape {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  thickness: number;
  /** The height of its top. */
  top: number;
  team: number;
  tall: boolean;
  /** The unit direction in which it lets things through. */
  oneWay?: { x: number; y: number };
}

type Edges = Readonly<Record<'left' | 'right' | 'top' | 'bottom', number>>;

/** The grid aims for no more than this many cells along all walls together, or 64 along each. */
const CELL_BUDGET = 32_768;
const MOST_PIECES = 256;
/** A stretch of a sweep is about this many cells long. */
const STRETCH_CELLS = 3;
/** Looking up a stretch costs about as much as testing this many walls. A sweep is taken whole if that is cheaper. */
const WALLS_PER_STRETCH = 16;

/** Wall segments and boxes. */
export class Walls implements StillThings, Obstacles {
  readonly table;
  readonly rows: RowSet;
  readonly handles: Handles;
  readonly index = new StillIndex(this);
  /** Undefined once a wall has come or gone. */
  private knownEdges: Edges | undefined = undefined;
  private readonly slab = new Slab();
  private readonly bounds = new Bounds();
  private readonly candidates = new RowList();
  private readonly core: Core;
  private readonly map: ObstacleMap | undefined;
  private readonly watchers: readonly LevelWatcher[];

  constructor(core: Core, map?: ObstacleMap, watchers: readonly LevelWatcher[] = []) {
    this.core = core;
    this.map = map;
    this.watchers = watchers;
    this.table = core.store.table('Wall', {
      handle: floats(),
      x: floats(),
      y: floats(),
      axisX: floats(),
      axisY: floats(),
      halfLength: floats(NOT_NEGATIVE),
      halfThickness: floats(NOT_NEGATIVE),
      top: floats(),
      team: ints(),
      tall: ints(),
      oneWayX: floats(),
      oneWayY: floats(),
    });
    core.store.addRules('Wall', { hasHandles: true, optionalLinks: { team: 'Team' } });
    this.rows = this.table.rows;
    core.store.afterRestore(() => {
      this.index.invalidate();
      this.knownEdges = undefined;
    }, 'Wall');
    this.handles = new Handles(core.generations, this.table);
  }

  add({ x1, y1, x2, y2, thickness, top, team, tall, oneWay }: WallShape): number {
    const wall = this.table.add();
    this.handles.issue(wall);
    const { columns } = this.table;
    const length = Math.sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
    columns.x[wall] = (x1 + x2) / 2;
    columns.y[wall] = (y1 + y2) / 2;
    columns.axisX[wall] = length > 0 ? (x2 - x1) / length : 1;
    columns.axisY[wall] = length > 0 ? (y2 - y1) / length : 0;
    columns.halfLength[wall] = length / 2;
    columns.halfThickness[wall] = thickness / 2;
    columns.top[wall] = top;
    columns.team[wall] = team;
    columns.tall[wall] = Number(tall);
    columns.oneWayX[wall] = oneWay?.x ?? 0;
    columns.oneWayY[wall] = oneWay?.y ?? 0;
    this.index.added(wall);
    this.knownEdges = undefined;
    if (this.map?.changed()) this.stamp(wall, this.map.occupancy);
    tellWatchers(this.watchers, this.enclosePiece(wall, 0, 1), true);
    return wall;
  }

  /** Returns the ground that it covered, in shared bounds. */
  remove(wall: number): Bounds {
    this.handles.retire(wall);
    this.index.removed();
    this.knownEdges = undefined;
    this.map?.changed();
    tellWatchers(this.watchers, this.enclosePiece(wall, 0, 1), false);
    return this.enclosePiece(wall, 0, 1);
  }

  /** Lowers `sweep.fraction` to the first wall that it moves into. A long sweep is followed a stretch at a time, as far as that wall. */
  shorten(sweep: Sweep): void {
    const { candidates, slab, bounds } = this;
    const grid = this.index.current();
    const stretches = this.countStretches(sweep);
    let first = NONE;
    for (let stretch = 0; stretch < stretches && sweep.fraction * stretches >= stretch; stretch++) {
      candidates.length = 0;
      grid.gather(sweep.encloseStretch(stretch, stretches, bounds), candidates);
      for (let i = 0; i < candidates.length; i++) {
        const wall = candidates.rows[i];
        if (!this.blocks(wall, sweep) || !this.load(wall).stops(sweep)) continue;
        if ((slab.fraction - sweep.fraction || wall - first) > 0) continue;
        first = wall;
        slab.report(sweep);
        sweep.wall = this.table.columns.handle[wall];
      }
    }
  }

  /** Whether any wall may be within a capsule's `radius` of its middle, however large that is. */
  isNear({ x, y, radius }: Capsule): boolean {
    const { candidates, bounds } = this;
    bounds.x = x;
    bounds.y = y;
    bounds.halfWidth = bounds.halfDepth = 0;
    bounds.radius = radius;
    candidates.length = 0;
    this.index.current().gather(bounds, candidates);
    return candidates.length > 0;
  }

  overlaps(sweep: Sweep): boolean {
    const { candidates } = this;
    candidates.length = 0;
    this.index.current().gather(sweep.enclose(this.bounds), candidates);
    for (let i = 0; i < candidates.length; i++) {
      if (this.blocks(candidates.rows[i], sweep) && this.load(candidates.rows[i]).overlaps(sweep))
        return true;
    }
    return false;
  }

  tune(index: StillIndex, sample: Sample): void {
    const length = 2 * sample.of(this.table.columns.halfLength).median;
    const { x, y } = this.table.columns;
    // The spread counts the empty ground between distant rooms too, so the walls' own size bounds it.
    const area = sample.of(x).spread * sample.of(y).spread;
    const spacing = Math.min(Math.sqrt(area / this.rows.size), 4 * length);
    index.cellSize =
      Math.max(1.5 * index.margin, spacing, length / 64, (length * this.rows.size) / CELL_BUDGET) || 1;
    index.cellsEach = 3 * (3 + length / index.cellSize);
  }

  /** Inserts a wall in pieces, so that a long wall fills only the cells along it. */
  insert(wall: number, grid: Grid): void {
    const { halfLength, halfThickness } = this.load(wall);
    const pieces = Math.min(
      MOST_PIECES,
      Math.ceil(halfLength / (2 * this.index.cellSize + halfThickness)) || 1,
    );
    for (let piece = 0; piece < pieces; piece++) grid.insert(wall, this.enclosePiece(wall, piece, pieces));
  }

  stampAll(occupancy: Occupancy): number {
    const { rows } = this;
    for (let wall = rows.next(0); wall >= 0; wall = rows.next(wall + 1)) this.stamp(wall, occupancy);
    return rows.size;
  }

  private stamp(wall: number, occupancy: Occupancy): void {
    const { halfLength, halfThickness } = this.load(wall);
    const pieces = Math.min(
      MOST_PIECES,
      Math.ceil(halfLength / (1 / occupancy.perLength + halfThickness)) || 1,
    );
    for (let piece = 0; piece < pieces; piece++) occupancy.stamp(this.enclosePiece(wall, piece, pieces));
  }

  measureSpread(): number {
    const { left, right, top, bottom } = this.edges;
    return Math.max(0, right - left, bottom - top);
  }

  /** Of the box round all the walls. */
  get edges(): Edges {
    this.knownEdges ??= this.measureEdges();
    return this.knownEdges;
  }

  private measureEdges(): Edges {
    const { rows } = this;
    let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
    for (let wall = rows.next(0); wall >= 0; wall = rows.next(wall + 1)) {
      const { x, y, halfWidth, halfDepth } = this.enclosePiece(wall, 0, 1);
      left = Math.min(left, x - halfWidth);
      right = Math.max(right, x + halfWidth);
      top = Math.min(top, y - halfDepth);
      bottom = Math.max(bottom, y + halfDepth);
    }
    return { left, right, top, bottom };
  }

  private countStretches({ start, end, radius, halfWidth, halfDepth }: Sweep): number {
    const span = Math.max(Math.abs(end.x - start.x), Math.abs(end.y - start.y));
    const stretch = STRETCH_CELLS * this.index.cellSize + 2 * (radius + halfWidth + halfDepth);
    const count = span / stretch;
    return count * WALLS_PER_STRETCH <= this.rows.size ? 1 + (count | 0) : 1;
  }

  private enclosePiece(wall: number, piece: number, pieces: number): Bounds {
    const { bounds } = this;
    const { x, y, axisX, axisY, halfLength, halfThickness } = this.load(wall);
    const half = halfLength / pieces;
    const along = (2 * piece + 1) * half - halfLength;
    bounds.x = x + axisX * along;
    bounds.y = y + axisY * along;
    bounds.halfWidth = Math.abs(axisX) * half + Math.abs(axisY) * halfThickness;
    bounds.halfDepth = Math.abs(axisY) * half + Math.abs(axisX) * halfThickness;
    bounds.radius = 4 * TOUCH_SLACK * (Math.abs(x) + Math.abs(y) + halfLength);
    return bounds;
  }

  private blocks(wall: number, sweep: Sweep): boolean {
    const { team, tall } = this.table.columns;
    if (!this.rows.has(wall) || (sweep.clearsTall && tall[wall] === 1)) return false;
    return team[wall] === NONE || this.core.teams.relation(team[wall], sweep.team) !== ALLIES;
  }

  private load(wall: number): Slab {
    const { slab } = this;
    const { columns } = this.table;
    slab.x = columns.x[wall];
    slab.y = columns.y[wall];
    slab.axisX = columns.axisX[wall];
    slab.axisY = columns.axisY[wall];
    slab.halfLength = columns.halfLength[wall];
    slab.halfThickness = columns.halfThickness[wall];
    slab.top = columns.top[wall];
    slab.oneWay.x = columns.oneWayX[wall];
    slab.oneWay.y = columns.oneWayY[wall];
    return slab;
  }
}
