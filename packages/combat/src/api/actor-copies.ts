import { NONE } from '@fusillade/ecs-core';
import { BY_GAME } from '@fusillade/skills';
import type { Engine } from '../engine.ts';
import type { ActorFields } from './actor-fields.ts';

/**
 * A copy from `getActor` also shows what the fight has given an actor for now: invulnerability, the `maxHealth` stat,
 * a move's velocity, the height of the ground. Passed back as they are, those would become the game's say, and last.
 * This takes them out.
 */
export function withoutPassingState(
  { core, level, skills }: Pick<Engine, 'core' | 'level' | 'skills'>,
  fields: ActorFields,
): ActorFields {
  const actor = 'actor' in fields && typeof fields.actor === 'number' ? core.bodies.find(fields.actor) : NONE;
  if (actor === NONE) return fields;
  const { Body, Position, Velocity } = core.bodies;
  const { vitals, crowd } = skills;
  const own = { ...fields };
  if (own.invulnerable && vitals.isInvulnerable(actor))
    own.invulnerable = (vitals.Guard.invulnerable[actor] & BY_GAME) !== 0;
  if (own.intangible && Body.intangible[actor] !== 0)
    own.intangible = (Body.intangible[actor] & BY_GAME) !== 0;
  if (own.maxHealth === vitals.Health.max[actor]) own.maxHealth = vitals.Base.max[actor] || own.maxHealth;
  if (own.z === Position.z[actor] && level.terrain.exists && level.groundSnap.isStanding(actor)) delete own.z;
  const hasMove = crowd.walkers.rows.has(actor) && crowd.walkers.columns.move[actor] !== '';
  if (hasMove && own.vx === Velocity.x[actor] && own.vy === Velocity.y[actor]) {
    delete own.vx;
    delete own.vy;
  }
  return own;
}
