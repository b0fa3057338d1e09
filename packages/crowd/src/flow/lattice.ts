import { Bounds, Capsule, clamp, type Vector } from '@fusillade/ecs-core';
import { type Level, Sweep } from '@fusillade/level';
import type { Blockers } from './blockers.ts';
import { isClear } from './is-clear.ts';
import { CHUNK_NODES, CHUNK_SHIFT, CHUNK_SIDE, DIRECTIONS, offsetInChunk, STEP_X, STEP_Y } from './nodes.ts';

/** The footprint that a way must have room for. */
export interface Clearance {
  readonly radius: number;
  readonly halfWidth: number;
  readonly halfDepth: number;
  /** Whether it must be clear of blockers, as well as of the level. */
  readonly avoidsBlockers: boolean;
}

/** Nodes round the level, so that a way can lead round the outside of it. */
const RIM = 32;
/** The largest tile map, with its rim. A lattice with more nodes is made coarser. */
export const MOST_NODES = (2048 + 2 * RIM + 2) * (2048 + 2 * RIM + 2);
/** Of the body's half size. At this spacing a line of nodes goes through any door that is 1.5 bodies wide. */
const SPACING = 2 / 3;
/** Nodes across a level of walls, for a body that is a point. */
const NODES_FOR_A_POINT = 256;
/** The cost of the shortest link. A diagonal one of 17 is then within 0.2% of its length. */
const UNIT_COST = 12;
const MOST_COST = 16 * UNIT_COST;
/** Set among a node's links once they have been worked out. */
const KNOWN = 1 << DIRECTIONS;

/**
 * A grid of nodes over the level, and the links between them that one size of body can walk.
 * Its links depend on the level alone. It is made anew when that changes, or the ground that blockers cover.
 */
export class Lattice {
  /** Where node (0, 0) is. */
  originX = 0;
  originY = 0;
  spacingX = 0;
  spacingY = 0;
  columns = 0;
  rows = 0;
  /** How many times further apart its nodes are than the body needs, so that they are not too many. */
  coarseness = 1;
  /** Lattices with the same layout have their nodes in the same places. */
  readonly layout: string;
  /** By direction. */
  readonly costs: Int32Array;
  /** Each node is the centre of a tile that the body fits in, so its links can be read from the map. */
  private readonly isTiled: boolean;
  /** Each node is the centre of a tile, though some tiles may be one-way. */
  readonly hasNodePerTile: boolean;
  /** Node (0, 0) in such a lattice, counted in tiles. */
  private firstColumn = 0;
  private firstRow = 0;
  /** For any other lattice, by chunk. */
  private readonly links: Map<number, Uint16Array>;
  private readonly sweep = new Sweep();
  private readonly capsule = new Capsule();
  private readonly level: Level;

  /** @param former Its forerunner, whose links still hold if the nodes have not moved. */
  constructor(level: Level, blocked: Blockers['edges'], clearance: Clearance, former?: Lattice) {
    const { radius, halfWidth, halfDepth } = clearance;
    this.level = level;
    Object.assign(this.sweep, { radius, halfWidth, halfDepth });
    const extent = level.enclose(new Bounds());
    if (clearance.avoidsBlockers) this.widen(extent, blocked);
    const fitsTile = this.chooseSpacing(extent);
    this.cover(extent);
    while (this.columns * this.rows > MOST_NODES) {
      this.spacingX *= 2;
      this.spacingY *= 2;
      this.coarseness *= 2;
      this.cover(extent);
    }
    this.hasNodePerTile = fitsTile && this.spacingX === level.tiles.layout.tileWidth;
    this.isTiled = this.hasNodePerTile && level.hasOnlyTiles;
    const { originX, originY, spacingX, spacingY, columns, rows } = this;
    this.layout = [originX, originY, spacingX, spacingY, columns, rows].join();
    this.links = former?.layout === this.layout ? former.links : new Map();
    this.costs = STEP_X.map((stepX, direction) => {
      const [x, y] = [stepX * spacingX, STEP_Y[direction] * spacingY];
      return Math.min(
        MOST_COST,
        Math.round((UNIT_COST * Math.sqrt(x * x + y * y)) / Math.min(spacingX, spacingY)),
      );
    });
  }

  /** The column of nodes that is nearest to a place. */
  columnOf(place: Vector): number {
    return clamp((place.x - this.originX) / this.spacingX + 0.5, 0, this.columns - 1) | 0;
  }

  rowOf(place: Vector): number {
    return clamp((place.y - this.originY) / this.spacingY + 0.5, 0, this.rows - 1) | 0;
  }

  locate(column: number, row: number, into: Vector): void {
    into.x = this.originX + column * this.spacingX;
    into.y = this.originY + row * this.spacingY;
  }

  has(column: number, row: number): boolean {
    return column >= 0 && column < this.columns && row >= 0 && row < this.rows;
  }

  /** Whether the body fits at a node, which becomes the sweep's start. */
  isOpen(column: number, row: number): boolean {
    if (this.isTiled) return !this.level.tiles.isSolid(column + this.firstColumn, row + this.firstRow);
    this.locate(column, row, this.sweep.start);
    return !this.level.overlaps(this.sweep);
  }

  /** One bit for each direction from which the body can come to an open node. */
  linksOf(column: number, row: number): number {
    if (this.isTiled) return this.tileLinks(column + this.firstColumn, row + this.firstRow);
    const key = (row >> CHUNK_SHIFT) * this.columns + (column >> CHUNK_SHIFT);
    let links = this.links.get(key);
    if (!links) {
      links = new Uint16Array(CHUNK_NODES);
      this.links.set(key, links);
    }
    const node = offsetInChunk(column, row);
    links[node] ||= KNOWN | this.sweptLinks(column, row);
    return links[node] ^ KNOWN;
  }

  /** Forgets the links that something within some bounds could affect. */
  forgetLinks({ x, y, halfWidth, halfDepth }: Bounds): void {
    const { radius, halfWidth: wide, halfDepth: deep } = this.sweep;
    const reachX = (halfWidth + radius + wide) / this.spacingX + 2 + CHUNK_SIDE / 2;
    const reachY = (halfDepth + radius + deep) / this.spacingY + 2 + CHUNK_SIDE / 2;
    const column = (x - this.originX) / this.spacingX;
    const row = (y - this.originY) / this.spacingY;
    for (const key of this.links.keys()) {
      const middleColumn = ((key % this.columns) + 0.5) * CHUNK_SIDE;
      const middleRow = (Math.floor(key / this.columns) + 0.5) * CHUNK_SIDE;
      if (Math.abs(middleColumn - column) <= reachX && Math.abs(middleRow - row) <= reachY)
        this.links.delete(key);
    }
  }

  /** A diagonal needs both of the tiles that it passes between. The order is that of `STEP_X`. */
  private tileLinks(column: number, row: number): number {
    const { tiles } = this.level;
    const east = +!tiles.isSolid(column + 1, row);
    const south = +!tiles.isSolid(column, row + 1);
    const west = +!tiles.isSolid(column - 1, row);
    const north = +!tiles.isSolid(column, row - 1);
    return (
      east |
      (south << 1) |
      (west << 2) |
      (north << 3) |
      ((east & south & +!tiles.isSolid(column + 1, row + 1)) << 4) |
      ((south & west & +!tiles.isSolid(column - 1, row + 1)) << 5) |
      ((west & north & +!tiles.isSolid(column - 1, row - 1)) << 6) |
      ((north & east & +!tiles.isSolid(column + 1, row - 1)) << 7)
    );
  }

  private sweptLinks(column: number, row: number): number {
    const { sweep, level } = this;
    this.locate(column, row, sweep.start);
    if (!this.isNearWall()) return KNOWN - 1;
    let links = 0;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      if (!this.isOpen(column + STEP_X[direction], row + STEP_Y[direction])) continue;
      this.locate(column, row, sweep.end);
      if (isClear(level, sweep)) links |= 1 << direction;
    }
    return links;
  }

  /** False only if nothing is within a step of the body at `sweep.start`. */
  private isNearWall(): boolean {
    const { capsule, sweep } = this;
    const { tiles, walls } = this.level;
    capsule.x = sweep.start.x;
    capsule.y = sweep.start.y;
    capsule.radius =
      sweep.radius + sweep.halfWidth + sweep.halfDepth + 1.5 * Math.max(this.spacingX, this.spacingY);
    return (tiles.exist && tiles.probe(capsule)) || (walls.rows.size > 0 && walls.isNear(capsule));
  }

  /** Takes in the blockers. It grows in long steps, since fields start again whenever the nodes move. */
  private widen(extent: Bounds, blocked: Blockers['edges']): void {
    const { radius, halfWidth, halfDepth } = this.sweep;
    const step = RIM * (radius + halfWidth + halfDepth) || 1;
    // With no obstacles the level's edges are NaN, and so never far enough.
    const further = (own: number, other: number) => (own >= other ? own : Math.ceil(other / step) * step);
    const left = -further(extent.halfWidth - extent.x, -blocked.left);
    const right = further(extent.halfWidth + extent.x, blocked.right);
    const top = -further(extent.halfDepth - extent.y, -blocked.top);
    const bottom = further(extent.halfDepth + extent.y, blocked.bottom);
    extent.x = (left + right) / 2;
    extent.y = (top + bottom) / 2;
    extent.halfWidth = (right - left) / 2;
    extent.halfDepth = (bottom - top) / 2;
  }

  /** Returns whether the tiles' centres are nodes enough. */
  private chooseSpacing(extent: Bounds): boolean {
    const { tiles, walls } = this.level;
    const { tileWidth, tileHeight } = tiles.layout;
    const { radius, halfWidth, halfDepth } = this.sweep;
    const across = 2 * Math.max(extent.halfWidth, extent.halfDepth);
    const wanted = SPACING * (radius + Math.min(halfWidth, halfDepth)) || across / NODES_FOR_A_POINT || 1;
    const hasWalls = walls.rows.size > 0;
    const fitsTile =
      tiles.exist &&
      !hasWalls &&
      2 * (radius + halfWidth) <= tileWidth &&
      2 * (radius + halfDepth) <= tileHeight;
    // An even number of nodes to a tile puts some down the middle of a corridor of any width.
    const divide = (side: number) =>
      fitsTile ? side : side / (hasWalls ? 2 * Math.ceil(side / (2 * wanted)) : 2);
    this.spacingX = tiles.exist ? divide(tileWidth) : wanted;
    this.spacingY = tiles.exist ? divide(tileHeight) : wanted;
    return fitsTile;
  }

  /** Lays the nodes over the level and its rim, with one at the centre of the first tile. */
  private cover({ x, y, halfWidth, halfDepth }: Bounds): void {
    const { spacingX, spacingY, sweep } = this;
    const { tiles } = this.level;
    const anchorX = tiles.exist ? tiles.layout.x + tiles.layout.tileWidth / 2 : x;
    const anchorY = tiles.exist ? tiles.layout.y + tiles.layout.tileHeight / 2 : y;
    const reachX = halfWidth + sweep.radius + sweep.halfWidth;
    const reachY = halfDepth + sweep.radius + sweep.halfDepth;
    this.firstColumn = Math.ceil((x - reachX - anchorX) / spacingX) - RIM;
    this.firstRow = Math.ceil((y - reachY - anchorY) / spacingY) - RIM;
    this.originX = anchorX + this.firstColumn * spacingX;
    this.originY = anchorY + this.firstRow * spacingY;
    this.columns = Math.floor((2 * reachX) / spacingX) + 2 * RIM + 1;
    this.rows = Math.floor((2 * reachY) / spacingY) + 2 * RIM + 1;
  }
}
