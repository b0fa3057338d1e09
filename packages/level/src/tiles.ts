import {
  ABOVE_ZERO,
  Bounds,
  type Capsule,
  type Core,
  clamp,
  ints,
  type Occupancy,
  type RowSet,
} from '@fusillade/ecs-core';
import { type LevelWatcher, tellWatchers } from './level-watcher.ts';
import type { ObstacleMap, Obstacles } from './obstacle-map.ts';
import { Slab } from './slab.ts';
import type { Sweep } from './sweep.ts';

/** Tile (0, 0) has its low corner at (x, y). Columns run along +x and rows along +y. */
export interface TileLayout {
  x: number;
  y: number;
  columns: number;
  rows: number;
  tileWidth: number;
  tileHeight: number;
  /** The height of the solid tiles' tops. */
  top: number;
}

const NO_TILES: TileLayout = { x: 0, y: 0, columns: 0, rows: 0, tileWidth: 1, tileHeight: 1, top: 0 };

export const EMPTY_TILE = 0;
export const SOLID_TILE = 1;
/** The other kinds of tile, from this one on, let things through along each of these directions. */
export const ONE_WAY_TILE = 2;
export const TILE_DIRECTIONS = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];

/** A grid of solid, one-way and empty tiles. */
export class Tiles implements Obstacles {
  readonly layout: TileLayout;
  /** The tiles that are not empty, each as 1 + row × columns + column. */
  private readonly solid: RowSet;
  /** Those of them that are one-way. */
  private readonly oneWay;
  private readonly slab = new Slab();
  private readonly bounds = new Bounds();
  private readonly map: ObstacleMap | undefined;
  private readonly watchers: readonly LevelWatcher[];

  constructor({ store }: Core, map?: ObstacleMap, watchers: readonly LevelWatcher[] = []) {
    this.layout = store.counters('Tiles', { ...NO_TILES }, { tileWidth: ABOVE_ZERO, tileHeight: ABOVE_ZERO });
    this.solid = store.table('SolidTile', {}).rows;
    this.oneWay = store.table('OneWayTile', { direction: ints({ min: 0, max: 3 }) });
    store.addRules('OneWayTile', { subsetOf: 'SolidTile' });
    this.map = map;
    this.watchers = watchers;
  }

  get exist(): boolean {
    return this.layout.columns > 0;
  }

  get hasOneWay(): boolean {
    return this.oneWay.rows.size > 0;
  }

  /** Replaces the map. `kindAt` is asked by row × columns + column. */
  set(layout = NO_TILES, kindAt: (index: number) => number = () => EMPTY_TILE): void {
    Object.assign(this.layout, layout);
    this.solid.clear();
    this.oneWay.rows.clear();
    for (let index = 0; index < layout.columns * layout.rows; index++) this.fill(index + 1, kindAt(index));
    this.map?.invalidate();
    tellWatchers(this.watchers, undefined, true);
  }

  /** Outside the map all are empty. */
  kindOf(column: number, row: number): number {
    const { columns, rows } = this.layout;
    const tile = 1 + row * columns + column;
    if (!(column >= 0 && column < columns && row >= 0 && row < rows && this.solid.has(tile)))
      return EMPTY_TILE;
    return this.oneWay.rows.has(tile) ? ONE_WAY_TILE + this.oneWay.columns.direction[tile] : SOLID_TILE;
  }

  /** 0 for an empty tile, and otherwise 1. It must be on the map. */
  filled(column: number, row: number): number {
    return this.solid.bit(1 + row * this.layout.columns + column);
  }

  isSolid(column: number, row: number): boolean {
    return this.kindOf(column, row) === SOLID_TILE;
  }

  /** Returns the ground that the tile covers, in shared bounds. */
  setTile(column: number, row: number, kind: number): Bounds {
    const bounds = this.enclose(column, row, 1);
    if (kind === this.kindOf(column, row)) return bounds;
    const tile = 1 + row * this.layout.columns + column;
    this.solid.delete(tile);
    this.oneWay.remove(tile);
    this.fill(tile, kind);
    if (this.map?.changed() && kind !== EMPTY_TILE) this.map.occupancy.stamp(bounds);
    tellWatchers(this.watchers, bounds, kind === SOLID_TILE);
    return bounds;
  }

  measureSpread(): number {
    const { columns, rows, tileWidth, tileHeight } = this.layout;
    return Math.max(columns * tileWidth, rows * tileHeight);
  }

  stampAll(occupancy: Occupancy): number {
    const { solid } = this;
    const { columns, rows } = this.layout;
    for (let tile = solid.next(0), length = 0; tile >= 0; tile = solid.next(tile + length)) {
      const column = (tile - 1) % columns;
      length = Math.min(solid.nextFree(tile) - tile, columns - column);
      occupancy.stamp(this.enclose(column, (tile - 1 - column) / columns, length));
    }
    return columns + rows;
  }

  /** Whether the capsule's box overlaps a solid tile. */
  probe({ x, y, halfX, halfY, radius }: Capsule): boolean {
    const { x: left, y: top, columns, rows, tileWidth, tileHeight } = this.layout;
    const perWidth = 1 / tileWidth;
    const perHeight = 1 / tileHeight;
    const wide = (Math.abs(halfX) + radius) * perWidth + 1e-6;
    const high = (Math.abs(halfY) + radius) * perHeight + 1e-6;
    const column = (x - left) * perWidth;
    const row = (y - top) * perHeight;
    const isInside = column > wide && row > high && column + wide < columns && row + high < rows;
    if (isInside && wide < 0.5 && high < 0.5) {
      // Its four corners are all that it can touch, and testing them takes no branch that could be mispredicted.
      const { solid } = this;
      const first = 1 + ((column - wide) | 0);
      const last = 1 + ((column + wide) | 0);
      const upper = ((row - high) | 0) * columns;
      const lower = ((row + high) | 0) * columns;
      return (
        (solid.bit(upper + first) |
          solid.bit(upper + last) |
          solid.bit(lower + first) |
          solid.bit(lower + last)) !==
        0
      );
    }
    const lastColumn = Math.floor(clamp(column + wide, -1, columns - 1)) | 0;
    const lastRow = Math.floor(clamp(row + high, -1, rows - 1)) | 0;
    const firstColumn = clamp(column - wide, 0, columns) | 0;
    for (let r = clamp(row - high, 0, rows) | 0; r <= lastRow; r++) {
      for (let c = firstColumn; c <= lastColumn; c++) if (this.solid.has(1 + r * columns + c)) return true;
    }
    return false;
  }

  overlaps(sweep: Sweep): boolean {
    const { x, y, columns, rows, tileWidth, tileHeight } = this.layout;
    const { start, radius, halfWidth, halfDepth } = sweep;
    if (this.isBuried(sweep)) return true;
    const firstColumn = clamp((start.x - halfWidth - radius - x) / tileWidth, 0, columns) | 0;
    const lastColumn = Math.min((start.x + halfWidth + radius - x) / tileWidth, columns - 1);
    const lastRow = Math.min((start.y + halfDepth + radius - y) / tileHeight, rows - 1);
    for (
      let row = clamp((start.y - halfDepth - radius - y) / tileHeight, 0, rows) | 0;
      row <= lastRow;
      row++
    ) {
      for (let column = firstColumn; column <= lastColumn; column++)
        if (this.kindOf(column, row) !== EMPTY_TILE && this.load(column, row).overlaps(sweep)) return true;
    }
    return false;
  }

  /** Lowers `sweep.fraction` to the first tile that it moves into. It walks the columns that it crosses. */
  shorten(sweep: Sweep): void {
    const { x: left, y: top, columns, rows, tileWidth, tileHeight } = this.layout;
    const { start, end } = sweep;
    const reach = sweep.radius + sweep.padding + 4 * sweep.measure().slack;
    const wide = (reach + sweep.halfWidth) / tileWidth + 1e-6;
    const high = (reach + sweep.halfDepth) / tileHeight + 1e-6;
    const fromColumn = (start.x - left) / tileWidth;
    const fromRow = (start.y - top) / tileHeight;
    const across = (end.x - start.x) / tileWidth;
    const down = (end.y - start.y) / tileHeight;
    if (this.isBuried(sweep)) return;
    const first = clamp(fromColumn + Math.min(0, across) - wide, 0, columns) | 0;
    const last = Math.floor(clamp(fromColumn + Math.max(0, across) + wide, -1, columns - 1)) | 0;
    const perAcross = 1 / across;
    const isUpright = !Number.isFinite(perAcross);
    for (let k = 0; k <= last - first; k++) {
      const column = across < 0 ? last - k : first + k;
      const one = isUpright ? 0 : clamp((column - wide - fromColumn) * perAcross, 0, 1);
      const other = isUpright ? 1 : clamp((column + 1 + wide - fromColumn) * perAcross, 0, 1);
      if (Math.min(one, other) > sweep.fraction) return;
      const lowest = fromRow + Math.min(one * down, other * down) - high;
      const highest = Math.min(rows - 1, fromRow + Math.max(one * down, other * down) + high);
      for (let row = clamp(lowest, 0, rows) | 0; row <= highest; row++) {
        if (this.solid.has(1 + row * columns + column)) this.meetTile(sweep, column, row);
      }
    }
  }

  /** For a tile that is empty. */
  private fill(tile: number, kind: number): void {
    if (kind !== EMPTY_TILE) this.solid.add(tile);
    if (kind < ONE_WAY_TILE) return;
    this.oneWay.put(tile);
    this.oneWay.columns.direction[tile] = kind - ONE_WAY_TILE;
  }

  private meetTile(sweep: Sweep, column: number, row: number): void {
    const slab = this.load(column, row);
    if (!slab.stops(sweep) || slab.fraction >= sweep.fraction) return;
    if (sweep.padding > 0 || this.isExposed(sweep, column, row)) slab.report(sweep);
  }

  /**
   * A face that a neighbour covers is no surface, so nothing snags on a seam. A corner at a seam counts
   * as the face that runs through it, since rounding can put a contact on the corners of both tiles.
   */
  private isExposed(sweep: Sweep, column: number, row: number): boolean {
    const { normal, oneWay } = this.slab;
    if (oneWay.x !== 0 || oneWay.y !== 0) {
      const acrossX = oneWay.x === 0 ? normal.x : 0;
      const acrossY = oneWay.y === 0 ? normal.y : 0;
      if (this.kindOf(column + Math.sign(acrossX), row + Math.sign(acrossY)) === EMPTY_TILE) return true;
      // Short of rounding, whatever meets a corner at a seam is already partly through the neighbour.
      normal.copy(oneWay);
      return Math.abs(acrossX + acrossY) * sweep.radius <= this.slab.slack;
    }
    const isCoveredX = normal.x !== 0 && this.isSolid(column + Math.sign(normal.x), row);
    const isCoveredY = normal.y !== 0 && this.isSolid(column, row + Math.sign(normal.y));
    if (!isCoveredX && !isCoveredY) return true;
    // From the very inside of a room's corner, a sweep can leave both neighbours and still head into this tile.
    if (isCoveredX && isCoveredY && this.slab.isOnCorner) return true;
    normal.x = isCoveredX ? 0 : Math.sign(normal.x);
    normal.y = isCoveredY ? 0 : Math.sign(normal.y);
    const { start, end } = sweep;
    return normal.x * (end.x - start.x) + normal.y * (end.y - start.y) < -sweep.measure().slack;
  }

  /** A sweep that starts inside a solid tile stops at once. */
  private isBuried(sweep: Sweep): boolean {
    const { x, y, tileWidth, tileHeight, top } = this.layout;
    const { start, slack } = sweep.measure();
    if (start.z >= top - slack) return false;
    for (let corner = 0; corner < 4; corner++) {
      const column = Math.floor((start.x - x + (corner & 1 ? slack : -slack)) / tileWidth);
      const row = Math.floor((start.y - y + (corner & 2 ? slack : -slack)) / tileHeight);
      if (!this.isSolid(clamp(column, -1, 1e9) | 0, clamp(row, -1, 1e9) | 0)) return false;
    }
    this.slab.fraction = 0;
    if (!this.slab.normal.span(sweep.end, start).normalize()) this.slab.normal.z = 1;
    this.slab.report(sweep);
    return true;
  }

  private load(column: number, row: number): Slab {
    const { slab, layout } = this;
    slab.x = layout.x + (column + 0.5) * layout.tileWidth;
    slab.y = layout.y + (row + 0.5) * layout.tileHeight;
    slab.halfLength = layout.tileWidth / 2;
    slab.halfThickness = layout.tileHeight / 2;
    slab.top = layout.top;
    const kind = this.kindOf(column, row);
    if (kind < ONE_WAY_TILE) slab.oneWay.clear();
    else Object.assign(slab.oneWay, TILE_DIRECTIONS[kind - ONE_WAY_TILE]);
    return slab;
  }

  /** The ground under `length` tiles of a row, in shared bounds. */
  private enclose(column: number, row: number, length: number): Bounds {
    const { bounds, layout } = this;
    bounds.x = layout.x + (column + length / 2) * layout.tileWidth;
    bounds.y = layout.y + (row + 0.5) * layout.tileHeight;
    bounds.halfWidth = (length * layout.tileWidth) / 2;
    bounds.halfDepth = layout.tileHeight / 2;
    return bounds;
  }
}
