import {
  type Bodies,
  type BodyCells,
  type Clock,
  countBodies,
  type Occupancy,
  packBodies,
} from '@fusillade/ecs-core';
import type { ContactQueue } from '../collision/contact-queue.ts';
import type { PathKind } from '../paths/path.ts';
import type { Shots } from '../shots/shots.ts';
import type { Chunk } from './chunk.ts';
import { findPairs } from './find-pairs.ts';
import { moveSteady } from './move-steady.ts';
import { shortlist } from './shortlist.ts';
import { findUsualContacts } from './usual-contacts.ts';

/** All that the kernels read and write. */
export interface KernelData {
  clock: Clock;
  bodies: Bodies;
  cells: BodyCells;
  shots: Shots;
  chunk: Chunk;
  contacts: ContactQueue;
}

/** The hottest loops, which exist twice. Each is described where its TypeScript is. */
export interface Kernels {
  countBodies(): number;
  packBodies(): void;
  moveSteady(): number;
  /** Whether `moveByPath` can stand in for the path's own code. */
  hasTwin(path: PathKind): boolean;
  /** Steers and moves what it can of a block's `unmoved` shots. It picks those whose leg runs out, and returns how many. */
  moveByPath(path: PathKind, block: number): number;
  shortlist(map: Occupancy): number;
  findPairs(from: number, to: number): number;
  findUsualContacts(): void;
  /** Makes the turns of so many rows of `Steering`. False if it leaves them to that class's own code. */
  steer(count: number): boolean;
  /** Turns what it can of the homing shots in a word from `base`, and returns their bits. They have no cover, allies or victims to consider. */
  steerKept(base: number, bits: number): number;
}

/** The reference, which runs anywhere. It leaves paths and steering to their own code. */
export function plainKernels(data: KernelData): Kernels {
  const { clock, bodies, cells, shots, chunk } = data;
  return {
    countBodies: () => countBodies(cells, bodies, clock),
    packBodies: () => packBodies(cells),
    moveSteady: () => moveSteady(chunk, shots, clock),
    hasTwin: () => false,
    moveByPath: () => 0,
    shortlist: (map) => shortlist(chunk, shots, map, clock),
    findPairs: (from, to) => findPairs(chunk, from, to, shots, cells),
    findUsualContacts: () => findUsualContacts(chunk, data),
    steer: () => false,
    steerKept: () => 0,
  };
}
