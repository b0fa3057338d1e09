import { field, type Part, partField, type SettingsOf } from '@fusillade/ecs-core';
import { projectileField } from '../../definitions/projectile.ts';
import type { PatternKind } from '../../patterns/pattern.ts';

export const fireFields = {
  projectile: projectileField('What it fires.'),
  count: field
    .count('The base of the `projectileCount` stat. One `doubleShotChance` roll doubles the total.')
    .default(1),
  pattern: field
    .oneOrList(partField<'pattern', Part<PatternKind>>('pattern', 'How the shots are laid out.'))
    .default([]),
  muzzle: field
    .object(
      'Where the shots leave from, relative to the caster and its aim. It never reaches through a wall, or past a body that the shots would hit.',
      {
        forward: field.offset('Along the aim.').default(0),
        side: field.offset('Towards +y for an aim of +x.').default(0),
        up: field.offset('Above the feet.').default(0),
      },
    )
    .optional(),
  lead: field.flag(
    'Aims where a moving target will be. Mortars always do. A `windup` fixes the aim, so nothing leads after one.',
  ),
  arcing: field.flag(
    'A shot with gravity solves its arc to where the target will be. With no arc the cast is refused.',
  ),
  lobber: field.flag('As `arcing`, but it takes the high arc.'),
  maxLive: field
    .count(
      "The caster's oldest shots of this effect end, setting nothing off, so that no more than this many live.",
      { min: 1 },
    )
    .optional(),
  shareVictims: field.flag('The whole volley hits each actor once.'),
};

export interface FireSettings extends SettingsOf<typeof fireFields> {}
