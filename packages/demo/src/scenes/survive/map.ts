import type { Combat, Point } from 'fusillade';

/** The top left quarter, up to and including the middle row and column. Every door is wide enough for the boss. */
const QUARTER = [
  '################',
  '#.......#.......',
  '#.......#.......',
  '#...............',
  '#...#.......#...',
  '#...............',
  '#.......#.......',
  '#.......#.......',
  '###...#######...',
  '#.......#.......',
  '#.......#.......',
  '#.......#.......',
  '#...#...#...#...',
  '#...............',
  '#...............',
  '#...............',
];

const mirrored = <Item>(half: Item[]) => [...half, ...half.slice(0, -1).reverse()];
const ROWS = mirrored(QUARTER).map((row) => mirrored([...row]).map((mark) => Number(mark === '#')));

export const TILE_SIZE = 48;
/** The map is a square about the origin. */
export const HALF_WIDTH = (ROWS.length * TILE_SIZE) / 2;

const centreOf = (index: number) => (index + 0.5) * TILE_SIZE - HALF_WIDTH;
const tilesOf = (wanted: number): Point[] =>
  ROWS.flatMap((tiles, row) =>
    tiles.flatMap((tile, column) => (tile === wanted ? { x: centreOf(column), y: centreOf(row) } : [])),
  );

/** The centres of tiles, from the top down. */
export const FLOORS = tilesOf(0);
export const WALLS = tilesOf(1);

export function addMap(combat: Combat): void {
  combat.setTiles({ data: ROWS, tileSize: TILE_SIZE, x: -HALF_WIDTH, y: -HALF_WIDTH });
}
