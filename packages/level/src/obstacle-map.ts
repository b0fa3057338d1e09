import { Occupancy } from '@fusillade/ecs-core';

/** Pixels across a level that still leave its map small enough for the cache. */
const WIDEST = 2000;
/** It is never built again sooner than after this many changes. */
const LEAST_PATIENCE = 64;

/** Walls, or tiles. */
export interface Obstacles {
  /** The side of a square that holds them all. */
  measureSpread(): number;
  /** Stamps them all, and returns about how much work that was. */
  stampAll(occupancy: Occupancy): number;
}

/**
 * Where a shot may be near a wall or a solid tile. It takes in additions one by one, leaves removed
 * things in, and is built again, when next needed, after enough changes.
 */
export class ObstacleMap {
  readonly occupancy = new Occupancy();
  /** Changes left. Below 0, the map is stale. */
  private patience = -1;

  /** The reach of the shots that will look at it. */
  setMargin(margin: number): void {
    const { occupancy } = this;
    if (margin <= occupancy.margin && margin >= occupancy.margin / 4) return;
    occupancy.margin = margin * 1.1;
    this.invalidate();
  }

  /** Counts a change. True if the map is still in use, so that the caller must stamp what it has added. */
  changed(): boolean {
    if (this.patience >= 0) this.patience--;
    return this.patience >= 0;
  }

  invalidate(): void {
    this.patience = -1;
  }

  refresh(walls: Obstacles, tiles: Obstacles): void {
    if (this.patience >= 0) return;
    const { occupancy } = this;
    const tilesAcross = tiles.measureSpread();
    const across = Math.max(tilesAcross, walls.measureSpread()) + 4 * occupancy.margin;
    occupancy.perLength = 1 / (Math.max(occupancy.margin / 2, tilesAcross / WIDEST) || across / WIDEST || 1);
    occupancy.reset(Math.ceil(Math.min(WIDEST, across * occupancy.perLength)));
    this.patience = LEAST_PATIENCE + walls.stampAll(occupancy) + tiles.stampAll(occupancy);
  }
}
