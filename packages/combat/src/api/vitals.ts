import { type Handle, MAX_AMOUNT, NONE } from '@fusillade/ecs-core';
import type { Fight, Use } from '@fusillade/skills';
import { Arguments } from '../arguments.ts';
import type { Names } from '../content/types.ts';
import type { Engine } from '../engine.ts';

export interface DamageOptions<N extends Names = Names> {
  /** It lends its stats and triggers, and gets the credit. */
  readonly source?: Handle;
  /** `physical` if left out. */
  readonly type?: N['damageType'];
}

export interface VitalsApi<N extends Names> {
  /** For spikes and falls, through the ordinary rules: stats, invulnerability, events and triggers. */
  damage(target: Handle, amount: number, options?: DamageOptions<N>): void;
  /** Up to `maxHealth`. The dead stay dead. */
  heal(target: Handle, amount: number): void;
}

/** Opens a use for something that the game does to an actor, with no skill. `source` may be NONE. */
export function openCommandUse(fight: Fight, target: number, source: number): Use {
  const use = fight.uses.open(fight.casts.begin(source, NONE, 1, NONE));
  fight.uses.standAt(use, target);
  fight.uses.setTarget(use, target);
  return use;
}

export function vitalsApi(engine: Engine): VitalsApi<Names> {
  const { fight, content } = engine;
  const { vitals } = fight;
  const damaging = new Arguments('damage', ['source', 'type']);
  const healing = new Arguments('heal');

  return {
    damage(handle, amount, options = {}) {
      engine.requireIdle();
      const target = engine.actor(damaging, handle, 'the target');
      damaging.number('the amount', amount, 0, MAX_AMOUNT);
      const { source, type } = damaging.options(options);
      const attacker = source === undefined ? NONE : engine.actor(damaging, source, 'source');
      if (type !== undefined) {
        const known = content.damageTypes ?? [damaging.text('type', type)];
        if (!known.includes(type)) damaging.refuseName('damage type', type, known);
      }
      if (!engine.core.bodies.isAlive(target) || vitals.isInvulnerable(target)) return;
      const use = openCommandUse(fight, target, attacker);
      vitals.blow.reset(use, type).amount = amount;
      vitals.damage(use);
      fight.uses.close();
      engine.settle();
    },

    heal(handle, amount) {
      engine.requireIdle();
      const target = engine.actor(healing, handle, 'the target');
      vitals.healing = healing.number('the amount', amount, 0, MAX_AMOUNT);
      vitals.heal(target, NONE);
    },
  };
}
