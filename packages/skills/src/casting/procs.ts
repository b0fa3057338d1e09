import { Definition, floats, ints, NONE, TIME_SLACK } from '@fusillade/ecs-core';
import type { EffectPart, SkillDefinition } from '../definitions/shared.ts';
import { applyEffect } from '../effects/run.ts';
import type { Fight } from '../fight.ts';
import { performSkill } from './perform.ts';
import { ProcBacklog, type ProcLimit } from './proc-backlog.ts';
import { StoredUses } from './stored-uses.ts';
import type { Use } from './use.ts';

export interface ProcLimits {
  /** Units of follow-on work a tick. A cast, a shot and an actor in an area are one each. */
  procBudget: number;
  maxWaitingProcs: number;
}

/** Seconds. A chain whose procs have waited this long in all is dropped. */
const LONGEST_LAG = 2;
/** At `maxWaitingProcs` the longest queue loses this share of its procs, so that it need not be found for each. */
const TRIMMED_SHARE = 1 / 64;

/**
 * Follow-on work. While the tick's budget lasts it runs at once, first in and first out.
 * The rest goes to the backlog, which has first call on the next tick's budget.
 */
export class Procs {
  readonly waiting;
  private readonly backlog: ProcBacklog;
  /** `first` and `last` are of the new procs, which are not in the backlog. */
  private readonly state;
  /** Whether a proc from the backlog is running. */
  private isCatchingUp = false;
  private readonly limits: ProcLimits;
  private readonly fight: Fight;

  constructor(fight: Fight, limits: ProcLimits) {
    const { store } = fight.core;
    this.fight = fight;
    this.limits = limits;
    this.waiting = new StoredUses(fight, 'Proc', { next: ints(), postponedAt: floats() });
    this.backlog = new ProcBacklog(fight.core, this.waiting.columns);
    this.state = store.counters('Procs', { first: NONE, last: NONE, spent: 0 });
    store.afterRestore(() => {
      this.isCatchingUp = false;
    });
  }

  /** Whether a use may do more work now. New work may not push in ahead of the backlog. */
  allows(use: Use): boolean {
    return use.exempt || (this.hasBudget() && (this.isCatchingUp || this.backlog.isEmpty));
  }

  spend(use: Use, units: number): void {
    if (!use.exempt) this.state.spent += units;
  }

  /** Renews the budget, and reports what was dropped. */
  endTick(): void {
    this.state.spent = 0;
    this.backlog.endTick();
  }

  /** Queues a skill or an effect. */
  enqueue(use: Use, node: number): void {
    this.append(this.waiting.add(use, node));
    if (this.isOverfull()) this.trim();
  }

  /** Runs or drops the next proc, if there is one and the budget allows. */
  runNext(): boolean {
    const { state, waiting, backlog } = this;
    if (waiting.rows.size === 0) return false;
    if (this.hasBudget() && backlog.isEmpty) {
      const row = state.first;
      state.first = waiting.columns.next[row];
      this.run(row);
      return true;
    }
    this.postponeNew();
    if (!this.hasBudget()) return false;
    this.catchUp(backlog.nextTurn());
    return true;
  }

  /** Takes some rows out, and keeps the rest in order. */
  drop(isDropped: (row: number) => boolean): void {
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

  private hasBudget(): boolean {
    return this.state.spent < this.limits.procBudget;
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

  private run(row: number): void {
    const { waiting, fight } = this;
    this.state.spent++;
    const node = fight.node<SkillDefinition | EffectPart>(waiting.Use.node[row]);
    const use = waiting.open(row);
    waiting.remove(row);
    // A proc is owed even if its holder has since fallen.
    if (!fight.uses.reanchor(use)) use.anchored = false;
    if (node instanceof Definition) performSkill(fight, use, node);
    else applyEffect(fight, node, use);
    fight.uses.close();
  }

  /** Moves the new procs to their owners' queues. */
  private postponeNew(): void {
    const { state, waiting, backlog } = this;
    const { casts, core } = this.fight;
    while (state.first !== NONE) {
      const row = state.first;
      state.first = waiting.columns.next[row];
      waiting.columns.postponedAt[row] = core.clock.now;
      backlog.push(backlog.queueOf(casts.Cast.owner, waiting.Use.cast[row], this.isGuaranteed(row)), row);
    }
  }

  /** Runs a queue's oldest proc, unless its chain is too far behind, and charges the queue for the work. */
  private catchUp(queue: number): void {
    const { state, waiting, backlog } = this;
    const { casts, core } = this.fight;
    const row = backlog.shift(queue);
    const waited = core.clock.now - waiting.columns.postponedAt[row];
    if (waited > 0 && backlog.Queue.isGuaranteed[queue] === 0) {
      const cast = waiting.Use.cast[row];
      const lag = casts.Cast.lag[cast] + waited;
      if (lag > LONGEST_LAG - TIME_SLACK) {
        this.discard(row, queue, 'procBudget');
        return;
      }
      // The cast may be shared with work that did not wait.
      waiting.recast(row, casts.derive(cast, NONE, NONE));
      casts.Cast.lag[waiting.Use.cast[row]] = lag;
    }
    const before = state.spent;
    this.isCatchingUp = true;
    this.run(row);
    this.isCatchingUp = false;
    backlog.Queue.debt[queue] = state.spent - before - 1;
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
    this.backlog.noteDrop(queue, limit, this.fight.casts.skillName(this.waiting.Use.cast[row]));
    this.waiting.remove(row);
  }

  /**
   * Whether a proc is a kill or death trigger's skill, one of its effects, or a skill that those cast.
   * What its shots, ailments and repeats go on to do has no bound, so that is ordinary work.
   */
  private isGuaranteed(row: number): boolean {
    const { fight } = this;
    const { parent, isFirst, marker, via } = fight.casts.Cast;
    let cast = this.waiting.Use.cast[row];
    for (; cast !== NONE && isFirst[cast] === 0; cast = parent[cast]) {
      if (marker[cast] !== NONE) return false;
      if (via[cast] !== NONE && fight.node<Definition>(via[cast]).section !== 'skill') return false;
    }
    // Only those triggers cast with no parent.
    return marker[cast] !== NONE && parent[cast] === NONE;
  }
}
