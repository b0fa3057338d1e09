import {
  type Definition,
  eitherField,
  field,
  MAX_AMOUNT,
  MAX_LEVEL,
  referenceField,
  type SettingsOf,
} from '@fusillade/ecs-core';
import { TAG_SEPARATOR } from '../readings/actor-tags.ts';
import { modifierField } from './modifier.ts';
import { moveField, tagsField } from './shared.ts';
import { skillsField } from './skill.ts';

export const actorFields = {
  radius: field.length('Give this or `box`.').optional(),
  box: field
    .object('An axis-aligned box, instead of a radius.', {
      width: field.length('Along x.'),
      depth: field.length('Along y.'),
    })
    .optional(),
  height: field.length("Its diameter, or a box's longer side, if left out.").optional(),
  health: field.amount('If left out, it never dies.', { min: 1 / MAX_AMOUNT }).optional(),
  speed: field.speed('How fast its move takes it, before the `moveSpeed` stat.').default(0),
  move: moveField('How it walks. With none, the game sets its velocity.'),
  solid: field.flag('It slides along walls, and keeps apart from other solid actors.').default(true),
  mass: eitherField(
    field.choice('', ['fixed']),
    field.amount('Of two solid actors, the lighter gives way more. A `fixed` one never does.'),
  ).default(1),
  passesWalls: field.flag('Walls, boxes and tiles do not stop it.'),
  skills: skillsField("Equipped, at the actor's level unless they have their own."),
  modifiers: field
    .list(
      eitherField(
        modifierField(''),
        field.object("Held from the start, at the actor's level unless they have their own.", {
          modifier: modifierField('Which one.'),
          level: field.count('Its own level.', { min: 1, max: MAX_LEVEL }).optional(),
          stacks: field.count('How many.', { min: 1, max: 1e6 }).default(1),
        }),
      ),
    )
    .default([]),
  tags: tagsField('Labels that conditions can ask for.'),
  kind: field.text("The game's own label, which events carry. Its name if left out.").optional(),
  keepCorpse: field.flag('It stays after its death, until the game removes it.'),
  targetable: field.flag('If false it can be hit, but is never picked or chased.').default(true),
  intangible: field.flag('Shots, areas and other actors pass through it.'),
  invulnerable: field.flag('It takes contacts, but no damage, ailment or proc.'),
  invulnerableAfterHit: field.seconds('The invulnerability that each hit gives it.').default(0),
  pickupRadius: field.length('It collects what lies this far from its edge.').optional(),
};

export interface ActorSettings extends SettingsOf<typeof actorFields> {}
export interface ActorDefinition extends Definition<ActorSettings> {}

export const actorField = (about: string) => referenceField<'actor', ActorDefinition>('actor', about);

/** The faults that one field's own check cannot find, each with the field to blame. */
export function* checkActor({
  radius,
  box,
  tags,
}: ActorSettings): Generator<[field: string, message: string]> {
  if (radius === undefined && !box) yield ['radius', 'missing. Give a radius or a box.'];
  if (radius !== undefined && box) yield ['radius', 'an actor has a radius or a box, and not both.'];
  if (tags.some((tag) => tag.includes(TAG_SEPARATOR)))
    yield ['tags', 'a tag cannot have a line break in it.'];
}
