import { Definition, ints, NONE } from '@fusillade/ecs-core';
import type { EffectPart, SkillDefinition } from '../definitions/shared.ts';
import { applyEffect } from '../effects/run.ts';
import type { Fight } from '../fight.ts';
import { performSkill } from './perform.ts';
import { StoredUses } from './stored-uses.ts';
import type { Use } from './use.ts';

export interface ProcLimits {
  /** Units of follow-on work a tick. A cast, a shot and an actor in an area are one each. */
  procBudget: number;
  maxWaitingProcs: number;
}

/** Follow-on work, first in and first out. It runs at once while the tick's budget lasts, and otherwise waits. */
export class Procs {
  readonly waiting;
  private readonly state;
  private readonly limits: ProcLimits;
  private readonly fight: Fight;

  constructor(fight: Fight, limits: ProcLimits) {
    this.fight = fight;
    this.limits = limits;
    this.waiting = new StoredUses(fight, 'Proc', { next: ints() });
    this.state = fight.core.store.counters('Procs', { first: NONE, last: NONE, spent: 0 });
  }

  /** Whether a use may do more work now. */
  allows(use: Use): boolean {
    return use.exempt || this.state.spent < this.limits.procBudget;
  }

  spend(use: Use, units: number): void {
    if (!use.exempt) this.state.spent += units;
  }

  renewBudget(): void {
    this.state.spent = 0;
  }

  /** Queues a skill or an effect. */
  enqueue(use: Use, node: number): void {
    if (this.waiting.rows.size >= this.limits.maxWaitingProcs)
      this.fight.core.overflow.refused.maxWaitingProcs++;
    else this.append(this.waiting.add(use, node));
  }

  /** Runs the next proc, if there is one and the budget allows. */
  runNext(): boolean {
    const { state, waiting, fight } = this;
    const row = state.first;
    if (row === NONE || state.spent >= this.limits.procBudget) return false;
    state.first = waiting.columns.next[row];
    state.spent++;
    const node = fight.node<SkillDefinition | EffectPart>(waiting.Use.node[row]);
    const use = waiting.open(row);
    waiting.remove(row);
    // A proc is owed even if its holder has since fallen.
    if (!fight.uses.reanchor(use)) use.anchored = false;
    if (node instanceof Definition) performSkill(fight, use, node);
    else applyEffect(fight, node, use);
    fight.uses.close();
    return true;
  }

  /** Takes some rows out of the queue, and keeps the rest in order. */
  drop(isDropped: (row: number) => boolean): void {
    const { state, waiting } = this;
    let row = state.first;
    state.first = NONE;
    while (row !== NONE) {
      const next = waiting.columns.next[row];
      if (isDropped(row)) waiting.remove(row);
      else this.append(row);
      row = next;
    }
  }

  private append(row: number): void {
    const { state } = this;
    const { next } = this.waiting.columns;
    next[row] = NONE;
    if (state.first === NONE) state.first = row;
    else next[state.last] = row;
    state.last = row;
  }
}
