export type { Cover } from './cover.ts';
export type { GroundSnap } from './ground-snap.ts';
export { Level } from './level.ts';
export type { LevelWatcher } from './level-watcher.ts';
export type { Liquids } from './liquids.ts';
export { GROUND, LIQUID, type Solid, Sweep, WALL } from './sweep.ts';
export { Crater, type Terrain } from './terrain.ts';
export { EMPTY_TILE, ONE_WAY_TILE, SOLID_TILE, TILE_DIRECTIONS, type Tiles } from './tiles.ts';
