import { BLOCK_SIZE, ints, lowestBit, type RowSet, Table } from '@fusillade/ecs-core';
import type { Batch } from '../paths/path.ts';
import type { Shots } from '../shots/shots.ts';

/** Long enough for the memory system to stream each column, and short enough to stay in the cache between stages. */
const CHUNK_SIZE = 8 * BLOCK_SIZE;
const BLOCK_WORDS = BLOCK_SIZE / 32;

/** A run of entities on its way through the flight stages, and the queues between those. */
export class Chunk {
  /** Its entities run from `first` up to `end`. Both are multiples of 32. */
  first = 0;
  end = 0;
  /** Sets of them, with a bit for each from `first`. */
  readonly masks = new Table({
    steady: ints(),
    /** Flying, not steady, and yet to be moved. */
    unmoved: ints(),
    /** For the block that a path's twin has just taken: the shots that it moved, and those of them that head up or down. */
    moved: ints(),
    sloping: ints(),
    colliding: ints(),
    /** Steady and round, and with nothing but bodies to meet. */
    usual: ints(),
    /** In their pool's `alike` rows. */
    alike: ints(),
  });
  /** For each of its blocks: the row to read in place of an `alike` one. */
  readonly standIns = new Table({ shot: ints() });
  /** The shots that the last stage picked out. The shortlist adds each one's pixel, or −1 if no one pixel covers its flight. */
  readonly picked = new Table({ shot: ints(), pixel: ints() });
  /** Shots and the actors that they may touch, shot by shot. An actor of NONE means that the cells cannot tell. */
  readonly pairs = new Table({ shot: ints(), actor: ints() });
  pairCount = 0;
  private readonly shots: Shots;

  constructor(shots: Shots) {
    this.shots = shots;
  }

  get words(): number {
    return (this.end - this.first) >> 5;
  }

  /** At the start of a tick. The queues get all their room now, since kernels cannot grow them. */
  rewind(actors: number): void {
    const most = Math.min(CHUNK_SIZE, this.shots.flying.end + 31);
    this.first = this.end = 0;
    this.masks.reserve(most >> 5);
    this.standIns.reserve(CHUNK_SIZE / BLOCK_SIZE);
    this.picked.reserve(most);
    this.pairs.reserve(most + actors);
  }

  /** Moves on to the next run that has a flying shot. False when there is none. */
  advance(): boolean {
    const { flying } = this.shots;
    const shot = flying.next(this.end);
    if (shot < 0) return false;
    this.first = shot & -BLOCK_SIZE;
    this.end = Math.min(this.first + CHUNK_SIZE, (flying.end + 31) & -32);
    for (let block = this.first; block < this.end; block += BLOCK_SIZE) this.readBlock(block);
    return true;
  }

  /** Once it has moved, which is when a restored shot becomes steady again: works out which shots are `usual`. */
  markUsual(nearLevel: RowSet): void {
    const { steady, boxes } = this.shots;
    const { usual } = this.masks.columns;
    for (let word = 0, base = this.first; base < this.end; word++, base += 32)
      usual[word] = steady.word(base) & ~(boxes.rows.word(base) | nearLevel.word(base));
  }

  /** Whether any of a block's shots is in one of the masks. */
  hasAny(mask: Int32Array, block: number): boolean {
    const from = (block - this.first) >> 5;
    for (let word = Math.min(from + BLOCK_WORDS, this.words) - 1; word >= from; word--)
      if (mask[word] !== 0) return true;
    return false;
  }

  /** Fills a batch with those of a block's shots that are in one of the masks, and returns how many. */
  list(mask: Int32Array, block: number, into: Batch): number {
    const { first, end } = this;
    const { shots } = into;
    let count = 0;
    for (let base = block; base < block + BLOCK_SIZE && base < end; base += 32) {
      for (let rest = mask[(base - first) >> 5]; rest !== 0; rest &= rest - 1)
        shots[count++] = base + lowestBit(rest);
    }
    into.count = count;
    return count;
  }

  /** Picks every shot that can collide, and returns how many. */
  pickColliding(): number {
    const { colliding } = this.masks.columns;
    let count = 0;
    for (let word = 0; word < this.words; word++) {
      for (let rest = colliding[word]; rest !== 0; rest &= rest - 1)
        this.picked.columns.shot[count++] = this.first + 32 * word + lowestBit(rest);
    }
    return count;
  }

  /** A block with no flying shot may have no pool. */
  private readBlock(block: number): void {
    const { shots } = this;
    const { steady, unmoved, colliding, alike } = this.masks.columns;
    const from = (block - this.first) >> 5;
    const to = Math.min(from + BLOCK_WORDS, this.words);
    let anyFlying = 0;
    let anyAlike = 0;
    for (let word = from, base = block; word < to; word++, base += 32) {
      const flying = shots.flying.word(base);
      colliding[word] = flying;
      steady[word] = flying & shots.steady.word(base);
      unmoved[word] = flying & ~steady[word];
      alike[word] = shots.alike.word(base);
      anyFlying |= flying;
      anyAlike |= alike[word];
    }
    if (anyFlying === 0) return;
    const pool = shots.poolOf(block);
    if (!pool.path.collides) colliding.fill(0, from, from + BLOCK_WORDS);
    if (anyAlike !== 0) this.standIns.columns.shot[from / BLOCK_WORDS] = pool.alike.example;
  }
}
