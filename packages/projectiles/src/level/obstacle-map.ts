import { type Bounds, Occupancy } from '@fusillade/ecs-core';
import type { Tiles } from './tiles.ts';
import type { Walls } from './walls.ts';

/** Cells across a tile map that still leave it small enough for the cache. */
const WIDEST = 2000;
/** It is never built again sooner than after this many changes. */
const LEAST_PATIENCE = 64;

/**
 * Where a shot may be near a wall or a solid tile. It takes in additions one by one, leaves removed
 * things in, and is built again, when next needed, after enough changes.
 */
export class ObstacleMap {
  /** Whether there are shots enough for it to be worth filling in. */
  isBusy = false;
  private readonly occupancy = new Occupancy();
  private readonly everywhere = new Occupancy();
  /** Changes left. Below 0, the map is stale. */
  private patience = -1;
  private readonly level: { walls: Walls; tiles: Tiles };

  constructor(level: { walls: Walls; tiles: Tiles }) {
    this.level = level;
    this.everywhere.margin = Infinity;
  }

  /** The reach of the shots that will look at it. */
  setMargin(margin: number): void {
    const { occupancy } = this;
    if (margin <= occupancy.margin && margin >= occupancy.margin / 4) return;
    occupancy.margin = margin * 1.1;
    this.invalidate();
  }

  addedWall(wall: number): void {
    if (this.changed()) this.level.walls.stamp(wall, this.occupancy);
  }

  addedTile(bounds: Bounds): void {
    if (this.changed()) this.occupancy.stamp(bounds);
  }

  /** False if the map is now stale. */
  changed(): boolean {
    if (this.patience >= 0) this.patience--;
    return this.patience >= 0;
  }

  invalidate(): void {
    this.patience = -1;
  }

  current(): Occupancy {
    if (!this.isBusy || this.occupancy.margin === 0) return this.everywhere;
    if (this.patience < 0) this.rebuild();
    return this.occupancy.outsized.exists ? this.everywhere : this.occupancy;
  }

  private rebuild(): void {
    const { occupancy } = this;
    const { walls, tiles } = this.level;
    const { columns, rows, tileWidth, tileHeight } = tiles.layout;
    const tilesAcross = Math.max(columns * tileWidth, rows * tileHeight);
    const across = Math.max(tilesAcross, walls.measureSpread()) + 4 * occupancy.margin;
    occupancy.perLength = 1 / Math.max(occupancy.margin / 2, tilesAcross / WIDEST);
    occupancy.reset(Math.ceil(Math.min(WIDEST, across * occupancy.perLength)));
    for (let wall = walls.rows.next(0); wall >= 0; wall = walls.rows.next(wall + 1))
      walls.stamp(wall, occupancy);
    tiles.stamp(occupancy);
    this.patience = LEAST_PATIENCE + walls.rows.size + columns + rows;
  }
}
