import type { Capsule, Core } from '@fusillade/ecs-core';
import { type Solid, Sweep } from '../collision/sweep.ts';
import type { PathKind } from '../paths/path.ts';
import { Cover } from './cover.ts';
import { Liquids } from './liquids.ts';
import { ObstacleMap } from './obstacle-map.ts';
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
  readonly map: ObstacleMap = new ObstacleMap(this);
  /** For any caller's one-off question. */
  readonly sweep = new Sweep();
  readonly cover: Cover;

  constructor(core: Core) {
    this.walls = new Walls(core, this.map);
    this.tiles = new Tiles(core, this.map);
    this.terrain = new Terrain(core);
    this.ground = new TerrainSolid(this.terrain);
    this.liquids = new Liquids(core);
    this.cover = new Cover(this, core.bodies);
    core.store.afterRestore(() => this.map.invalidate(), 'Wall', 'Tiles', 'SolidTile');
  }

  /** Whether there is nothing but the flat ground. */
  get isEmpty(): boolean {
    return !this.hasObstacles && !this.terrain.exists;
  }

  get hasObstacles(): boolean {
    return this.walls.rows.size > 0 || this.tiles.exist;
  }

  /** The reach of the discs that will probe it. */
  setMargin(margin: number): void {
    this.walls.index.setMargin(margin);
    this.liquids.index.setMargin(margin);
    this.ground.peaks.setMargin(margin);
    this.map.setMargin(margin);
  }

  /** Whether a shot may meet a wall, a tile or a liquid. */
  probe(capsule: Capsule, path: PathKind): boolean {
    const { walls, tiles, liquids } = this;
    if (tiles.exist && tiles.probe(capsule)) return true;
    if (walls.rows.size > 0 && walls.index.current().probe(capsule)) return true;
    return path.drops && liquids.rows.size > 0 && liquids.index.current().probe(capsule);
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
