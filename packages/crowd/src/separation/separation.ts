import { type Bodies, type Clock, type KernelChoice, positivePart } from '@fusillade/ecs-core';
import type { Terrain } from '@fusillade/level';
import type { Walkers } from '../walkers.ts';
import { GIVE, PASSES, RIGHT_OF_WAY, TELLING_LEAD, TINY } from './constants.ts';
import { Contacts } from './contacts.ts';
import { DiscCells } from './disc-cells.ts';
import { discTable, loadDiscs, storeDiscs } from './discs.ts';
import { SeparationKernels } from './kernels.ts';
import { Neighbours } from './neighbours.ts';

/**
 * Pushes solid actors apart, by changing their motion for the tick. Pushing alone would let the weight of a
 * crowd crush its middle. So a walker that presses on one ahead of it eases off, and the pressure never adds up.
 */
export class Separation {
  readonly kernels: SeparationKernels;
  private readonly cells: DiscCells;
  private readonly neighbours = new Neighbours();
  private readonly contacts: Contacts;
  private readonly discs = discTable();
  private readonly bodies: Bodies;
  private readonly clock: Clock;
  private readonly walkers: Walkers;

  constructor(
    core: { bodies: Bodies; clock: Clock },
    terrain: Terrain,
    walkers: Walkers,
    choice: KernelChoice,
  ) {
    this.bodies = core.bodies;
    this.clock = core.clock;
    this.walkers = walkers;
    this.cells = new DiscCells(core, walkers);
    this.contacts = new Contacts(core.bodies, terrain);
    const { discs: Disc, cells, neighbours, contacts } = this;
    this.kernels = new SeparationKernels(
      { Disc, Cell: cells.cells, Pair: neighbours.pairs, Contact: contacts.table },
      choice,
    );
  }

  separateAll(): void {
    const { cells, neighbours, discs, kernels, bodies, walkers, clock } = this;
    if (walkers.rows.size < 2) return;
    cells.sort();
    if (cells.count < 2) return;
    discs.reserve(cells.count);
    loadDiscs(discs.columns, cells, bodies, walkers, clock);
    kernels.noteSize(cells.count);
    neighbours.find(cells, discs.columns, kernels);
    this.contacts.measure(neighbours, discs.columns, kernels);
    // The kernels have the same three loops as this class.
    const loops = kernels.link() ?? this;
    loops.giveWay(neighbours.count);
    loops.holdBack(cells.count);
    for (let pass = 0; pass < PASSES; pass++) loops.pushApart(neighbours.count);
    storeDiscs(discs.columns, cells.count, bodies, clock);
  }

  /** Shares out each pair's push, and brakes a walker that began the tick pressing on one that is nearer its goal. */
  giveWay(count: number): void {
    const { first, second } = this.neighbours.pairs.columns;
    const { depth, normalX, normalY, share } = this.contacts.table.columns;
    const { motionX, motionY, size, lightness, headingX, headingY, step, toGo, brake } = this.discs.columns;
    for (let pair = 0; pair < count; pair++) {
      const a = first[pair];
      const b = second[pair];
      const sizes = size[a] + size[b];
      const lag = toGo[a] - toGo[b] || 0;
      const span = TELLING_LEAD * sizes + Math.abs(lag) + TINY;
      const yieldA = lightness[a] * (span + RIGHT_OF_WAY * lag);
      share[pair] = yieldA / (yieldA + lightness[b] * (span - RIGHT_OF_WAY * lag));

      // The one that lags brakes, or else the faster. It is chosen by arithmetic, since a branch here could not be predicted.
      const isFirst = lag === 0 ? +(step[a] > step[b]) : +(lag > 0);
      const behind = b + (a - b) * isFirst;
      const along = headingX[behind] * normalX[pair] + headingY[behind] * normalY[pair];
      const parting = (motionX[b] - motionX[a]) * normalX[pair] + (motionY[b] - motionY[a]) * normalY[pair];
      const pressure = positivePart(along * (2 * isFirst - 1)) * positivePart(depth[pair] + parting);
      // A give of less than a step would overshoot, and shiver. A heavy walker hardly notices a light one.
      const give = GIVE * sizes + positivePart((step[a] + step[b]) * 0.5 - GIVE * sizes);
      brake[behind] += (2 * pressure * lightness[behind]) / (give * (lightness[a] + lightness[b]) + TINY);
    }
  }

  holdBack(count: number): void {
    const { headingX, headingY, step, brake, shiftX, shiftY } = this.discs.columns;
    for (let disc = 0; disc < count; disc++) {
      const held = step[disc] * (1 - positivePart(1 - brake[disc]));
      shiftX[disc] = -headingX[disc] * held;
      shiftY[disc] = -headingY[disc] * held;
    }
  }

  pushApart(count: number): void {
    const { first, second } = this.neighbours.pairs.columns;
    const { depth, normalX, normalY, share } = this.contacts.table.columns;
    const { shiftX, shiftY } = this.discs.columns;
    for (let pair = 0; pair < count; pair++) {
      const a = first[pair];
      const b = second[pair];
      const x = normalX[pair];
      const y = normalY[pair];
      const push = positivePart(depth[pair] - (shiftX[b] - shiftX[a]) * x - (shiftY[b] - shiftY[a]) * y);
      const pushA = push * share[pair];
      shiftX[a] -= x * pushA;
      shiftY[a] -= y * pushA;
      shiftX[b] += x * (push - pushA);
      shiftY[b] += y * (push - pushA);
    }
  }
}
