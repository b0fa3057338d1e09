import { field, type SettingsOf } from '@fusillade/ecs-core';

// A projectile may have these of its own, and an item may add them to any.

export const homingFields = {
  turnDegreesPerSecond: field.degreesPerSecond('The fastest that it can turn.', { min: 0 }).default(180),
  range: field.length('How far away it finds a new target. No limit if left out.').optional(),
  lead: field.flag('Steers for where a moving target will be.').default(true),
};

export const bounceFields = {
  elasticity: field.fraction('The share of its speed that it keeps.').default(0.75),
  count: field.count('Bounces. The contact after the last one ends the shot.').default(1),
};

export type HomingSettings = SettingsOf<typeof homingFields>;
export type BounceSettings = SettingsOf<typeof bounceFields>;
