import { ints, Table } from '@fusillade/ecs-core';
import { MOST_LOOKS } from './constants.ts';
import type { DiscCells } from './disc-cells.ts';
import type { Discs } from './discs.ts';
import type { SeparationKernels } from './kernels.ts';

/** The pairs of solid bodies that may touch at the end of the tick. */
export class Neighbours {
  /** Each is two discs. */
  readonly pairs = new Table({ first: ints(), second: ints() });
  count = 0;

  find(cells: DiscCells, discs: Discs, kernels: SeparationKernels): void {
    this.count = 0;
    for (let disc = 0; disc < cells.count; ) {
      this.pairs.reserve(this.count + 4 * cells.count + 2 * MOST_LOOKS);
      disc = this.pairByKernel(disc, cells, kernels) ?? this.pairUsual(disc, cells, discs);
    }
    for (let disc = 0; cells.hasLarge && disc < cells.count; disc++)
      if (discs.reach[disc] > cells.usualReach) this.pairLarge(disc, cells, discs);
  }

  /** The same as `pairUsual`, or undefined if there are no kernels. */
  private pairByKernel(firstDisc: number, cells: DiscCells, kernels: SeparationKernels): number | undefined {
    const loops = kernels.link();
    if (!loops) return undefined;
    const { usualReach, count } = kernels.scalars;
    usualReach[0] = cells.usualReach;
    const room = this.pairs.capacity - 2 * MOST_LOOKS;
    const reached = loops.pairUsual(firstDisc, cells.count, cells.stride, this.count, room);
    this.count = count[0];
    return reached;
  }

  /**
   * Each usual disc looks at two runs: the rest of its cell with the next, and the three cells below those.
   * Returns the disc at which there was no more room for pairs.
   */
  private pairUsual(firstDisc: number, cells: DiscCells, { x, y, reach, cell }: Discs): number {
    const { first, second } = this.pairs.columns;
    const { start } = cells.cells.columns;
    const { count: discs, stride, usualReach } = cells;
    const room = first.length - 2 * MOST_LOOKS;
    let { count } = this;
    let a = firstDisc;
    for (; a < discs && count <= room; a++) {
      const centreX = x[a];
      const centreY = y[a];
      const ownReach = reach[a];
      if (ownReach > usualReach) continue;
      const beside = Math.min(start[cell[a] + 2] - a - 1, MOST_LOOKS);
      const runStart = start[cell[a] + stride - 1];
      const runLength = start[cell[a] + stride + 2] - runStart;
      const looks = beside + Math.min(runLength, MOST_LOOKS);
      // Over a pile each takes a different part, or else all would push the same few.
      const below = runStart + (runLength > MOST_LOOKS ? a % (runLength - MOST_LOOKS + 1) : 0);
      const jump = below - (a + 1 + beside);
      // One loop takes both runs, and writes a pair whether or not it counts, since branches here could not be predicted.
      for (let look = 0; look < looks; look++) {
        let b = a + 1 + look + jump * +(look >= beside);
        if (b >= discs) b -= discs;
        const apartX = x[b] - centreX;
        const apartY = y[b] - centreY;
        const limit = ownReach + reach[b];
        first[count] = a;
        second[count] = b;
        count += +(apartX * apartX + apartY * apartY < limit * limit) & +(reach[b] <= usualReach);
      }
    }
    this.count = count;
    return a;
  }

  /** A large disc finds all that are smaller, in a square of cells round its own. */
  private pairLarge(disc: number, cells: DiscCells, discs: Discs): void {
    const { start } = cells.cells.columns;
    const { mask, stride } = cells;
    const span = Math.ceil(discs.reach[disc] / cells.usualReach);
    const side = 2 * span + 1;
    this.pairs.reserve(this.count + cells.count);
    if (side > stride || side * stride > mask) {
      this.pairSmaller(disc, 0, cells.count, cells, discs);
      return;
    }
    for (let row = -span; row <= span; row++) {
      const left = (discs.cell[disc] + row * stride - span) & mask;
      this.pairSmaller(disc, start[left], start[left + side], cells, discs);
    }
  }

  private pairSmaller(
    a: number,
    from: number,
    to: number,
    { count }: DiscCells,
    { x, y, reach }: Discs,
  ): void {
    const { first, second } = this.pairs.columns;
    for (let look = from; look < to; look++) {
      const b = look < count ? look : look - count;
      const apartX = x[b] - x[a];
      const apartY = y[b] - y[a];
      const limit = reach[a] + reach[b];
      if (apartX * apartX + apartY * apartY >= limit * limit || (reach[a] - reach[b] || b - a) <= 0) continue;
      first[this.count] = a;
      second[this.count++] = b;
    }
  }
}
