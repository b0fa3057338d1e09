import { Occupancy } from '@fusillade/ecs-core';

/** Keeps the bitmap small enough for the CPU cache. */
const MAX_PIXELS_ACROSS = 2000;
const MIN_CHANGES_PER_REBUILD = 64;

/** Walls, or tiles. */
export interface Obstacles {
  /** The side of a square that holds them all. */
  measureSpread(): number;
  /** Draws them all into the bitmap, and returns about how much work that was. */
  stampAll(occupancy: Occupancy): number;
}

/**
 * Where a shot may be near a wall or a solid tile. It takes in additions one by one, leaves removed
 * things in, and is built again, when next needed, after enough changes.
 */
export class ObstacleMap {
  readonly occupancy = new Occupancy();
  /** Until the next rebuild. Below 0, the map is stale. */
  private changesLeft = -1;

  /** Sets the largest radius that will be tested against the map. */
  setMargin(margin: number): void {
    const { occupancy } = this;
    if (margin <= occupancy.margin && margin >= occupancy.margin / 4) return;
    occupancy.margin = margin * 1.1;
    this.invalidate();
  }

  /** Counts a change. True if the map is still in use, so that the caller must stamp what it has added. */
  changed(): boolean {
    if (this.changesLeft >= 0) this.changesLeft--;
    return this.changesLeft >= 0;
  }

  invalidate(): void {
    this.changesLeft = -1;
  }

  refresh(walls: Obstacles, tiles: Obstacles): void {
    if (this.changesLeft >= 0) return;
    const { occupancy } = this;
    const tilesAcross = tiles.measureSpread();
    const across = Math.max(tilesAcross, walls.measureSpread()) + 4 * occupancy.margin;
    occupancy.perLength =
      1 /
      (Math.max(occupancy.margin / 2, tilesAcross / MAX_PIXELS_ACROSS) || across / MAX_PIXELS_ACROSS || 1);
    occupancy.reset(Math.ceil(Math.min(MAX_PIXELS_ACROSS, across * occupancy.perLength)));
    this.changesLeft = MIN_CHANGES_PER_REBUILD + walls.stampAll(occupancy) + tiles.stampAll(occupancy);
  }
}
