import { type Core, NONE } from '@fusillade/ecs-core';
import type { Shields } from '../damage/shields.ts';
import type { Pulses } from '../invocations/pulses.ts';
import type { HeldModifiers } from './held.ts';
import type { Stacking } from './stacking.ts';

interface Needs {
  core: Pick<Core, 'bodies'>;
  held: HeldModifiers;
  shields: Shields;
}

/** What it needs of `Modifiers`. */
interface Rows {
  readonly pulses: Pulses;
  readonly stacking: Pick<Stacking, 'timedStacks' | 'capacity'>;
  end(row: number, reason: 'removed'): void;
  trim(actor: number, modifier: number, most: number, slot: number): void;
}

/** After a patch: brings an actor's modifiers within their new rules. What is left of a duration stands. */
export function refit(actor: number, modifiers: Rows, { core, held, shields }: Needs): void {
  const { pulses } = modifiers;
  const { next, node, slot, stacks, isOff, shieldSpent } = held.columns;
  const { endsAt } = pulses.columns;
  const rows = [];
  for (let row = held.first(actor); row !== NONE; row = next[row]) rows.push(row);

  // Stacks that were independent, and are now shared, join the first. The timed ones take the latest end.
  for (const row of rows) {
    const first = held.firstOf(row);
    if (first === row || held.settingsOf(row).stacking === 'independent') continue;
    modifiers.stacking.timedStacks.note(first, endsAt[first], stacks[row], endsAt[row]);
    held.setStacks(first, stacks[first] + stacks[row]);
    shieldSpent[first] += shieldSpent[row];
    endsAt[first] = Math.max(endsAt[first], endsAt[row]);
    pulses.plan(first);
    modifiers.end(row, 'removed');
  }

  for (const row of rows) {
    if (!held.rows.has(row)) continue;
    const settings = held.settingsOf(row);
    const { periodic } = settings;
    if (!settings.if) isOff[row] = 0;
    if (periodic && core.bodies.isAlive(actor)) {
      pulses.retime(row, periodic);
      pulses.plan(row);
    }
    if (shields.isUsedUp(row)) modifiers.end(row, 'removed');
    else
      modifiers.trim(actor, node[row], modifiers.stacking.capacity(row, held.columns.level[row]), slot[row]);
  }
}
