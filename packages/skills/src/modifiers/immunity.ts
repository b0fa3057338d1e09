import { NONE, RowSet, type Store } from '@fusillade/ecs-core';
import type { ModifierSettings } from '../definitions/modifier.ts';
import { shareTag } from '../definitions/shared.ts';
import type { HeldModifiers } from './held.ts';

/** Whether an actor holds something that makes it immune to a modifier. */
export function isImmune(held: HeldModifiers, actor: number, { tags }: ModifierSettings): boolean {
  if (tags.length === 0) return false;
  for (let row = held.first(actor); row !== NONE; row = held.nextUnlike(row))
    if (held.isOn(row) && shareTag(held.settingsOf(row).immuneTo, tags)) return true;
  return false;
}

/** Ends the modifiers that an actor already holds when it becomes immune to them. */
export class Cleansing {
  private readonly unchecked = new RowSet();
  private readonly held: HeldModifiers;
  private readonly end: (row: number) => void;

  constructor(store: Store, held: HeldModifiers, end: (row: number) => void) {
    this.held = held;
    this.end = end;
    store.afterRestore(() => this.unchecked.clear());
  }

  /** Ends what one of an actor's modifiers, the `ward`, gives immunity to. None wards off its own kind. */
  applyWard(actor: number, ward: number): void {
    const { held } = this;
    const { node, next } = held.columns;
    const { immuneTo } = held.settingsOf(ward);
    if (immuneTo.length === 0 || !held.isOn(ward)) return;
    for (let row = held.first(actor); row !== NONE; row = next[row])
      if (node[row] !== node[ward] && shareTag(immuneTo, held.settingsOf(row).tags)) this.end(row);
  }

  /** Queues a check of all that an actor holds. It has to wait, since an `if` can change during any walk of the rows. */
  recheck(actor: number): void {
    this.unchecked.add(actor);
  }

  /** Checks one queued actor, and is false if there is none. */
  checkNext(): boolean {
    const { held, unchecked } = this;
    if (unchecked.size === 0) return false;
    const actor = unchecked.next(0);
    unchecked.delete(actor);
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row]) this.applyWard(actor, row);
    return true;
  }
}
