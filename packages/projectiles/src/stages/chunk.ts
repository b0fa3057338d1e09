import { BLOCK_SIZE, floats, ints, lowestBit, type RowList, Table } from '@fusillade/ecs-core';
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
    /** Flying, not steady, and yet to be moved. */
    unmoved: ints(),
    /** For the block that a path's twin has just taken: the shots that it moved, and those of them that head up or down. */
    moved: ints(),
    sloping: ints(),
    /** Steady shots that need the general sweep all the same. */
    unusual: ints(),
    /** Within the shortlist's kernel: those whose pixel is set. */
    onMap: ints(),
    /** Picked shots whose pairs the cells could not give. */
    unpaired: ints(),
  });
  /** For each of its blocks that has a flying shot. */
  readonly blocks = new Table({
    /** All ones if its path collides, and otherwise 0. */
    collides: ints(),
    /** The row to read in place of an `alike` one. */
    standIn: ints(),
    /** None of its `alike` shots is faster. */
    topSpeed: floats(),
  });
  /** The shots that the last stage picked out. The shortlist adds each one's pixel, or −1 if no one pixel covers its flight. */
  readonly picked = new Table({ shot: ints(), pixel: ints() });
  /** Shots and the actors that they may touch, shot by shot. */
  readonly pairs = new Table({ shot: ints(), actor: ints() });
  pairCount = 0;
  /** The queue is full at this many. Beyond them it has room for one shot's pairs with every actor. */
  mostPairs = 0;
  /** For this tick: a bit for each team with so many allies that its shots may fly through a pile of them. */
  largeTeams = 0;
  private readonly shots: Shots;

  constructor(shots: Shots) {
    this.shots = shots;
  }

  get words(): number {
    return (this.end - this.first) >> 5;
  }

  /** At the start of a tick. The queues and sets get all their room now, since kernels cannot grow them. */
  rewind(actors: number): void {
    const { flying, steady, alike } = this.shots;
    const most = Math.min(CHUNK_SIZE, flying.end + 31);
    // An error from a path may have left pairs in the queue.
    this.first = this.end = this.pairCount = 0;
    steady.reserve(flying.end);
    alike.reserve(flying.end);
    this.masks.reserve(most >> 5);
    this.blocks.reserve(CHUNK_SIZE / BLOCK_SIZE);
    this.picked.reserve(most);
    this.mostPairs = most;
    // A kernel writes up to four pairs past the last.
    this.pairs.reserve(most + actors + 4);
  }

  /** Moves on to the next run that has a flying shot. False when there is none. */
  advance(): boolean {
    const { shots } = this;
    const { flying } = shots;
    const { collides, standIn, topSpeed } = this.blocks.columns;
    let shot = flying.next(this.end);
    if (shot < 0) return false;
    this.first = shot & -BLOCK_SIZE;
    this.end = Math.min(this.first + CHUNK_SIZE, (flying.end + 31) & -32);
    for (; shot >= 0 && shot < this.end; shot = flying.next((shot | (BLOCK_SIZE - 1)) + 1)) {
      const { path, alike } = shots.poolOf(shot);
      const block = ((shot - this.first) / BLOCK_SIZE) | 0;
      collides[block] = path.collides ? -1 : 0;
      standIn[block] = alike.example;
      topSpeed[block] = alike.topSpeed;
    }
    this.masks.columns.unusual.fill(0);
    this.masks.columns.unpaired.fill(0);
    return true;
  }

  /** The flying shots in one of its words whose path collides. */
  colliding(word: number): number {
    // A block is eight words.
    return this.shots.flying.word(this.first + 32 * word) & this.blocks.columns.collides[word >> 3];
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

  /** The same for its steady shots. */
  listSteady(block: number, into: Batch): number {
    const { flying, steady } = this.shots;
    into.count = 0;
    for (let base = block; base < block + BLOCK_SIZE; base += 32) {
      for (let rest = flying.word(base) & steady.word(base); rest !== 0; rest &= rest - 1)
        into.shots[into.count++] = base + lowestBit(rest);
    }
    return into.count;
  }

  /** Queues a shot's pairs with some actors. The queue must not be full. */
  addPairs(shot: number, { rows, length }: RowList): void {
    const { shot: shots, actor: actors } = this.pairs.columns;
    for (let i = 0, pair = this.pairCount; i < length; i++, pair++) {
      shots[pair] = shot;
      actors[pair] = rows[i];
    }
    this.pairCount += length;
  }

  /** Picks every shot that can collide, and returns how many. */
  pickColliding(): number {
    let count = 0;
    for (let word = 0; word < this.words; word++) {
      for (let rest = this.colliding(word); rest !== 0; rest &= rest - 1)
        this.picked.columns.shot[count++] = this.first + 32 * word + lowestBit(rest);
    }
    return count;
  }
}
