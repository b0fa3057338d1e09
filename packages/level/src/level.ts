import type { Bounds, Capsule, Core, Occupancy, Vector } from '@fusillade/ecs-core';
import { Cover } from './cover.ts';
import { GroundSnap } from './ground-snap.ts';
import type { LevelWatcher } from './level-watcher.ts';
import { Liquids } from './liquids.ts';
import { ObstacleMap } from './obstacle-map.ts';
import { type Solid, Sweep } from './sweep.ts';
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
  readonly groundSnap: GroundSnap;
  readonly cover: Cover;
  /** Scratch for a single query. The next caller overwrites it. */
  readonly sweep = new Sweep();
  readonly watchers: LevelWatcher[] = [];
  private readonly map = new ObstacleMap();

  constructor(core: Core) {
    this.walls = new Walls(core, this.map, this.watchers);
    this.tiles = new Tiles(core, this.map, this.watchers);
    this.terrain = new Terrain(core);
    this.ground = new TerrainSolid(this.terrain);
    this.liquids = new Liquids(core);
    this.groundSnap = new GroundSnap(core, this.terrain);
    this.cover = new Cover(this, core.bodies);
    core.store.afterRestore(() => this.map.invalidate(), 'Wall', 'Tiles', 'SolidTile', 'OneWayTile');
  }

  /** Whether there is nothing but the flat ground. */
  get isEmpty(): boolean {
    return !this.hasObstacles && !this.terrain.exists;
  }

  get hasObstacles(): boolean {
    return this.walls.rows.size > 0 || this.tiles.exist;
  }

  /** Whether every obstacle is a solid tile. */
  get hasOnlyTiles(): boolean {
    return this.walls.rows.size === 0 && !this.tiles.hasOneWay;
  }

  /** The ground near walls and solid tiles, as of the last `mapObstacles`. */
  get occupancy(): Occupancy {
    return this.map.occupancy;
  }

  mapObstacles(): void {
    this.map.refresh(this.walls, this.tiles);
  }

  /** Sets the largest radius of the discs that will be tested against `occupancy`. */
  setMargin(margin: number): void {
    this.walls.index.setMargin(margin);
    this.liquids.index.setMargin(margin);
    this.ground.peaks.setMargin(margin);
    this.map.setMargin(margin);
  }

  /** Whether a capsule may meet a wall or a tile. */
  probe(capsule: Capsule): boolean {
    const { walls, tiles } = this;
    return (
      (tiles.exist && tiles.probe(capsule)) || (walls.rows.size > 0 && walls.index.current().probe(capsule))
    );
  }

  /** Whether a sweep's footprint, where it starts, is in a wall or a tile by more than rounding. */
  overlaps(sweep: Sweep): boolean {
    const { walls, tiles } = this;
    sweep.end.copy(sweep.start);
    return (tiles.exist && tiles.overlaps(sweep)) || (walls.rows.size > 0 && walls.overlaps(sweep));
  }

  /** The box round the walls and the tile map, of which there must be some. */
  enclose(bounds: Bounds): Bounds {
    const edges = { ...this.walls.edges };
    const { x, y, columns, rows, tileWidth, tileHeight } = this.tiles.layout;
    if (this.tiles.exist) {
      edges.left = Math.min(edges.left, x);
      edges.right = Math.max(edges.right, x + columns * tileWidth);
      edges.top = Math.min(edges.top, y);
      edges.bottom = Math.max(edges.bottom, y + rows * tileHeight);
    }
    bounds.x = (edges.left + edges.right) / 2;
    bounds.y = (edges.top + edges.bottom) / 2;
    bounds.halfWidth = (edges.right - edges.left) / 2;
    bounds.halfDepth = (edges.bottom - edges.top) / 2;
    bounds.radius = 0;
    return bounds;
  }

  /** Brings a place straight down to a height, or to the top of a box or a tile on the way. Inside one there is no top to meet. */
  lower(place: Vector, height: number): Vector {
    const sweep = this.sweep.reset();
    sweep.start.copy(place);
    place.z = height;
    if (height >= sweep.start.z || this.overlaps(sweep)) return place;
    sweep.end.copy(place);
    if (this.meets(sweep)) sweep.contactPoint(place);
    return place;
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
