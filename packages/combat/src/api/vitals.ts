import { type ActorHandle, MAX_AMOUNT, NONE } from '@fusillade/ecs-core';
import { Arguments } from '../arguments.ts';
import type { Names } from '../content/types.ts';
import type { Engine } from '../engine.ts';

type Needs = Pick<Engine, 'content' | 'skills' | 'guard' | 'lookUp'>;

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

export function vitalsApi({ content, skills, guard, lookUp }: Needs): VitalsApi<Names> {
  const damaging = new Arguments('damage', ['source', 'type']);
  const healing = new Arguments('heal');

  return {
    damage(handle, amount, options = {}) {
      guard.requireIdle();
      const target = lookUp.actor(damaging, handle, 'the target');
      damaging.number('the amount', amount, 0, MAX_AMOUNT);
      const { source, type } = damaging.options(options);
      const attacker = source === undefined ? NONE : lookUp.actor(damaging, source, 'source');
      if (type !== undefined) damaging.damageType(type, content.damageTypes);
      guard.run(() => skills.damage.dealByGame(target, amount, attacker, type));
      guard.settle();
    },

    heal(handle, amount) {
      guard.requireIdle();
      const target = lookUp.actor(healing, handle, 'the target');
      skills.healing.heal(target, { amount: healing.number('the amount', amount, 0, MAX_AMOUNT) }, NONE);
      guard.settle();
    },
  };
}
