import {
  BLOCK_SIZE,
  type Entities,
  floats,
  ints,
  type KernelChoice,
  type Occupancy,
  OptionalKernels,
  ROUNDER,
  Table,
} from '@fusillade/ecs-core';
import { kernelBytes } from '../../build/kernels.js';
import type { ShotFeature } from '../feature.ts';
import type { PathKind } from '../paths/path.ts';
import type { KernelData, Kernels } from './kernels.ts';
import {
  TWIN_ARC_MORTAR,
  TWIN_BALLISTIC,
  TWIN_BOOMERANG,
  TWIN_CIRCLE,
  TWIN_SINE,
  TWIN_STRAIGHT,
} from './path-twins.ts';
import { findUsualContacts } from './usual-contacts.ts';

/** By the `type` of a built-in path. */
const TWINS = new Map([
  ['direction', TWIN_STRAIGHT],
  ['homing', TWIN_STRAIGHT],
  ['boomerang', TWIN_BOOMERANG],
  ['sine', TWIN_SINE],
  ['circle', TWIN_CIRCLE],
  ['arc_mortar', TWIN_ARC_MORTAR],
  ['ballistic', TWIN_BALLISTIC],
]);

/** What `kernels/index.ts` exports. Only whole numbers are passed, since V8 would allocate for a float. */
interface Exports {
  countBodies(count: number, shift: number, isStamped: number): number;
  packBodies(count: number, shift: number): void;
  moveSteady(first: number, words: number): number;
  moveByPath(twin: number, first: number, from: number, to: number): number;
  shortlist(first: number, words: number, bits: number, shift: number): number;
  findPairs(
    first: number,
    from: number,
    to: number,
    mostPairs: number,
    shift: number,
    largeTeams: number,
  ): number;
  findUsualContacts(first: number, pairs: number, contacts: number): number;
  steer(count: number): void;
  steerKept(base: number, bits: number): number;
}

export interface SimdData extends KernelData {
  entities: Entities;
  /** The level's map, which `shortlist` may be given. */
  obstacles: Occupancy;
  features: readonly ShotFeature[];
}

/** The WebAssembly twins of the plain kernels. They give the same bits. */
export class SimdKernels implements Kernels {
  /** The floats that they need, each in its row 0. */
  private readonly scalars = new Table({
    half: floats(),
    rounder: floats(),
    tickSeconds: floats(),
    tickStart: floats(),
    tickEnd: floats(),
    deadline: floats(),
    margin: floats(),
    perLength: floats(),
    left: floats(),
    right: floats(),
    top: floats(),
    bottom: floats(),
  });
  private readonly counts = new Table({
    /** The second result of a kernel that has two. */
    pairs: ints(),
    /** One past the highest actor. */
    actorEnd: ints(),
  });
  /** For the 32 shots of the word that a path's twin is moving: an angle or a sum, and where the tick leaves each. */
  private readonly poses = new Table({
    sin: floats(),
    cos: floats(),
    series: floats(),
    forward: floats(),
    side: floats(),
    z: floats(),
  });
  private readonly module: OptionalKernels<Exports>;
  private exports = undefined as unknown as Exports;
  /** The contact queue's capacity at the last `link`. */
  private linkedContacts = 0;
  private readonly data: SimdData;

  constructor(data: SimdData, choice: KernelChoice) {
    const { entities, bodies, cells, shots, chunk, contacts, obstacles, features } = data;
    const [Entity, Position, PreviousPosition] = entities.tables;
    this.data = data;
    this.scalars.columns.half[0] = 0.5;
    this.scalars.columns.rounder[0] = ROUNDER;
    this.poses.reserve(32);
    const stateOf = (type: string) => shots.pools.find(({ path }) => path.type === type)?.state;
    const tables = {
      Scalar: this.scalars,
      Count: this.counts,
      Pose: this.poses,
      Entity,
      Actors: bodies.rows,
      Position,
      PreviousPosition,
      Flight: shots.family.tableOf(shots.Flight),
      Projectile: shots.family.tableOf(shots.Projectile),
      Arc: shots.family.tableOf(shots.Arc),
      Sine: stateOf('sine'),
      Circle: stateOf('circle'),
      ArcMortar: stateOf('arc_mortar'),
      Ballistic: stateOf('ballistic'),
      Boomerang: stateOf('boomerang'),
      Swept: shots.family.tableOf(shots.Swept),
      Body: bodies.family.tableOf(bodies.Body),
      Velocity: bodies.family.tableOf(bodies.Velocity),
      Motion: bodies.family.tableOf(bodies.Motion),
      Disc: cells.discs,
      Cell: cells.cells,
      Link: cells.links,
      BodyMap: cells.occupancy.table,
      ObstacleMap: obstacles.table,
      Mask: chunk.masks,
      Block: chunk.blocks,
      Shots: shots.family.rows,
      Flying: shots.flying,
      Steady: shots.steady,
      Alike: shots.alike,
      Picked: chunk.picked,
      Pair: chunk.pairs,
      Contact: contacts.table,
      ...Object.assign({}, ...features.map(({ kernelTables }) => kernelTables)),
    };
    this.module = new OptionalKernels(kernelBytes, tables, choice);
  }

  get isInUse(): boolean {
    return this.module.isInUse;
  }

  /** Call it after any table may have grown. It may replace any column's array. False if the plain kernels must run. */
  link(): boolean {
    const { clock, shots, bodies, contacts } = this.data;
    this.module.noteSize(Math.max(shots.count, shots.reserved) + bodies.rows.size);
    const exports = this.module.link();
    if (!exports) return false;
    this.exports = exports;
    this.linkedContacts = contacts.table.capacity;
    this.counts.columns.actorEnd[0] = bodies.rows.end;
    const { tickSeconds, tickStart, tickEnd, deadline } = this.scalars.columns;
    tickSeconds[0] = clock.tickSeconds;
    tickStart[0] = clock.tickStart;
    tickEnd[0] = clock.tickEnd;
    deadline[0] = clock.tickEnd + clock.slack;
    return true;
  }

  countBodies(): number {
    const { cells } = this.data;
    return this.exports.countBodies(cells.count, this.describe(cells.occupancy), +cells.isStamped);
  }

  packBodies(): void {
    const { cells } = this.data;
    this.exports.packBodies(cells.count, cells.occupancy.shift);
  }

  moveSteady(): number {
    const { first, words } = this.data.chunk;
    return this.exports.moveSteady(first, words);
  }

  hasTwin({ type, steer }: PathKind): boolean {
    // A twin that steers begins new legs without measuring the old.
    return TWINS.has(type) && !(steer && this.data.shots.odometers.table.rows.size > 0);
  }

  moveByPath({ type }: PathKind, block: number): number {
    const { first, words } = this.data.chunk;
    const from = (block - first) >> 5;
    return this.exports.moveByPath(
      TWINS.get(type) as number,
      first,
      from,
      Math.min(words, from + (BLOCK_SIZE >> 5)),
    );
  }

  shortlist(map: Occupancy): number {
    const { first, words } = this.data.chunk;
    return this.exports.shortlist(first, words, map.table.columns.bits.byteOffset, this.describe(map));
  }

  findPairs(from: number, to: number): number {
    const { chunk, cells } = this.data;
    const shift = this.describe(cells.occupancy);
    const reached = this.exports.findPairs(chunk.first, from, to, chunk.mostPairs, shift, chunk.largeTeams);
    chunk.pairCount = this.counts.columns.pairs[0];
    return reached;
  }

  findUsualContacts(): void {
    const { chunk, contacts } = this.data;
    // A queue that has grown is out of the kernels' reach until the next `link`.
    if (contacts.table.capacity !== this.linkedContacts) {
      findUsualContacts(chunk, this.data);
      return;
    }
    contacts.count = this.exports.findUsualContacts(chunk.first, chunk.pairCount, contacts.count);
    chunk.pairCount = this.counts.columns.pairs[0];
  }

  steer(count: number): boolean {
    this.exports.steer(count);
    return true;
  }

  steerKept(base: number, bits: number): number {
    return this.exports.steerKept(base, bits);
  }

  /** Copies a map's floats to where the kernels read them, and returns its `shift`. */
  private describe({ margin, perLength, outsized, shift }: Occupancy): number {
    const { columns } = this.scalars;
    columns.margin[0] = margin;
    columns.perLength[0] = perLength;
    columns.left[0] = outsized.left;
    columns.right[0] = outsized.right;
    columns.top[0] = outsized.top;
    columns.bottom[0] = outsized.bottom;
    return shift;
  }
}
