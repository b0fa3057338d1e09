import { BLOCK_SIZE, ints, lowestBit, Table } from '@fusillade/ecs-core';
import type { Batch } from '../paths/path.ts';
import type { Shots } from '../shots/shots.ts';

/** Long enough for the memory system to stream each column, and short enough to stay in the cache between stages. */
const CHUNK_SIZE = 8 * BLOCK_SIZE;

/** A run of entities on its way through the flight stages, and the queues between those. */
export class Chunk {
  /** Its entities run from `first` up to `end`. Both are multiples of 32. */
  first = 0;
  end = 0;
  /** A bit for each of them, from `first`, in each of three sets. `unmoved` are flying, not steady, and yet to be moved. */
  readonly masks = new Table({ steady: ints(), unmoved: ints(), colliding: ints() });
  /** The shots that the last stage picked out. */
  readonly picked = new Table({ shot: ints() });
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
    this.picked.reserve(most);
    this.pairs.reserve(most + actors);
  }

  /** Moves on to the next run that has a flying shot. False when there is none. */
  advance(): boolean {
    const { shots } = this;
    const { flying, steady } = shots;
    const masks = this.masks.columns;
    const shot = flying.next(this.end);
    if (shot < 0) return false;
    this.first = shot & -BLOCK_SIZE;
    this.end = Math.min(this.first + CHUNK_SIZE, (flying.end + 31) & -32);
    for (let word = 0, base = this.first; base < this.end; word++, base += 32) {
      const bits = flying.word(base);
      const steadyBits = steady.word(base);
      masks.steady[word] = steadyBits;
      masks.unmoved[word] = bits & ~steadyBits;
      masks.colliding[word] = bits === steadyBits || shots.poolOf(base).path.collides ? bits : 0;
    }
    return true;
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
}
