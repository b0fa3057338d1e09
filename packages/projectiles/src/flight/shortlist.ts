import { BLOCK_SIZE, lowestBit, type Occupancy } from '@fusillade/ecs-core';
import type { Batch } from '../paths/path.ts';
import type { ShotPool } from '../pool.ts';
import type { Projectiles } from '../projectiles.ts';

// The engine's hottest loops. Each takes one look at the occupancy maps for a shot, at the middle of its
// flight this tick. Neither has a branch that depends on the shot, since no such branch can be predicted.

/** Cuts a moved batch down to the shots that are flagged, near something, or too long for one look to tell. */
export function shortlist(
  projectiles: Projectiles,
  batch: Batch,
  pool: ShotPool,
  obstacles?: Occupancy,
): void {
  const { shots, near, count } = batch;
  const { core, index, Projectile, Flight } = projectiles;
  const { x, y } = core.entities.Position;
  const { x: previousX, y: previousY } = core.entities.PreviousPosition;
  const { radius } = Projectile;
  const { bend } = Flight;
  const { isCurved } = pool;
  const { bits, shift, mask, perLength, outsized } = index.occupancy;
  const margin = Math.min(index.occupancy.margin, (obstacles ?? index.occupancy).margin);
  const { exists: hasOutsized, left, right, top, bottom } = outsized;
  const {
    bits: levelBits,
    shift: levelShift,
    mask: levelMask,
    perLength: levelPerLength,
  } = obstacles ?? index.occupancy;
  const sagPerBend = (core.clock.tickSeconds * core.clock.tickSeconds) / 8;
  let listed = 0;
  for (let i = 0; i < count; i++) {
    const shot = shots[i];
    const toX = x[shot];
    const toY = y[shot];
    const midX = (previousX[shot] + toX) * 0.5;
    const midY = (previousY[shot] + toY) * 0.5;
    const spare = margin - (isCurved ? radius[shot] + bend[shot] * sagPerBend : radius[shot]);
    const flag = near[i];
    let isNear = +(Math.abs(toX - midX) > spare) | +(Math.abs(toY - midY) > spare) | +(flag !== 0);
    const cell = ((midX * perLength) & mask) | (((midY * perLength) & mask) << shift);
    isNear |= bits[cell >> 5] >> cell;
    if (hasOutsized) isNear |= +(midX >= left) & +(midX <= right) & +(midY >= top) & +(midY <= bottom);
    if (obstacles !== undefined) {
      const cell =
        ((midX * levelPerLength) & levelMask) | (((midY * levelPerLength) & levelMask) << levelShift);
      isNear |= levelBits[cell >> 5] >> cell;
    }
    shots[listed] = shot;
    near[listed] = flag;
    listed += isNear & 1;
  }
  batch.count = listed;
}

/**
 * For straight, level shots at a steady speed, all within the margin: moves a block as `straight.move`
 * would, and adds to the batch the shots that are near something. In one pass, it reads half as many values.
 */
export function moveAndShortlist(
  projectiles: Projectiles,
  block: number,
  batch: Batch,
  obstacles?: Occupancy,
): void {
  const { core, index, flying, Flight } = projectiles;
  const { originX, originY, headingX, headingY, speed, since } = Flight;
  const { x, y } = core.entities.Position;
  const { bits, shift, mask, perLength } = index.occupancy;
  const {
    bits: levelBits,
    shift: levelShift,
    mask: levelMask,
    perLength: levelPerLength,
  } = obstacles ?? index.occupancy;
  const { tickEnd, tickSeconds } = core.clock;
  const halfTick = tickSeconds / 2;
  for (let base = block * BLOCK_SIZE; base < (block + 1) * BLOCK_SIZE; base += 32) {
    let nearby = 0;
    for (let rest = flying.word(base); rest !== 0; rest &= rest - 1) {
      const bit = lowestBit(rest);
      const shot = base | bit;
      const pace = speed[shot];
      const forward = pace * (tickEnd - since[shot]);
      const back = pace * halfTick;
      const alongX = headingX[shot];
      const alongY = headingY[shot];
      const toX = originX[shot] + alongX * forward;
      const toY = originY[shot] + alongY * forward;
      x[shot] = toX;
      y[shot] = toY;
      const midX = toX - alongX * back;
      const midY = toY - alongY * back;
      const cell = ((midX * perLength) & mask) | (((midY * perLength) & mask) << shift);
      let isNear = bits[cell >> 5] >> cell;
      if (obstacles !== undefined) {
        const cell =
          ((midX * levelPerLength) & levelMask) | (((midY * levelPerLength) & levelMask) << levelShift);
        isNear |= levelBits[cell >> 5] >> cell;
      }
      nearby |= (isNear & 1) << bit;
    }
    for (; nearby !== 0; nearby &= nearby - 1) batch.shots[batch.count++] = base | lowestBit(nearby);
  }
}
