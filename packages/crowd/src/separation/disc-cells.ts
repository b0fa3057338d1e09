import { type Bodies, type Clock, clamp, floats, ints, Sample, Table } from '@fusillade/ecs-core';
import type { Walkers } from '../walkers.ts';

/** Bodies a little too far apart to touch are paired too, since a push may bring them together. */
const SKIN = 1.05;
/** Cells fit the largest body, unless it is over this many times as large as most. */
const LARGE = 1.25;
const LEAST_CELLS = 64;

/**
 * Sorts the bodies that push by the cell in which they would end the tick. Cells are numbered row after row, and the
 * numbers wrap round, so any ground fits and cells side by side hold one run of discs. The order comes from
 * the state alone, so it is the same after any restore.
 */
export class DiscCells {
  count = 0;
  /** The most reach that a body can have, and touch only what is in the cells next to its own. */
  usualReach = 0;
  hasLarge = false;
  /** The number of cells, less one, and the step from a cell to the one in the next row. */
  mask = 0;
  stride = 0;
  /** In order of entity. */
  readonly pushers = new Table({
    actor: ints(),
    /** Where its motion would leave it, and how far from there it may touch another. */
    x: floats(),
    y: floats(),
    reach: floats(),
    cell: ints(),
    /** Its place in the order of cells. */
    disc: ints(),
  });
  /** Cell c has the discs from `start[c]` up to `start[c + 1]`. Past the last cell, both numbers go round again. */
  readonly cells = new Table({ start: ints() });
  private readonly sample = new Sample();
  private readonly bodies: Bodies;
  private readonly clock: Clock;
  private readonly walkers: Walkers;

  constructor({ bodies, clock }: { bodies: Bodies; clock: Clock }, walkers: Walkers) {
    this.bodies = bodies;
    this.clock = clock;
    this.walkers = walkers;
  }

  sort(): void {
    this.listPushers();
    if (this.count < 2) return;
    this.layOut();
    this.countByCell();
    this.placeDiscs();
  }

  /** Leaves the greatest reach in `usualReach`. */
  private listPushers(): void {
    const { walkers, pushers } = this;
    pushers.reserve(walkers.count);
    const { actor: actors, x, y, reach } = pushers.columns;
    const { actor: listed } = walkers.list.columns;
    const { solid, speed } = walkers.columns;
    const { alive, intangible, pace, radius, halfWidth, halfDepth } = this.bodies.Body;
    const { x: startX, y: startY } = this.bodies.Position;
    const { x: motionX, y: motionY } = this.bodies.Motion;
    const { tickSeconds } = this.clock;
    let count = 0;
    let greatest = 0;
    for (let i = 0, end = walkers.count; i < end; i++) {
      const actor = listed[i];
      if (solid[actor] === 0 || alive[actor] === 0 || intangible[actor] !== 0) continue;
      const wide = halfWidth[actor];
      const deep = halfDepth[actor];
      const size = radius[actor] + (wide + deep > 0 ? Math.sqrt(wide * wide + deep * deep) : 0);
      // A walker that brakes ends up to a step short.
      const halfStep = speed[actor] * pace[actor] * tickSeconds * 0.5;
      const far = size * SKIN + clamp(halfStep, 0, size);
      if (far > greatest) greatest = far;
      actors[count] = actor;
      x[count] = startX[actor] + motionX[actor] * tickSeconds;
      y[count] = startY[actor] + motionY[actor] * tickSeconds;
      reach[count++] = far;
    }
    this.count = count;
    this.usualReach = greatest;
  }

  private layOut(): void {
    const { sample, count } = this;
    for (let i = 0; i < sample.rows.length; i++) sample.rows[i] = ((i + 0.5) * count) / sample.rows.length;
    const usual = LARGE * sample.of(this.pushers.columns.reach).high;
    this.hasLarge = this.usualReach > usual;
    if (this.hasLarge) this.usualReach = usual;
    const shift = 32 - Math.clz32(Math.max(LEAST_CELLS, 2 * count) - 1);
    this.mask = (1 << shift) - 1;
    // It is odd, so that a column of cells shares no number either.
    this.stride = Math.sqrt(1 << shift) | 1;
    this.cells.reserve(this.mask + this.stride + 3);
  }

  /** Leaves in each cell's `start` where its discs end. */
  private countByCell(): void {
    const { count, mask, stride } = this;
    const { x, y, cell: cells } = this.pushers.columns;
    const { start } = this.cells.columns;
    const perLength = 0.5 / (this.usualReach || 1);
    start.fill(0, 0, mask + 1);
    for (let i = 0; i < count; i++) {
      const cell =
        (Math.imul(Math.floor(y[i] * perLength), stride) + (Math.floor(x[i] * perLength) | 0)) & mask;
      cells[i] = cell;
      start[cell]++;
    }
    for (let cell = 0, sum = 0; cell <= mask; cell++) start[cell] = sum += start[cell];
  }

  private placeDiscs(): void {
    const { count, mask, stride } = this;
    const { cell, disc } = this.pushers.columns;
    const { start } = this.cells.columns;
    for (let i = count - 1; i >= 0; i--) disc[i] = --start[cell[i]];
    for (let i = 0; i <= stride + 1; i++) start[mask + 1 + i] = start[i] + count;
  }
}
