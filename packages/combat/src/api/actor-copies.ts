import { BY_GAME } from '@fusillade/skills';
import type { Arguments } from '../arguments.ts';
import type { Engine } from '../engine.ts';
import { type ActorFields, checkMaxHealth } from './actor-fields.ts';

const TEMPORARY_KEYS = ['invulnerable', 'intangible', 'maxHealth', 'z', 'vx', 'vy'] as const;

/** What a copy from `getActor` carries, so that it can be passed back at any time and to any fight. */
export interface CopyFields {
  /** `maxHealth` before the stat of that name. */
  baseMaxHealth: number;
  /** The values that it has only for now, from a hit, a modifier, a move, or the height of the ground. */
  temporary: Pick<ActorFields, (typeof TEMPORARY_KEYS)[number]>;
}

export function describeTemporary(
  { core, level, skills }: Pick<Engine, 'core' | 'level' | 'skills'>,
  actor: number,
): CopyFields {
  const { Body, Position, Velocity } = core.bodies;
  const { vitals, crowd } = skills;
  const maxHealth = vitals.Health.max[actor];
  const baseMaxHealth = vitals.Base.max[actor] || maxHealth;
  const temporary: { -readonly [Key in keyof ActorFields]: ActorFields[Key] } = {};
  if (vitals.isInvulnerable(actor) && (vitals.Guard.invulnerable[actor] & BY_GAME) === 0)
    temporary.invulnerable = true;
  if (Body.intangible[actor] !== 0 && (Body.intangible[actor] & BY_GAME) === 0) temporary.intangible = true;
  if (maxHealth !== baseMaxHealth) temporary.maxHealth = maxHealth;
  if (level.terrain.exists && level.groundSnap.isStanding(actor)) temporary.z = Position.z[actor];
  if (crowd.walkers.rows.has(actor) && crowd.walkers.columns.move[actor] !== '') {
    temporary.vx = Velocity.x[actor];
    temporary.vy = Velocity.y[actor];
  }
  return { baseMaxHealth, temporary };
}

/** Takes out the temporary values that a copy still has. Passed back, they would become the game's say, and last. */
export function withoutTemporary(check: Arguments, fields: ActorFields & Partial<CopyFields>): ActorFields {
  const { temporary, baseMaxHealth } = fields;
  if (temporary === undefined) return fields;
  check.group('temporary', temporary, TEMPORARY_KEYS);
  const own = { ...fields };
  for (const key of TEMPORARY_KEYS) if (own[key] === temporary[key]) own[key] = undefined;
  if (own.maxHealth !== fields.maxHealth)
    own.maxHealth = checkMaxHealth(check, 'baseMaxHealth', baseMaxHealth);
  return own;
}
