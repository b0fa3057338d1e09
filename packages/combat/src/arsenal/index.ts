import { artillery } from './artillery.ts';
import { bestiary } from './bestiary.ts';
import { bows } from './bows.ts';
import { companions } from './companions.ts';
import { conditions } from './conditions.ts';
import { guns } from './guns.ts';
import { melee } from './melee.ts';
import { relics } from './relics.ts';
import { spells } from './spells.ts';
import { tactics } from './tactics.ts';
import { thrown } from './thrown.ts';
import { upgrades } from './upgrades.ts';
import { wards } from './wards.ts';

export type {
  ActorMeta,
  ListedMeta,
  ModifierMeta,
  PartMeta,
  PickupMeta,
  ProjectileMeta,
  SkillMeta,
} from './meta.ts';

export const projectiles = {
  ...bows.projectiles,
  ...spells.projectiles,
  ...guns.projectiles,
  ...artillery.projectiles,
  ...thrown.projectiles,
  ...melee.projectiles,
  ...relics.projectiles,
  ...companions.projectiles,
  ...bestiary.projectiles,
};

export const skills = {
  ...bows.skills,
  ...spells.skills,
  ...guns.skills,
  ...artillery.skills,
  ...thrown.skills,
  ...melee.skills,
  ...relics.skills,
  ...companions.skills,
  ...bestiary.skills,
};

export const modifiers = {
  ...upgrades.modifiers,
  ...relics.modifiers,
  ...wards.modifiers,
  ...tactics.modifiers,
  ...conditions.modifiers,
  ...bestiary.modifiers,
};

export const actors = { ...bestiary.actors, ...companions.actors };

export const pickups = bestiary.pickups;

export const damageTypes = ['fire', 'frost', 'lightning', 'poison', 'arcane'] as const;

/**
 * Weapons, items, enemies and loot to play with and copy from, in pixels, for enemies with 30 to 200 health.
 * Pass it to `defineContent` as it is, or spread its sections into your own:
 *
 * ```ts
 * defineContent({ ...arsenal, skills: { ...arsenal.skills, bite } });
 * ```
 */
export const arsenal = { projectiles, skills, modifiers, actors, pickups, damageTypes };
