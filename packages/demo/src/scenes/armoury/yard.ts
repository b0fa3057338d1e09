import type { Combat } from 'fusillade';

/** A box that stands on the ground. */
export interface Block {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly height: number;
}

export const YARD: Block = { left: 0, top: 0, right: 760, bottom: 640, height: 0 };
export const WALL: Block = { left: 170, top: 220, right: 194, bottom: 440, height: 22 };
export const CLIFF: Block = { left: 490, top: 0, right: 760, bottom: 190, height: 48 };
export const OBSTACLES = [WALL, CLIFF];

export function heightAt(x: number, y: number): number {
  const under = OBSTACLES.find(
    ({ left, top, right, bottom }) => x > left && x < right && y > top && y < bottom,
  );
  return under?.height ?? 0;
}

/** Gives the yard and each obstacle their four sides, which stop level shots, beams and pushes. */
export function addWalls(combat: Combat): void {
  for (const { left, top, right, bottom, height } of [{ ...YARD, height: undefined }, ...OBSTACLES]) {
    for (const x of [left, right]) combat.addWall({ x1: x, y1: top, x2: x, y2: bottom, height });
    for (const y of [top, bottom]) combat.addWall({ x1: left, y1: y, x2: right, y2: y, height });
  }
}
