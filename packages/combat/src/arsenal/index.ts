import { artillery } from './artillery.ts';
import { bows } from './bows.ts';
import { conditions } from './conditions.ts';
import { guns } from './guns.ts';
import { melee } from './melee.ts';
import { relics } from './relics.ts';
import { spells } from './spells.ts';
import { thrown } from './thrown.ts';
import { upgrades } from './upgrades.ts';

export type { ListedMeta, ModifierMeta, PartMeta, ProjectileMeta, SkillMeta } from './meta.ts';

export const projectiles = {
  ...bows.projectiles,
  ...spells.projectiles,
  ...guns.projectiles,
  ...artillery.projectiles,
  ...thrown.projectiles,
  ...melee.projectiles,
  ...relics.projectiles,
};

export const skills = {
  ...bows.skills,
  ...spells.skills,
  ...guns.skills,
  ...artillery.skills,
  ...thrown.skills,
  ...melee.skills,
  ...relics.skills,
};

export const modifiers = { ...upgrades.modifiers, ...relics.modifiers, ...conditions.modifiers };

export const damageTypes = ['fire', 'frost', 'lightning', 'poison', 'arcane'] as const;

/**
 * Weapons and items to play with and copy from, in pixels, for enemies with 30 to 200 health.
 * Pass it to `defineContent` as it is, or spread its sections into your own:
 *
 * ```ts
 * defineContent({ ...arsenal, skills: { ...arsenal.skills, bite } });
 * ```
 */
export const arsenal = { projectiles, skills, modifiers, damageTypes };
