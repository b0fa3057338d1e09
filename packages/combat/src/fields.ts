import { field as basicFields, damageTypeField, statField } from '@fusillade/ecs-core';
import {
  actorField,
  effectsField,
  modifierField,
  pickupField,
  projectileField,
  skillField,
} from '@fusillade/skills';

/** Declares the fields of a game's own path, pattern or effect. One declaration gives the type, check and default. */
export const field = {
  ...basicFields,
  /** A list of effects, for `context.run` and `context.runInRadius`. */
  effects: effectsField,
  projectile: projectileField,
  skill: skillField,
  modifier: modifierField,
  actor: actorField,
  pickup: pickupField,
  stat: statField,
  damageType: damageTypeField,
};
