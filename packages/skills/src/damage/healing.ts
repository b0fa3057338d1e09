import { type Core, MAX_AMOUNT, Vector } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import { On } from '../definitions/modifier.ts';
import type { Feature } from '../feature.ts';
import type { HeldModifiers } from '../modifiers/held.ts';
import type { Modifiers } from '../modifiers/modifiers.ts';
import { Stat } from '../modifiers/stats.ts';
import type { StatTotals } from '../modifiers/totals.ts';
import type { Triggers } from '../modifiers/triggers.ts';
import { healEvent } from './events.ts';
import type { Vitals } from './vitals.ts';

/** An amount of health in a record, since V8 would allocate to pass it bare. */
export class HealAmount {
  amount = 0;
}

interface Needs {
  core: Core;
  vitals: Vitals;
  casts: Casts;
  content: ContentIndex;
  held: HeldModifiers;
  totals: StatTotals;
  triggers: Triggers;
  modifiers: Modifiers;
}

/** Restores health, up to the maximum. The dead stay dead. */
export class Healing implements Feature {
  readonly channels;
  private readonly place = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.channels = parts.core.log.channels({ heal: healEvent });
  }

  /** `cast` may be NONE. */
  heal(actor: number, { amount: offered }: Readonly<HealAmount>, cast: number): void {
    const { core, casts, content, held, totals, triggers, vitals } = this.parts;
    const { current, max } = vitals.Health;
    if (!core.bodies.isAlive(actor) || (current[actor] === max[actor] && max[actor] < Infinity)) return;
    const most = Math.min(
      MAX_AMOUNT,
      offered * totals.factor(actor, Stat.healingTaken, content.tagsOf(casts.Cast.skill[cast])),
    );
    const isUndying = max[actor] === Infinity && current[actor] === Infinity;
    const amount = isUndying ? most : Math.min(most, max[actor] - current[actor]);
    if (!(amount > 0)) return;
    current[actor] = Math.min(max[actor], current[actor] + amount);
    this.parts.modifiers.watcher.review(actor);
    if (held.hasTrigger(actor, On.healed)) triggers.onHealed(actor, amount, cast);
    if (!this.channels.heal.wanted) return;
    core.bodies.locate(actor, this.place);
    const { x, y, z } = this.place;
    const target = core.entities.Entity.handle[actor];
    this.channels.heal.send({
      target,
      source: casts.Cast.owner[cast],
      x,
      y,
      z,
      amount,
      cause: casts.ancestry.causeOf(cast),
      kind: core.bodies.Body.kind[actor],
    });
  }
}
