import { NONE } from '../limits.ts';
import type { Clock } from '../time/clock.ts';
import type { Entities } from './entities.ts';
import { grown } from './row-set.ts';
import type { Store } from './store.ts';
import { floats, ints, Table } from './table.ts';

/** How many of a set's victims are cached, as `recalls` spells out. A shot in a packed crowd is inside about two. */
const CACHED = 4;

const filterWord = (set: number, actor: number) => 2 * set + ((actor >> 5) & 1);

/**
 * Who has been hit, for a shot, a volley or a chain. Sets are shared by reference count and have no
 * size limit. A mark names its actor by handle, so it lapses when the actor's slot is reused.
 */
export class VictimSets {
  /** `until` is the time from which the actor may be hit again. */
  readonly Mark = { set: ints(), actor: ints(), handle: floats(), until: floats(), nextInSet: ints() };
  private readonly sets;
  private readonly marks;
  // A chained hash from (set, actor) to mark.
  private readonly chains = new Table({ next: ints() });
  private buckets = new Int32Array(64);
  /** By set, the handles that `isSpared` last found to be marked for good. */
  private cache = new Float64Array(0);
  /** By set, two words with a bit for each actor that it has marked, so that most others need no search of the hash. */
  private filters = new Int32Array(0);
  private readonly entities: Entities;
  private readonly clock: Clock;

  constructor(store: Store, entities: Entities, clock: Clock) {
    this.sets = store.table('VictimSet', { references: ints(), first: ints(), successor: ints() });
    store.addRules('VictimSet', { optionalLinks: { successor: 'VictimSet' } });
    this.marks = store.table('VictimMark', this.Mark);
    store.addRules('VictimMark', {
      lists: { firsts: (save) => save.table('VictimSet').column('first'), next: 'nextInSet', owner: 'set' },
    });
    this.entities = entities;
    this.clock = clock;
    store.afterRestore(() => {
      for (const set of this.sets.rows) this.reset(set);
      this.rehash(1 << (32 - Math.clz32(63 | (2 * this.marks.rows.size))));
    });
  }

  /** An empty set, which the caller must release. */
  create(): number {
    const set = this.sets.add();
    this.reset(set);
    return this.retain(set);
  }

  /** A new set that spares those whom another does, for as long. The caller must release it. */
  copy(set: number): number {
    const copy = this.create();
    for (let mark = this.sets.columns.first[set]; mark !== NONE; mark = this.Mark.nextInSet[mark]) {
      if (this.Mark.until[mark] <= this.clock.now) continue;
      const added = this.addMark(copy, this.Mark.actor[mark]);
      this.Mark.handle[added] = this.Mark.handle[mark];
      this.Mark.until[added] = this.Mark.until[mark];
    }
    return copy;
  }

  retain(set: number): number {
    if (set !== NONE) this.sets.columns.references[set]++;
    return set;
  }

  release(set: number): void {
    const { references, first, successor } = this.sets.columns;
    for (let row = set; row !== NONE && --references[row] === 0; row = successor[row]) {
      for (let mark = first[row]; mark !== NONE; mark = this.Mark.nextInSet[mark]) {
        this.unhash(mark);
        this.marks.remove(mark);
      }
      this.sets.remove(row);
    }
  }

  /** The set that those who share this one share next, when they forget their victims. The caller must release it. */
  successorOf(set: number): number {
    const successor = this.sets.columns.successor[set] || this.create();
    this.sets.columns.successor[set] = successor;
    return this.retain(successor);
  }

  /** Marks an actor for good, and returns the mark so that the caller can shorten its `until`. */
  mark(set: number, actor: number): number {
    let mark = this.lookUp(set, actor);
    if (mark === NONE) mark = this.addMark(set, actor);
    else this.clearCache(set);
    this.Mark.handle[mark] = this.entities.Entity.handle[actor];
    this.Mark.until[mark] = Infinity;
    return mark;
  }

  /** The mark that spares an actor now, or NONE. */
  find(set: number, actor: number): number {
    if (set === NONE) return NONE;
    const mark = this.lookUp(set, actor);
    const { handle, until } = this.Mark;
    const current = mark !== NONE && handle[mark] === this.entities.Entity.handle[actor];
    return current && until[mark] > this.clock.now + this.clock.slack ? mark : NONE;
  }

  /** Whether an actor is marked for good. A shot asks this in every tick that it spends inside a victim. */
  isSpared(set: number, actor: number): boolean {
    if (set === NONE) return false;
    if (this.recalls(set, actor) === 1) return true;
    if (this.Mark.until[this.find(set, actor)] !== Infinity) return false;
    this.remember(set, actor);
    return true;
  }

  /** 1 if an actor is among the last few found to be marked for good, and otherwise 0. */
  recalls(set: number, actor: number): number {
    const { cache } = this;
    const handle = this.entities.Entity.handle[actor];
    const first = set * CACHED;
    return (
      +(cache[first] === handle) |
      +(cache[first + 1] === handle) |
      +(cache[first + 2] === handle) |
      +(cache[first + 3] === handle)
    );
  }

  /** As `mark`, for one that will not be shortened, and that `isSpared` will soon be asked about. */
  spare(set: number, actor: number): void {
    this.mark(set, actor);
    this.remember(set, actor);
  }

  private remember(set: number, actor: number): void {
    const { cache } = this;
    const first = set * CACHED;
    for (let i = first + CACHED - 1; i > first; i--) cache[i] = cache[i - 1];
    cache[first] = this.entities.Entity.handle[actor];
  }

  private reset(set: number): void {
    if (2 * set >= this.filters.length - 1) this.filters = grown(this.filters, 2 * set + 2);
    this.filters[2 * set] = this.filters[2 * set + 1] = 0;
    this.clearCache(set);
  }

  private clearCache(set: number): void {
    const end = (set + 1) * CACHED;
    if (end > this.cache.length) this.cache = grown(this.cache, end);
    for (let i = end - CACHED; i < end; i++) this.cache[i] = NONE;
  }

  private lookUp(set: number, actor: number): number {
    if ((this.filters[filterWord(set, actor)] & (1 << actor)) === 0) return NONE;
    const { next } = this.chains.columns;
    let mark = this.buckets[this.bucketOf(set, actor)];
    while (mark !== NONE && (this.Mark.set[mark] !== set || this.Mark.actor[mark] !== actor))
      mark = next[mark];
    return mark;
  }

  private addMark(set: number, actor: number): number {
    if (this.marks.rows.size >= this.buckets.length) this.rehash(this.buckets.length * 4);
    const mark = this.marks.claim();
    this.Mark.set[mark] = set;
    this.Mark.actor[mark] = actor;
    this.Mark.nextInSet[mark] = this.sets.columns.first[set];
    this.sets.columns.first[set] = mark;
    this.hash(mark);
    return mark;
  }

  private bucketOf(set: number, actor: number): number {
    return (Math.imul(set, 0x9e3779b1) + actor) & (this.buckets.length - 1);
  }

  private hash(mark: number): void {
    const set = this.Mark.set[mark];
    const actor = this.Mark.actor[mark];
    const bucket = this.bucketOf(set, actor);
    this.filters[filterWord(set, actor)] |= 1 << actor;
    this.chains.reserve(mark + 1);
    this.chains.columns.next[mark] = this.buckets[bucket];
    this.buckets[bucket] = mark;
  }

  private unhash(mark: number): void {
    const { next } = this.chains.columns;
    const bucket = this.bucketOf(this.Mark.set[mark], this.Mark.actor[mark]);
    let before = this.buckets[bucket];
    if (before === mark) {
      this.buckets[bucket] = next[mark];
      return;
    }
    while (next[before] !== mark) before = next[before];
    next[before] = next[mark];
  }

  private rehash(buckets: number): void {
    this.buckets = new Int32Array(buckets);
    for (const mark of this.marks.rows) this.hash(mark);
  }
}
