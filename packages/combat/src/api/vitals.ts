import { type ActorHandle, MAX_AMOUNT, NONE } from '@fusillade/ecs-core';
import { Arguments } from '../arguments.ts';
import type { Names } from '../content/types.ts';
import type { Engine } from '../engine.ts';

export interface DamageOptions<N extends Names = Names> {
  /** It lends its stats and triggers, and gets the credit. */
  readonly source?: ActorHandle;
  /** `physical` if left out. */
  readonly type?: N['damageType'];
}

export interface VitalsApi<N extends Names> {
  /** For spikes and falls, through the ordinary rules: stats, invulnerability, events and triggers. */
  damage(target: ActorHandle, amount: number, options?: DamageOptions<N>): void;
  /** Up to `maxHealth`. The dead stay dead. */
  heal(target: ActorHandle, amount: number): void;
}

export function vitalsApi(engine: Engine): VitalsApi<Names> {
  const { skills, content } = engine;
  const damaging = new Arguments('damage', ['source', 'type']);
  const healing = new Arguments('heal');

  return {
    damage(handle, amount, options = {}) {
      engine.requireIdle();
      const target = engine.actor(damaging, handle, 'the target');
      damaging.number('the amount', amount, 0, MAX_AMOUNT);
      const { source, type } = damaging.options(options);
      const attacker = source === undefined ? NONE : engine.actor(damaging, source, 'source');
      if (type !== undefined) damaging.damageType(type, content.damageTypes);
      engine.run(() => skills.damage.dealByGame(target, amount, attacker, type));
      engine.settle();
    },

    heal(handle, amount) {
      engine.requireIdle();
      const target = engine.actor(healing, handle, 'the target');
      skills.healing.heal(target, { amount: healing.number('the amount', amount, 0, MAX_AMOUNT) }, NONE);
      engine.settle();
    },
  };
}
