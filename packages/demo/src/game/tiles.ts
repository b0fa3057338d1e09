import type { Combat } from 'fusillade';

/** A rectangle of tiles that are not empty, by its centre. */
export interface TileBlock {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly depth: number;
  readonly height: number;
}

/** The tile map's walls. Each run along a row is one block, since a map has far too many tiles to take singly. */
export function tileBlocks(combat: Combat): TileBlock[] {
  const map = combat.getTiles();
  if (!map) return [];
  const { data, width: columns, height: rows, tileWidth, tileHeight: depth, wallHeight: height } = map;
  const blocks: TileBlock[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const first = column;
      while (column < columns && data[row * columns + column] > 0) column++;
      if (column === first) continue;
      const [x, y] = [map.x + ((first + column) / 2) * tileWidth, map.y + (row + 0.5) * depth];
      blocks.push({ x, y, width: (column - first) * tileWidth, depth, height });
    }
  }
  return blocks;
}
