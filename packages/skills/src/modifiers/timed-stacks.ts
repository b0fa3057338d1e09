import { Alarm, type Core, floats, ints, NOT_NEGATIVE, timedBy } from '@fusillade/ecs-core';
import type { Feature } from '../feature.ts';
import type { HeldModifiers } from './held.ts';
import { MOST_STACKS } from './stacks.ts';

export type RemoveStacks = (row: number, count: number) => void;

/** For a held modifier that has both permanent stacks and timed ones, such as an item that is also lent for a while: ends the timed ones. */
export class TimedStacks implements Feature {
  readonly tables: Feature['tables'] = { TimedStacks: { subsetOf: 'Modifier' } };
  readonly alarm: Alarm;
  /** By the modifier's row: how many stacks are permanent, and when the others end. */
  private readonly table;
  private readonly held: HeldModifiers;
  private readonly removeStacks: RemoveStacks;

  constructor(core: Core, held: HeldModifiers, removeStacks: RemoveStacks) {
    this.held = held;
    this.removeStacks = removeStacks;
    this.table = core.store.table('TimedStacks', { permanent: ints(NOT_NEGATIVE), dueAt: floats() });
    this.alarm = new Alarm(core, timedBy(this.table), (row) => this.end(row));
  }

  /** Before stacks that last until `addedUntil` join a row that lasts until `heldUntil`. Either may be Infinity. */
  note(row: number, heldUntil: number, added: number, addedUntil: number): void {
    const { table } = this;
    const isPermanent = addedUntil === Infinity;
    if (!table.rows.has(row)) {
      if (isPermanent === (heldUntil === Infinity)) return;
      table.put(row);
      if (isPermanent) table.columns.dueAt[row] = heldUntil;
      else table.columns.permanent[row] = this.held.columns.stacks[row];
    }
    const { permanent, dueAt } = table.columns;
    if (isPermanent) permanent[row] = Math.min(MOST_STACKS, permanent[row] + added);
    else dueAt[row] = Math.max(dueAt[row], addedUntil);
    this.alarm.schedule(row);
  }

  /** 0 unless the row has stacks of both kinds. */
  permanentOf(row: number): number {
    return this.table.rows.has(row) ? this.table.columns.permanent[row] : 0;
  }

  /** After a row has lost stacks. The timed ones go first. True if it has just lost the last of those. */
  fit(row: number): boolean {
    const { rows, columns } = this.table;
    if (!rows.has(row) || columns.permanent[row] < this.held.columns.stacks[row]) return false;
    this.forget(row);
    return true;
  }

  /** Takes away the timed stacks of a row, if it has any. */
  end(row: number): void {
    if (!this.table.rows.has(row)) return;
    const timed = this.held.columns.stacks[row] - this.table.columns.permanent[row];
    this.forget(row);
    if (timed > 0) this.removeStacks(row, timed);
  }

  forget(row: number): void {
    this.table.remove(row);
  }
}
