import { damageTypeField, field, type SettingsOf, wholePart } from '@fusillade/ecs-core';
import { perSpeedField } from '../definitions/shared.ts';
import { defineEffect } from './effect.ts';

export const damage = defineEffect({
  type: 'damage',
  about: 'Damages the target.',
  fields: {
    amount: field.amount('The base of the `damage` stat.'),
    perSpeed: perSpeedField("Makes the base amount × the projectile's speed / this, rounded up."),
    damageType: damageTypeField('`physical` if left out.').optional(),
    raw: field
      .flag(
        "It skips the caster's `damage` stat and criticals. True if left out and the amount reads `triggerDamage` or `overkill`.",
      )
      .optional(),
    critChance: field
      .fraction('The base of the `critChance` stat. Periodic damage is never critical.')
      .default(0),
    lifeSteal: field
      .number('The base of the `lifeSteal` stat: the share of the health lost that heals the caster.', {
        min: 0,
        max: 100,
      })
      .default(0),
    procCoefficient: field
      .number('Multiplies the chance of `hit`, `crit` and `hurt` triggers. 1, or 0 for periodic damage.', {
        min: 0,
        max: 100,
      })
      .optional(),
  },
  needsTarget: true,
  ignoresVelocity: ({ perSpeed }) => perSpeed === undefined,

  apply(use, settings, context) {
    const { amount, perSpeed } = settings;
    const isScaled = perSpeed !== undefined && use.speed >= 0;
    const base = isScaled ? 0 - wholePart((-amount * use.speed) / perSpeed) : amount;
    context.damage(use, base, settings.damageType, settings);
  },
});

export type DamageSettings = SettingsOf<typeof damage.fields>;
