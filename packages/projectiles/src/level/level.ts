import type { Core } from '@fusillade/ecs-core';
import { type Solid, Sweep } from '../collision/sweep.ts';
import type { Batch, PathKind } from '../paths/path.ts';
import { Liquids } from './liquids.ts';
import { Terrain } from './terrain.ts';
import { TerrainSolid } from './terrain-solid.ts';
import { Tiles } from './tiles.ts';
import { Walls } from './walls.ts';

/** Everything that stands still: walls, boxes, tiles, the ground and liquids. */
export class Level implements Solid {
  readonly size = Infinity;
  readonly walls: Walls;
  readonly tiles: Tiles;
  readonly terrain: Terrain;
  readonly ground: TerrainSolid;
  readonly liquids: Liquids;
  /** For any caller's one-off question. */
  readonly sweep = new Sweep();

  constructor(core: Core) {
    this.walls = new Walls(core);
    this.tiles = new Tiles(core);
    this.terrain = new Terrain(core);
    this.ground = new TerrainSolid(this.terrain);
    this.liquids = new Liquids(core);
  }

  /** Whether there is nothing but the flat ground. */
  get isEmpty(): boolean {
    return this.walls.rows.size === 0 && !this.tiles.exist && !this.terrain.exists;
  }

  /** The reach of the discs that will probe it. */
  setMargin(margin: number): void {
    this.walls.index.setMargin(margin);
    this.liquids.index.setMargin(margin);
    this.ground.setMargin(margin);
  }

  /** Flags the shots that may meet something this tick. */
  probe(batch: Batch, path: PathKind): void {
    const { walls, tiles, liquids } = this;
    if (walls.rows.size > 0) walls.index.current().probe(batch);
    if (tiles.exist) tiles.probe(batch);
    if (path.drops && liquids.rows.size > 0) liquids.index.current().probe(batch);
  }

  /** Finds the first obstacle that a sweep moves into. */
  meets(sweep: Sweep): boolean {
    const { walls, tiles } = this;
    sweep.fraction = Infinity;
    if (!sweep.passesWalls && walls.rows.size > 0) walls.shorten(sweep);
    if (!sweep.passesWalls && tiles.exist) tiles.shorten(sweep);
    if (sweep.meetsGround) this.ground.shorten(sweep);
    return sweep.fraction <= 1;
  }
}
