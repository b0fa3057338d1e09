import { type Bodies, MAX_LENGTH } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { Clearance } from './lattice.ts';

/** Sizes are rounded up to one of this many steps between each power of two and the next. */
const STEPS = 8;

/** A body's footprint, rounded up so that chasers of about one size share a field. */
export class RoundedFootprint implements Clearance {
  radius = 0;
  halfWidth = 0;
  halfDepth = 0;
  avoidsBlockers = false;

  fit({ Body }: Bodies, actor: number, { tiles, hasOnlyTiles }: Level, avoidsBlockers: boolean): this {
    const { tileWidth, tileHeight } = tiles.layout;
    const unit = tiles.exist ? Math.min(tileWidth, tileHeight) / 2 : 1;
    const reach = Body.radius[actor] + Math.max(Body.halfWidth[actor], Body.halfDepth[actor]);
    // Among tiles alone, all that fit in one can go the same ways.
    const isSmall = hasOnlyTiles && !avoidsBlockers && reach <= unit;
    this.avoidsBlockers = avoidsBlockers;
    this.radius = isSmall ? 0 : roundUp(Body.radius[actor], unit);
    this.halfWidth = isSmall ? 0 : roundUp(Body.halfWidth[actor], unit);
    this.halfDepth = isSmall ? 0 : roundUp(Body.halfDepth[actor], unit);
    return this;
  }
}

function roundUp(size: number, unit: number): number {
  if (!(size > 0 && size <= MAX_LENGTH)) return 0;
  let octave = unit;
  while (octave > size) octave /= 2;
  while (octave * 2 <= size) octave *= 2;
  return (Math.ceil((size / octave) * STEPS) * octave) / STEPS;
}
