import { type Core, FORMULAS, NONE } from '@fusillade/ecs-core';
import type { ModifierSettings } from '../definitions/modifier.ts';
import type { HeldModifiers } from '../modifiers/held.ts';
import type { Readings } from '../readings/readings.ts';
import type { DamageInfo } from './damage-info.ts';

type Absorb = NonNullable<ModifierSettings['absorb']>;

/** A share of a shield's size. Ten hits of 0.1 empty a shield of 1, whatever the rounding. */
const EMPTY_SLACK = 1e-9;

interface Needs {
  core: Core;
  held: HeldModifiers;
  readings: Readings;
}

/** The shields of held modifiers. Refilling is worked out from the clock, so an idle shield costs nothing. */
export class Shields {
  /** What `measure` found, in damage or in hits. */
  private readonly gauge = { perStack: 0, spent: 0, left: 0 };
  private readonly endsAt: () => Float64Array;
  private readonly parts: Needs;

  constructor(parts: Needs, endsAt: Shields['endsAt']) {
    this.parts = parts;
    this.endsAt = endsAt;
  }

  /** The damage that an actor's shields can still take. */
  of(actor: number): number {
    const { held } = this.parts;
    let sum = 0;
    if (!held.hasShield(actor)) return sum;
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row]) {
      const { absorb } = held.settingsOf(row);
      if (absorb && !absorb.hits && held.isOn(row)) sum += this.measure(row, absorb).left;
    }
    return sum;
  }

  /** What is left of a row's shield, in a shared record. */
  measure(row: number, absorb: Absorb): Readonly<Shields['gauge']> {
    const { gauge } = this;
    const { core, held, readings } = this.parts;
    const { actor, stacks, shieldSpent, rechargeAt } = held.columns;
    const formula = absorb[FORMULAS]?.[0];
    let perStack = absorb.hits ?? absorb.amount ?? 0;
    if (formula) {
      const scope = readings.open(actor[row], held.countOf(row));
      readings.compute(formula, scope);
      readings.close();
      perStack = scope.value;
    }
    const size = perStack * stacks[row];
    const seconds = core.clock.now - rechargeAt[row];
    let spent = Math.min(size, shieldSpent[row]);
    if (absorb.rechargePerSecond !== undefined)
      spent -= Math.max(0, seconds) * absorb.rechargePerSecond * stacks[row];
    else if (absorb.rechargeAfter !== undefined && seconds >= -core.clock.slack) spent = 0;
    gauge.perStack = perStack;
    gauge.spent = Math.max(0, spent);
    gauge.left = absorb.hits ? Math.floor(size - gauge.spent + EMPTY_SLACK) : size - gauge.spent;
    return gauge;
  }

  /** Whether a row is a shield that is empty for good. One whose size is a reading may yet grow again. */
  isUsedUp(row: number): boolean {
    const { held } = this.parts;
    const { absorb } = held.settingsOf(row);
    if (!absorb || absorb[FORMULAS] || this.recharges(row)) return false;
    return held.columns.shieldSpent[row] > 0 && this.measure(row, absorb).left <= 0;
  }

  recharges(row: number): boolean {
    const { absorb } = this.parts.held.settingsOf(row);
    return absorb?.rechargeAfter !== undefined || absorb?.rechargePerSecond !== undefined;
  }

  /** Before a row's stacks change. Stacks that are lost or renewed are those that have been used the most. */
  dropStacks(row: number, count: number): void {
    const { core, held } = this.parts;
    const { absorb } = held.settingsOf(row);
    if (!absorb) return;
    const { shieldSpent, rechargeAt } = held.columns;
    const { spent, perStack } = this.measure(row, absorb);
    shieldSpent[row] = Math.max(0, spent - count * perStack);
    rechargeAt[row] = Math.max(rechargeAt[row], core.clock.now);
  }

  /** Moves what the target's shields take from `amount` to `absorbed`. Any damage puts off every refill. */
  absorb(info: DamageInfo): void {
    const { core, held } = this.parts;
    const { shieldSpent, rechargeAt, next } = held.columns;
    if (info.amount === 0) return;
    for (let row = held.first(info.target); row !== NONE; row = next[row]) {
      const { absorb } = held.settingsOf(row);
      if (!absorb) continue;
      shieldSpent[row] = this.measure(row, absorb).spent;
      rechargeAt[row] = core.clock.now + (absorb.rechargeAfter ?? 0);
    }
    for (let row = this.nextToUse(info); row !== NONE; row = this.nextToUse(info)) {
      const absorb = held.settingsOf(row).absorb as Absorb;
      const { left, perStack } = this.measure(row, absorb);
      const taken = absorb.hits || info.amount <= left + perStack * EMPTY_SLACK ? info.amount : left;
      const isEmpty = absorb.hits ? left === 1 : left - taken <= perStack * EMPTY_SLACK;
      shieldSpent[row] += absorb.hits ? 1 : taken;
      if (isEmpty && !absorb.hits) shieldSpent[row] = perStack * held.columns.stacks[row];
      if (isEmpty) info.brokenShields.push(row);
      info.absorbed += taken;
      info.amount -= taken;
    }
  }

  /** Of the shields that can take some of what is left, the one that ends soonest, and then the oldest. */
  private nextToUse({ target, type, amount, brokenShields }: DamageInfo): number {
    const { held } = this.parts;
    const endsAt = this.endsAt();
    let best = NONE;
    for (let row = amount > 0 ? held.first(target) : NONE; row !== NONE; row = held.columns.next[row]) {
      const { absorb } = held.settingsOf(row);
      if (!absorb || !held.isOn(row) || absorb.damageTypes?.includes(type) === false) continue;
      if (best !== NONE && endsAt[row] >= endsAt[best]) continue;
      // A shield that recharges at once would otherwise absorb in an endless loop.
      if (!brokenShields.includes(row) && this.measure(row, absorb).left > 0) best = row;
    }
    return best;
  }
}
