import {
  ALLIES,
  Bounds,
  type Core,
  floats,
  Grid,
  Handles,
  ints,
  NONE,
  type Probes,
  RowList,
  Sample,
  TOUCH_SLACK,
} from '@fusillade/ecs-core';
import type { Solid, Sweep } from '../collision/sweep.ts';
import { Slab } from './slab.ts';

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
}

/** The grid aims for about this many cells along all walls together. */
const CELL_BUDGET = 32_768;
const MOST_PIECES = 256;

/** Wall segments and boxes, with a grid that lasts from tick to tick. */
export class Walls implements Solid {
  readonly table;
  readonly handles: Handles;
  private readonly grid = new Grid();
  private cellSize = 1;
  private margin = 0;
  /** Changes that the grid can take in before it is worth building again. Below 0, it is stale. */
  private patience = -1;
  private readonly slab = new Slab();
  private readonly bounds = new Bounds();
  private readonly candidates = new RowList();
  private readonly core: Core;

  constructor(core: Core) {
    this.core = core;
    this.table = core.store.table('Wall', {
      handle: floats(),
      x: floats(),
      y: floats(),
      axisX: floats(),
      axisY: floats(),
      halfLength: floats(),
      halfThickness: floats(),
      top: floats(),
      team: ints(),
      tall: ints(),
    });
    this.handles = new Handles(core.generations, this.table);
  }

  add({ x1, y1, x2, y2, thickness, top, team, tall }: WallShape): number {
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
    if (--this.patience >= 0) this.insert(wall);
    return wall;
  }

  remove(wall: number): void {
    this.handles.retire(wall);
    this.patience--;
  }

  setMargin(margin: number): void {
    if (margin <= this.margin && margin >= this.margin / 4) return;
    this.margin = margin * 1.1;
    this.patience = -1;
  }

  probe(probes: Probes): void {
    this.currentGrid().probe(probes);
  }

  meets(sweep: Sweep): boolean {
    const { candidates, slab } = this;
    candidates.length = 0;
    this.currentGrid().gather(sweep.enclose(this.bounds), candidates);
    let first = NONE;
    for (let i = 0; i < candidates.length; i++) {
      const wall = candidates.rows[i];
      if (!this.blocks(wall, sweep) || !this.load(wall).stops(sweep)) continue;
      if (first !== NONE && (slab.fraction - sweep.fraction || wall - first) > 0) continue;
      first = wall;
      sweep.fraction = slab.fraction;
      sweep.normal.copy(slab.normal);
      sweep.wall = this.table.columns.handle[wall];
    }
    return first !== NONE;
  }

  private blocks(wall: number, sweep: Sweep): boolean {
    const { team, tall } = this.table.columns;
    if (!this.table.rows.has(wall) || (sweep.clearsTall && tall[wall] === 1)) return false;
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
    return slab;
  }

  private currentGrid(): Grid {
    if (this.patience < 0) this.rebuild();
    return this.grid;
  }

  private rebuild(): void {
    const { rows, columns } = this.table;
    const sample = new Sample().pick(rows);
    sample.values.set(Array.from(sample.rows, (wall) => 2 * columns.halfLength[wall]));
    const typicalLength = sample.sort().median;
    this.cellSize =
      Math.max(1.5 * this.margin, typicalLength / 64, (typicalLength * rows.size) / CELL_BUDGET) || 1;
    this.grid.tune(this.cellSize, this.margin);
    this.grid.reset(Math.min(1 << 20, Math.ceil(rows.size * 3 * (3 + typicalLength / this.cellSize))));
    for (const wall of rows) this.insert(wall);
    this.patience = rows.size;
  }

  /** In pieces, so that a long wall fills only the cells along it. */
  private insert(wall: number): void {
    const { bounds } = this;
    const { x, y, axisX, axisY, halfLength, halfThickness } = this.load(wall);
    const pieces = Math.min(MOST_PIECES, Math.ceil(halfLength / (2 * this.cellSize + halfThickness)) || 1);
    const half = halfLength / pieces;
    bounds.halfWidth = Math.abs(axisX) * half + Math.abs(axisY) * halfThickness;
    bounds.halfDepth = Math.abs(axisY) * half + Math.abs(axisX) * halfThickness;
    bounds.radius = 4 * TOUCH_SLACK * (Math.abs(x) + Math.abs(y) + halfLength);
    for (let piece = 0; piece < pieces; piece++) {
      const along = (2 * piece + 1) * half - halfLength;
      bounds.x = x + axisX * along;
      bounds.y = y + axisY * along;
      this.grid.insert(wall, bounds);
    }
  }
}
