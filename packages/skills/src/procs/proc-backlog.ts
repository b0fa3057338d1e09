import {
  type Core,
  floats,
  type Handle,
  ints,
  MAX_ROWS,
  NONE,
  type Overflow,
  RowSet,
  Table,
  texts,
} from '@fusillade/ecs-core';

/** Why a proc was dropped: the option of `createCombat` that it ran into. */
export type ProcLimit = 'maxWaitingProcs' | 'procBudget';

/**
 * The procs that the budget did not cover, in a queue for each owner. Queues take turns by the work that
 * they cause, so an owner waits only for its own procs and an equal share of the others'. Kill and death
 * triggers have a second queue, so that they do not wait behind their owner's flood.
 */
export class ProcBacklog {
  readonly Queue = {
    /** A handle, which may have gone stale. */
    owner: floats(),
    /** 1 for a queue of kill and death triggers, which outlast the usual limits. */
    isGuaranteed: ints(),
    first: ints(),
    last: ints(),
    length: ints(),
    /** Turns that it must miss: one for each unit that its last proc cost, beyond the first. */
    debt: ints(),
    /** How many of its procs each limit has dropped in this tick, and the skill of the first. */
    maxWaitingProcs: ints(),
    procBudget: ints(),
    droppedSkill: texts(),
    /** 1 if its owner has done work in this tick that was far beyond the budget, and the skill of the first. */
    hasOverspent: ints(),
    overspentSkill: texts(),
  };
  /** How many procs are in guaranteed queues. */
  guaranteedCount = 0;
  private readonly table;
  private readonly state;
  private readonly nonEmpty = new RowSet();
  /** A chained hash from an owner's entity to its queues. A removed owner's can outlast its entity. */
  private readonly buckets = new Table({ first: ints() });
  private readonly chains = new Table({ next: ints() });
  private readonly procs: { next: Int32Array };
  private readonly overflow: Overflow;

  /** `procs.next` links the rows of a queue. */
  constructor({ store, overflow }: Pick<Core, 'store' | 'overflow'>, procs: { next: Int32Array }) {
    this.procs = procs;
    this.overflow = overflow;
    this.table = store.table('ProcQueue', this.Queue);
    this.state = store.counters('ProcQueues', { turn: NONE }, { turn: { min: NONE, max: MAX_ROWS } });
    store.afterRestore(() => this.index());
  }

  get isEmpty(): boolean {
    return this.nonEmpty.size === 0;
  }

  /** The queue for the owner in `owners[row]`, which is made if there is none. */
  queueOf(owners: Float64Array, row: number, isGuaranteed: boolean): number {
    const { Queue, buckets } = this;
    const bucket = bucketOf(owners[row]);
    let queue = buckets.rows.has(bucket) ? buckets.columns.first[bucket] : NONE;
    for (; queue !== NONE; queue = this.chains.columns.next[queue]) {
      if (Queue.owner[queue] === owners[row] && Queue.isGuaranteed[queue] === +isGuaranteed) return queue;
    }
    queue = this.table.add();
    Queue.owner[queue] = owners[row];
    Queue.isGuaranteed[queue] = +isGuaranteed;
    this.hash(queue);
    return queue;
  }

  push(queue: number, proc: number): void {
    const { first, last, length, isGuaranteed } = this.Queue;
    const { next } = this.procs;
    next[proc] = NONE;
    if (first[queue] === NONE) first[queue] = proc;
    else next[last[queue]] = proc;
    last[queue] = proc;
    length[queue]++;
    this.guaranteedCount += isGuaranteed[queue];
    this.nonEmpty.add(queue);
  }

  /** Takes the oldest proc from a queue that has one. */
  shift(queue: number): number {
    const { first, length, isGuaranteed } = this.Queue;
    const proc = first[queue];
    first[queue] = this.procs.next[proc];
    length[queue]--;
    this.guaranteedCount -= isGuaranteed[queue];
    if (first[queue] === NONE) this.nonEmpty.delete(queue);
    return proc;
  }

  /** The queue whose turn it is, unless the backlog is empty. */
  nextTurn(): number {
    const { state, nonEmpty } = this;
    const { debt } = this.Queue;
    for (;;) {
      const later = nonEmpty.next(state.turn + 1);
      state.turn = later < 0 ? nonEmpty.next(0) : later;
      if (debt[state.turn] <= 0 || nonEmpty.size === 1) return state.turn;
      debt[state.turn]--;
    }
  }

  /** The longest queue that is not guaranteed, or NONE. */
  longest(): number {
    const { nonEmpty } = this;
    const { length, isGuaranteed } = this.Queue;
    let longest = NONE;
    for (let queue = nonEmpty.next(0); queue >= 0; queue = nonEmpty.next(queue + 1)) {
      if (isGuaranteed[queue] === 0 && length[queue] > length[longest]) longest = queue;
    }
    return longest;
  }

  forEachGuaranteed(visit: (proc: number) => void): void {
    const { first, isGuaranteed } = this.Queue;
    for (const queue of this.nonEmpty) {
      if (isGuaranteed[queue] === 0) continue;
      for (let proc = first[queue]; proc !== NONE; proc = this.procs.next[proc]) visit(proc);
    }
  }

  noteDrop(queue: number, limit: ProcLimit, skill: string): void {
    this.Queue[limit][queue]++;
    this.Queue.droppedSkill[queue] ||= skill;
  }

  noteOverspending(queue: number, skill: string): void {
    this.Queue.hasOverspent[queue] = 1;
    this.Queue.overspentSkill[queue] = skill;
  }

  /** Takes out the procs for which `isKept` is false, and keeps the rest in order. */
  filter(isKept: (proc: number) => boolean): void {
    for (const queue of this.nonEmpty) {
      for (let left = this.Queue.length[queue]; left > 0; left--) {
        const proc = this.shift(queue);
        if (isKept(proc)) this.push(queue, proc);
      }
    }
  }

  /** Reports the tick's drops, and lets go of the queues that are empty. */
  endTick(): void {
    const { rows } = this.table;
    if (rows.size === 0) return;
    for (let queue = rows.next(0); queue >= 0; queue = rows.next(queue + 1)) {
      this.report(queue);
      if (!this.nonEmpty.has(queue)) this.table.remove(queue);
    }
    if (rows.size === 0) this.state.turn = NONE;
    this.index();
  }

  private report(queue: number): void {
    const { owner, maxWaitingProcs, procBudget, hasOverspent, droppedSkill, overspentSkill } = this.Queue;
    const { overflow } = this;
    if (maxWaitingProcs[queue] > 0)
      overflow.announce('maxWaitingProcs', maxWaitingProcs[queue], owner[queue], droppedSkill[queue]);
    if (procBudget[queue] > 0)
      overflow.announce('procBudget', procBudget[queue], owner[queue], droppedSkill[queue]);
    else if (hasOverspent[queue] === 1)
      overflow.announce('procBudget', 0, owner[queue], overspentSkill[queue]);
    maxWaitingProcs[queue] = procBudget[queue] = hasOverspent[queue] = 0;
    droppedSkill[queue] = overspentSkill[queue] = '';
  }

  private index(): void {
    const { rows } = this.table;
    const { first, length, isGuaranteed } = this.Queue;
    this.buckets.rows.clear();
    this.nonEmpty.clear();
    this.guaranteedCount = 0;
    for (let queue = rows.next(0); queue >= 0; queue = rows.next(queue + 1)) {
      this.hash(queue);
      if (first[queue] !== NONE) this.nonEmpty.add(queue);
      this.guaranteedCount += isGuaranteed[queue] * length[queue];
    }
  }

  private hash(queue: number): void {
    const { buckets, chains } = this;
    const bucket = bucketOf(this.Queue.owner[queue]);
    if (!buckets.rows.has(bucket)) buckets.put(bucket);
    chains.reserve(queue + 1);
    chains.columns.next[queue] = buckets.columns.first[bucket];
    buckets.columns.first[bucket] = queue;
  }
}

const bucketOf = (owner: Handle) => owner & (MAX_ROWS - 1);
