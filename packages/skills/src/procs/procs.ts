import {
  type Core,
  Definition,
  floats,
  ints,
  type Kind,
  NONE,
  type NodeRange,
  nodeWith,
  Part,
  type RowSet,
  TIME_SLACK,
} from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import type { Feature } from '../feature.ts';
import type { EffectInvocation } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import { StoredInvocations } from '../invocations/stored.ts';
import { Budget } from './budget.ts';
import { ProcBacklog, type ProcLimit } from './proc-backlog.ts';
import { PROC_RULES } from './proc-rules.ts';

export interface ProcLimits {
  /** Units of follow-on work a tick. */
  procBudget: number;
  /** The most units that quiet ticks may save for a busy one. */
  procReserve: number;
  maxWaitingProcs: number;
}

/** Carries out a proc whose turn has come: a skill, a trigger's effects, or an effect that had to wait. */
export interface ProcRunner {
  runProc(use: EffectInvocation, node: number): void;
}

const skillOrEffect: NodeRange = (node) =>
  node instanceof Definition
    ? node.section === 'skill'
    : node instanceof Part
      ? (node.kind as Kind).family === 'effect'
      : nodeWith('on', 'effects')(node);

/** Seconds. A chain whose procs have waited this long in all is dropped. */
const LONGEST_LAG = 2;
/** Kill and death triggers may wait longer, while no more than this many do, or `maxWaitingProcs` if that is more. */
const MOST_GUARANTEED = 262_144;
/** At `maxWaitingProcs` the longest queue loses this share of its procs, so that it need not be found for each. */
const TRIMMED_SHARE = 1 / 64;

interface Needs {
  core: Core;
  casts: Casts;
  invocations: Invocations;
}

/**
 * Follow-on work. While the tick's budget lasts it runs at once, first in and first out.
 * The rest goes to the backlog, which goes first in the next tick.
 */
export class Procs implements Feature {
  readonly waiting: StoredInvocations<{ next: Int32Array; postponedAt: Float64Array }>;
  readonly budget: Budget;
  readonly tables;
  readonly holdings;
  private readonly backlog: ProcBacklog;
  /** `first` and `last` are of the new procs, which are not in the backlog. */
  private readonly state;
  /** Whether a proc from the backlog is running. */
  private isCatchingUp = false;
  private readonly limits: ProcLimits;
  private readonly parts: Needs;

  constructor(parts: Needs, limits: ProcLimits) {
    const { store } = parts.core;
    this.parts = parts;
    this.limits = limits;
    this.waiting = new StoredInvocations(parts, {
      name: 'Proc',
      kind: 'proc',
      columns: { next: ints(), postponedAt: floats() },
      nodes: skillOrEffect,
      // Each drop walks every queue, so it takes all of a skill's or an effect's procs at once.
      end: (row) =>
        this.drop((other) => this.waiting.Invocation.node[other] === this.waiting.Invocation.node[row]),
    });
    this.tables = { ...this.waiting.tables, Proc: PROC_RULES };
    this.holdings = this.waiting.holdings;
    this.backlog = new ProcBacklog(parts.core, this.waiting.columns);
    this.state = store.counters('Procs', { first: NONE, last: NONE, spent: 0 - limits.procReserve });
    this.budget = new Budget({ ...parts, backlog: this.backlog, state: this.state }, limits);
    store.afterRestore(() => {
      this.isCatchingUp = false;
    });
  }

  /** Whether an invocation may do more work now. New work may not push in ahead of the backlog. */
  allows(use: EffectInvocation): boolean {
    return use.ignoresBudget || (!this.budget.isSpent && (this.isCatchingUp || this.backlog.isEmpty));
  }

  /** Renews the budget, and reports what was dropped. */
  endTick(): void {
    this.budget.renew();
    this.backlog.endTick();
  }

  /** Queues a skill or an effect. */
  enqueue(use: EffectInvocation, node: number): void {
    this.append(this.waiting.add(use, node));
    if (this.isOverfull()) this.trim();
  }

  /** Runs or drops the next proc, if there is one and the budget allows. */
  runNext(runner: ProcRunner): boolean {
    const { state, waiting, backlog } = this;
    if (waiting.rows.size === 0) return false;
    if (!this.budget.isSpent && backlog.isEmpty) {
      const row = state.first;
      state.first = waiting.columns.next[row];
      this.run(row, runner);
      return true;
    }
    this.postponeNew();
    // A command that happens to come first after a step should not have to pay for the backlog.
    if (this.budget.isSpent || !this.parts.core.clock.ticking) return false;
    this.catchUp(backlog.nextTurn(), runner);
    return true;
  }

  clear(isCleared: (team: number) => boolean): void {
    this.drop((row) => isCleared(this.waiting.teamOf(row)));
  }

  /** Adds the actors that the waiting kill and death triggers name. */
  listNamedByDeaths(into: RowSet): void {
    this.backlog.forEachGuaranteed((row) => this.waiting.listNamed(row, into));
  }

  /** Takes some rows out, and keeps the rest in order. */
  private drop(isDropped: (row: number) => boolean): void {
    const { state, waiting } = this;
    const survives = (row: number) => {
      if (!isDropped(row)) return true;
      waiting.remove(row);
      return false;
    };
    let row = state.first;
    state.first = NONE;
    while (row !== NONE) {
      const next = waiting.columns.next[row];
      if (survives(row)) this.append(row);
      row = next;
    }
    this.backlog.filter(survives);
  }

  private isOverfull(): boolean {
    return this.waiting.rows.size - this.backlog.guaranteedCount > this.limits.maxWaitingProcs;
  }

  private append(row: number): void {
    const { state } = this;
    const { next } = this.waiting.columns;
    next[row] = NONE;
    if (state.first === NONE) state.first = row;
    else next[state.last] = row;
    state.last = row;
  }

  private run(row: number, runner: ProcRunner): void {
    const { waiting, parts } = this;
    this.budget.charge(waiting.Invocation.cast[row]);
    const node = waiting.Invocation.node[row];
    const use = waiting.open(row);
    waiting.remove(row);
    // A proc still runs if its holder has since died.
    if (!parts.invocations.reanchor(use)) use.anchored = false;
    runner.runProc(use, node);
    parts.invocations.close();
  }

  /** Moves the new procs to their owners' queues. */
  private postponeNew(): void {
    const { state, waiting, backlog } = this;
    const { casts, core } = this.parts;
    while (state.first !== NONE) {
      const row = state.first;
      state.first = waiting.columns.next[row];
      waiting.columns.postponedAt[row] = core.clock.now;
      const cast = waiting.Invocation.cast[row];
      backlog.push(backlog.queueOf(casts.Cast.owner, cast, casts.ancestry.answersDeath(cast)), row);
    }
  }

  /** Runs a queue's oldest proc, unless its chain is too far behind, and charges the queue for the work. */
  private catchUp(queue: number, runner: ProcRunner): void {
    const { state, waiting, backlog } = this;
    const { casts, core } = this.parts;
    const row = backlog.shift(queue);
    const waited = core.clock.now - waiting.columns.postponedAt[row];
    if (waited > 0 && !this.mayWaitLonger(queue)) {
      const cast = waiting.Invocation.cast[row];
      const lag = casts.Cast.lag[cast] + waited;
      if (lag > LONGEST_LAG - TIME_SLACK) {
        this.discard(row, queue, 'procBudget');
        return;
      }
      // The cast may be shared with work that did not wait.
      waiting.recast(row, casts.derive(cast, NONE, NONE));
      casts.Cast.lag[waiting.Invocation.cast[row]] = lag;
    }
    const before = state.spent;
    this.isCatchingUp = true;
    this.run(row, runner);
    this.isCatchingUp = false;
    backlog.Queue.debt[queue] = state.spent - before - 1;
  }

  /** Kills that cause more kills never let up in a game that replaces the dead, so even their triggers need a limit. */
  private mayWaitLonger(queue: number): boolean {
    const { Queue, guaranteedCount } = this.backlog;
    const most = Math.max(MOST_GUARANTEED, this.limits.maxWaitingProcs);
    return Queue.isGuaranteed[queue] === 1 && guaranteedCount < most;
  }

  /** Makes room at the expense of the owner with the most procs waiting. */
  private trim(): void {
    const { backlog } = this;
    this.postponeNew();
    if (!this.isOverfull()) return;
    const queue = backlog.longest();
    for (let left = Math.ceil(backlog.Queue.length[queue] * TRIMMED_SHARE); left > 0; left--)
      this.discard(backlog.shift(queue), queue, 'maxWaitingProcs');
  }

  private discard(row: number, queue: number, limit: ProcLimit): void {
    this.backlog.noteDrop(
      queue,
      limit,
      this.parts.casts.ancestry.skillName(this.waiting.Invocation.cast[row]),
    );
    this.waiting.remove(row);
  }
}
