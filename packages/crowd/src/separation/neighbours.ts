import {
  type Bodies,
  BodyCells,
  Bounds,
  CELL_SHIFT,
  type Clock,
  countBodies,
  GRAINS_PER_PIXEL,
  ints,
  packBodies,
  RowSet,
  Sample,
  Table,
} from '@fusillade/ecs-core';
import type { Walkers } from '../walkers.ts';

/** Bodies a little too far apart to touch are paired too, since a push may bring them together. */
const SKIN = 1.1;
/** A usual body looks at no more others than this, so that a pile on one point costs little more than a crowd. */
const MOST_LOOKS = 48;

/** Of the two bodies in a pair, the one of higher rank finds it. Only `USUAL` is odd. */
const APART = 0;
const USUAL = 1;
const LARGE = 2;
const OUTSIZED = 4;

/**
 * The pairs of solid bodies that may touch during the tick. Its cells are laid out afresh from the
 * state alone, so the pairs and their order are the same after any restore.
 */
export class Neighbours {
  /** Each is two actors. */
  readonly pairs = new Table({ first: ints(), second: ints() });
  count = 0;
  private readonly cells: BodyCells;
  /** By actor. */
  private readonly ranks = new Table({ rank: ints() });
  private readonly near = new RowSet();
  private readonly sample = new Sample();
  private readonly bounds = new Bounds();
  private readonly bodies: Bodies;
  private readonly clock: Clock;
  private readonly walkers: Walkers;

  constructor({ bodies, clock }: { bodies: Bodies; clock: Clock }, walkers: Walkers) {
    this.bodies = bodies;
    this.clock = clock;
    this.walkers = walkers;
    this.cells = new BodyCells(bodies);
  }

  find(): void {
    const { cells, bodies } = this;
    cells.occupancy.margin = this.usualReach();
    cells.open(false);
    cells.makeRoom(countBodies(cells, bodies, this.clock));
    packBodies(cells);
    const hasLarge = this.rankBodies();
    this.pairUsual();
    const { rank } = this.ranks.columns;
    for (let disc = 0; hasLarge && disc < cells.count; disc++)
      if (rank[cells.discs.columns.actor[disc]] > USUAL) this.pairLarge(disc);
  }

  private usualReach(): number {
    const sample = this.sample.pick(this.walkers.rows);
    for (let i = 0; i < sample.rows.length; i++) {
      const { halfWidth, halfDepth, radius } = this.bodies.enclose(sample.rows[i], this.bounds);
      sample.values[i] = radius + halfWidth + halfDepth;
    }
    return sample.sort().high * SKIN;
  }

  /** Returns whether any is larger than usual. */
  private rankBodies(): boolean {
    const { cells, walkers } = this;
    this.ranks.reserve(this.bodies.rows.end);
    const { rank } = this.ranks.columns;
    const { actor: actors, radius, width } = cells.discs.columns;
    const { alive, intangible } = this.bodies.Body;
    const { solid } = walkers.columns;
    const widest = cells.occupancy.margin * cells.occupancy.perLength * GRAINS_PER_PIXEL;
    let hasLarge = false;
    for (let disc = 0; disc < cells.count; disc++) {
      const actor = actors[disc];
      const pushes =
        walkers.rows.has(actor) && solid[actor] === 1 && alive[actor] === 1 && intangible[actor] === 0;
      if (!pushes) rank[actor] = APART;
      else if (width[disc] === 0) rank[actor] = OUTSIZED;
      else rank[actor] = radius[disc] > widest ? LARGE : USUAL;
      hasLarge ||= rank[actor] > USUAL;
    }
    return hasLarge;
  }

  /** All that a usual body can touch are in the cell at its centre, in order, and it takes those after itself. */
  private pairUsual(): void {
    const { cells, pairs } = this;
    let { first, second } = pairs.columns;
    const { rank } = this.ranks.columns;
    const discs = cells.discs.columns;
    const { actor: actors, x, y, radius } = cells.links.columns;
    const { start } = cells.cells.columns;
    const { mask, shift } = cells.occupancy;
    let count = 0;
    for (let disc = 0; disc < cells.count; disc++) {
      const actor = discs.actor[disc];
      if (rank[actor] !== USUAL) continue;
      if (count + MOST_LOOKS >= first.length) {
        pairs.reserve(count + MOST_LOOKS + 1);
        ({ first, second } = pairs.columns);
      }
      const centreX = discs.x[disc];
      const centreY = discs.y[disc];
      const reach = (discs.radius[disc] * SKIN) | 0;
      const column = (pixelAt(centreX) & mask) >> CELL_SHIFT;
      const row = (pixelAt(centreY) & mask) >> CELL_SHIFT;
      const cell = column | (row << (shift - CELL_SHIFT));
      let link = start[cell + 1] - 1;
      // In a pile it keeps to those just after itself, or else all would push the same few.
      if (link - start[cell] > MOST_LOOKS) {
        let own = start[cell];
        while (own < link && actors[own] < actor) own++;
        link = Math.min(link, own + MOST_LOOKS);
      }
      for (const last = start[cell]; link >= last && actors[link] > actor; link--) {
        const apartX = (x[link] - centreX) | 0;
        const apartY = (y[link] - centreY) | 0;
        const limit = radius[link] + reach;
        const excess = Math.imul(apartX, apartX) + Math.imul(apartY, apartY) - Math.imul(limit, limit);
        // Written whether or not it counts, since a branch here could not be predicted. An overflow only costs time.
        first[count] = actor;
        second[count] = actors[link];
        count += (excess >>> 31) & rank[actors[link]];
      }
    }
    this.count = count;
  }

  private pairLarge(disc: number): void {
    const { near, pairs } = this;
    const { rank } = this.ranks.columns;
    const actor = this.cells.discs.columns.actor[disc];
    const others = rank[actor] === LARGE ? this.gatherCells(disc, near) : this.bodies.rows;
    pairs.reserve(this.count + others.size);
    for (let other = others.next(0); other >= 0; other = others.next(other + 1)) {
      if (rank[other] === APART || (rank[actor] - rank[other] || other - actor) <= 0) continue;
      pairs.columns.first[this.count] = actor;
      pairs.columns.second[this.count++] = other;
    }
  }

  private gatherCells(disc: number, into: RowSet): RowSet {
    const { cells } = this;
    const { left, top, width, depth } = cells.discs.columns;
    const { start } = cells.cells.columns;
    const sideShift = cells.occupancy.shift - CELL_SHIFT;
    const cellMask = cells.occupancy.mask >> CELL_SHIFT;
    const lastColumn = (left[disc] + width[disc] - 1) >> CELL_SHIFT;
    into.clear();
    for (let row = top[disc] >> CELL_SHIFT; row <= (top[disc] + depth[disc] - 1) >> CELL_SHIFT; row++) {
      for (let column = left[disc] >> CELL_SHIFT; column <= lastColumn; column++) {
        const cell = (column & cellMask) | ((row & cellMask) << sideShift);
        for (let link = start[cell]; link < start[cell + 1]; link++)
          into.add(cells.links.columns.actor[link]);
      }
    }
    return into;
  }
}

const pixelAt = (grains: number) => (grains + GRAINS_PER_PIXEL / 2) >> (31 - Math.clz32(GRAINS_PER_PIXEL));
