import { isPlainObject, MAX_LENGTH } from '@fusillade/ecs-core';
import { ONE_WAY_TILE, SOLID_TILE, TILE_DIRECTIONS } from '@fusillade/level';
import { Arguments, type Point } from '../arguments.ts';
import type { Engine } from '../engine.ts';
import { type GridInput, MOST_CELLS, readGrid } from './grid-input.ts';

type Needs = Pick<Engine, 'level' | 'projectiles' | 'guard'>;

/** A Tiled layer, or Phaser's rows, with a tile size. Tile (0, 0) has its low corner at (x, y). */
export interface TileOptions {
  /** Tile numbers: rows of them, or one run with a `width`. */
  readonly data: GridInput;
  /** In tiles. */
  readonly width?: number;
  readonly height?: number;
  /** For square tiles. Otherwise give `tileWidth` and `tileHeight`. */
  readonly tileSize?: number;
  readonly tileWidth?: number;
  readonly tileHeight?: number;
  readonly x?: number;
  readonly y?: number;
  /** The numbers that stop shots. If left out, all but the map's empty one: 0 as in Tiled, or −1 as in Phaser. */
  readonly solid?: readonly number[];
  /** By tile number: the direction, along x or y, in which such tiles let things through. */
  readonly oneWay?: Readonly<Record<number, Point>>;
  /** The z of the solid tiles' tops. No limit if left out. */
  readonly wallHeight?: number;
}

export interface TileMapState {
  x: number;
  y: number;
  width: number;
  height: number;
  tileWidth: number;
  tileHeight: number;
  wallHeight: number;
  /** Row after row: 1 for a solid tile, 0 for an empty one, and more for a one-way one. */
  data: Uint8Array;
  /** The direction of each number in `data` above 1. */
  oneWay: Record<number, Point>;
}

export interface TileApi {
  /** Replaces the tile map, or with `null` removes it. Beyond its edge all is empty. */
  setTiles(options: TileOptions | null): void;
  /** A direction makes it one-way. Shots that are stuck in a tile fall when it is emptied. */
  setTile(column: number, row: number, solid: boolean | { readonly oneWay: Point }): void;
  /** False for a one-way tile. */
  isTileSolid(column: number, row: number): boolean;
  /** A copy of the map, which `setTiles` accepts. */
  getTiles(): TileMapState | undefined;
}

/** Tiled keeps a tile's flips in the bits above this. */
const TILE_NUMBERS = 0x10000000;
const SMALLEST_TILE = 1e-6;
const KEYS = [
  'data',
  'width',
  'height',
  'tileSize',
  'tileWidth',
  'tileHeight',
  'x',
  'y',
  'solid',
  'oneWay',
  'wallHeight',
];

export function tileApi({ level, projectiles, guard }: Needs): TileApi {
  const { supports } = projectiles;
  const { tiles } = level;
  const setting = new Arguments('setTiles', KEYS);
  const changing = new Arguments('setTile');
  const asking = new Arguments('isTileSolid');

  return {
    setTiles(options) {
      guard.requireIdle();
      if (options === null) tiles.set();
      else tiles.set(...readTiles(setting, options));
      supports.recheckWithin();
      guard.settle();
    },

    setTile(column, row, solid) {
      guard.requireIdle();
      if (!tiles.exist) changing.refuse('the tile map', undefined, 'set first, with setTiles');
      changing.integer('the column', column, 0, tiles.layout.columns - 1);
      changing.integer('the row', row, 0, tiles.layout.rows - 1);
      const kind = isPlainObject(solid)
        ? oneWayKind(changing, 'oneWay', changing.group('tile', solid, ['oneWay']).oneWay)
        : +changing.boolean('solid', solid);
      const bounds = tiles.setTile(column, row, kind);
      if (kind !== SOLID_TILE) supports.recheckWithin(bounds);
      guard.settle();
    },

    isTileSolid: (column, row) =>
      tiles.isSolid(
        asking.integer('the column', column, -1e9, 1e9),
        asking.integer('the row', row, -1e9, 1e9),
      ),

    getTiles() {
      if (!tiles.exist) return undefined;
      const { x, y, columns, rows, tileWidth, tileHeight, top } = tiles.layout;
      const data = new Uint8Array(columns * rows).map((_, i) =>
        tiles.kindOf(i % columns, Math.floor(i / columns)),
      );
      const used = TILE_DIRECTIONS.map((along, i) => [ONE_WAY_TILE + i, { ...along }] as const).filter(
        ([kind]) => data.includes(kind),
      );
      return {
        x,
        y,
        width: columns,
        height: rows,
        tileWidth,
        tileHeight,
        wallHeight: top,
        data,
        oneWay: Object.fromEntries(used),
      };
    },
  };
}

function readTiles(check: Arguments, options: TileOptions) {
  const {
    data,
    width,
    height,
    tileSize,
    tileWidth,
    tileHeight,
    x = 0,
    y = 0,
    solid,
    oneWay = {},
    wallHeight,
  } = check.options(options);
  const side = (name: string, value: number | undefined) =>
    check.number(
      value === undefined ? 'tileSize' : name,
      value ?? tileSize,
      SMALLEST_TILE,
      MAX_LENGTH / MOST_CELLS,
    );
  const frame = {
    x: check.coordinate('x', x),
    y: check.coordinate('y', y),
    tileWidth: side('tileWidth', tileWidth),
    tileHeight: side('tileHeight', tileHeight),
    top: check.limit('wallHeight', wallHeight),
  };
  if (width !== undefined || typeof data?.[0] === 'number') check.integer('width', width, 1, MOST_CELLS);
  const { columns, rows, cells } = readGrid(check, 'data', data, width, (value, name) =>
    Number.isInteger(value) && (value as number) >= -1
      ? (value as number) % TILE_NUMBERS
      : check.refuse(name(), value, 'a tile number'),
  );
  if (height !== undefined && height !== rows) check.refuse('height', height, `the number of rows, ${rows}`);
  if (solid !== undefined && !(Array.isArray(solid) && solid.every(Number.isInteger))) {
    check.refuse('solid', solid, 'a list of tile numbers');
  }
  if (solid === undefined && cells.includes(-1) && cells.includes(0)) {
    check.refuse('solid', solid, 'given, since the map has both −1 and 0, and 0 could be a tile or empty');
  }
  const solids = new Set(solid);
  const isSolid = (index: number) => (solid ? solids.has(cells[index]) : cells[index] > 0);
  const kinds = new Map(
    Object.entries(check.object('oneWay', oneWay)).map(([tile, direction]) => {
      if (!/^\d+$/.test(tile))
        check.refuse('oneWay', oneWay, 'directions by tile number, such as { 2: { x: 0, y: -1 } }');
      return [Number(tile), oneWayKind(check, `oneWay[${tile}]`, direction)];
    }),
  );
  return [
    { ...frame, columns, rows },
    (index: number) => kinds.get(cells[index]) ?? +isSolid(index),
  ] as const;
}

function oneWayKind(check: Arguments, name: string, direction: Point): number {
  const { x, y } = check.direction(name, direction);
  const index = TILE_DIRECTIONS.findIndex((along) => along.x === x && along.y === y);
  return index < 0 ? check.refuse(name, direction, 'along x or along y') : ONE_WAY_TILE + index;
}
