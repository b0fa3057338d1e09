import { type Clock, lowestBit, type Occupancy, ROUNDER } from '@fusillade/ecs-core';
import type { Shots } from '../shots/shots.ts';
import type { Chunk } from './chunk.ts';

/**
 * Picks the moved shots that are near something on a map, or reach too far for one look to tell, and
 * returns how many. It asks each question of a whole word, since the processor overlaps many turns of a short loop.
 */
export function shortlist(chunk: Chunk, shots: Shots, map: Occupancy, { tickSeconds }: Clock): number {
  const { standIn, topSpeed } = chunk.blocks.columns;
  const { shot: list, pixel: pixels } = chunk.picked.columns;
  let count = 0;
  for (let word = 0; word < chunk.words; word++) {
    const base = chunk.first + 32 * word;
    const colliding = chunk.colliding(word);
    if (colliding === 0) continue;
    // A block is eight words. If its fastest alike shot stays within the margin, they all do.
    const areShort =
      (colliding & ~shots.alike.word(base)) === 0 &&
      topSpeed[word >> 3] * tickSeconds < 2 * (map.margin - shots.Swept.radius[standIn[word >> 3]]);
    const beyond = areShort && !map.hasOutsized ? 0 : beyondMap(shots, base, colliding, map);
    const rows = 32 - Math.clz32(colliding);
    // This word's pixels are staged in the output, after the shots listed so far. No write passes an unread one.
    const from = count;
    const onMap = lookUp(shots, base, rows, map, pixels, from);
    for (let rest = (onMap | beyond) & colliding; rest !== 0; rest &= rest - 1) {
      const bit = lowestBit(rest);
      list[count] = base + bit;
      pixels[count++] = pixels[from + bit] | -((beyond >>> bit) & 1);
    }
  }
  return count;
}

/** Writes the pixels of so many rows from `base` to `pixels` at `from`, and returns the map's bit for each. */
function lookUp(
  shots: Shots,
  base: number,
  rows: number,
  map: Occupancy,
  pixels: Int32Array,
  from: number,
): number {
  const { x, y } = shots.Position;
  const { x: previousX, y: previousY } = shots.PreviousPosition;
  const { bits } = map.table.columns;
  const { mask, shift } = map;
  // A shot's pixel is at the middle of its flight, which is half the sum of the ends.
  const perSum = map.perLength * 0.5;
  const rounder = ROUNDER;
  let onMap = 0;
  for (let bit = 0; bit < rows; bit++) {
    const shot = base | bit;
    const column = ((x[shot] + previousX[shot]) * perSum + rounder) & mask;
    const pixel = column | ((((y[shot] + previousY[shot]) * perSum + rounder) & mask) << shift);
    pixels[from + bit] = pixel;
    onMap |= ((bits[pixel >> 5] >> pixel) & 1) << bit;
  }
  return onMap;
}

/** Of some shots in a word, those that reach beyond the margin, or whose middle is in the outsized box. */
function beyondMap(shots: Shots, base: number, among: number, { margin, outsized }: Occupancy): number {
  const { x, y } = shots.Position;
  const { x: previousX, y: previousY } = shots.PreviousPosition;
  const { radius } = shots.Swept;
  const { left, right, top, bottom } = outsized;
  let beyond = 0;
  for (let rest = among; rest !== 0; rest &= rest - 1) {
    const shot = base + lowestBit(rest);
    const longest = 2 * (margin - radius[shot]);
    const midX = (x[shot] + previousX[shot]) * 0.5;
    const midY = (y[shot] + previousY[shot]) * 0.5;
    const isFast =
      Math.abs(x[shot] - previousX[shot]) > longest || Math.abs(y[shot] - previousY[shot]) > longest;
    if (isFast || (midX >= left && midX <= right && midY >= top && midY <= bottom)) beyond |= rest & -rest;
  }
  return beyond;
}
