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
    pure: field
      .flag(
        "It skips the target's block, `damageTaken`, resistance, armour and shields, and does not start `invulnerableAfterHit`.",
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
  baseDamage: (settings, speed) =>
    settings.perSpeed === undefined ? settings : { ...settings, amount: amountAt(settings, speed) },

  apply(use, settings, context) {
    context.damage(use, amountAt(settings, use.speed), settings.damageType, settings);
  },
});

function amountAt(
  { amount, perSpeed }: { amount: number; perSpeed?: number | undefined },
  speed: number,
): number {
  return perSpeed === undefined || speed < 0 ? amount : 0 - wholePart((-amount * speed) / perSpeed);
}

export type DamageSettings = SettingsOf<typeof damage.fields>;
