import type { Point } from 'fusillade';
import { drawFrom } from '../../game/dice.ts';
import { distance } from '../../game/maths.ts';
import { listed } from '../../game/meta.ts';
import { noDamageSince } from '../../game/recent-damage.ts';
import { improvementsOf } from './improvements.ts';
import type { Run, Upgrade } from './state.ts';
import { isUseful } from './usefulness.ts';

const MOST_WEAPONS = 4;
const TOP_WEAPON_LEVEL = 5;
const HEALED_AT_A_LEVEL = 15;
const MAGNET_REACH = 120;
const MAGNET_SPEED = 340;
const PICKUP_REACH = 16;

export const experienceNeeded = (level: number) => 2 + 6 * level;

/** A weapon's level or an item's stacks; 0 if the hero does not have it. */
export function rankOf({ combat, state }: Run, { kind, name }: Upgrade): number {
  if (kind === 'item') return combat.getModifiers(state.hero).find((held) => held.name === name)?.stacks ?? 0;
  const skill = Object.hasOwn(combat.content.skills, name) ? combat.getSkill(state.hero, name) : undefined;
  return skill?.equipped ? skill.level : 0;
}

export function allUpgrades({ combat }: Run, kind: Upgrade['kind']): Upgrade[] {
  const section = kind === 'weapon' ? combat.content.skills : combat.content.modifiers;
  return Array.from(listed(section, kind).keys(), (name) => ({ kind, name }));
}

/** Undefined if it has been deleted in the editor since it was offered. */
export function definitionOf({ combat }: Run, { kind, name }: Upgrade) {
  const section = kind === 'weapon' ? combat.content.skills : combat.content.modifiers;
  return Object.hasOwn(section, name) ? section[name] : undefined;
}

/** Draws in the gems that are near, and makes an offer at each new level. */
export function collectGems(run: Run, hero: Point): void {
  const { combat, state } = run;
  for (const gem of state.gems) {
    const gap = distance(gem, hero);
    if (gap > MAGNET_REACH) continue;
    const share = Math.min(1, MAGNET_SPEED / combat.tickRate / gap);
    gem.x += (hero.x - gem.x) * share;
    gem.y += (hero.y - gem.y) * share;
    if (gap > PICKUP_REACH) continue;
    state.experience += gem.worth;
    gem.worth = 0;
  }
  state.gems = state.gems.filter(({ worth }) => worth > 0);
  if (state.experience < experienceNeeded(state.level)) return;
  state.experience -= experienceNeeded(state.level++);
  state.offer = drawOffer(run);
  state.waited = 0;
}

/** A new weapon, a level for one that is held, and an item. Items stand in when either runs out. */
function drawOffer(run: Run): Upgrade[] {
  const weapons = allUpgrades(run, 'weapon');
  const held = weapons.filter((weapon) => rankOf(run, weapon) > 0);
  const unheld = held.length < MOST_WEAPONS ? weapons.filter((weapon) => !held.includes(weapon)) : [];
  const { content } = run.combat;
  const improvable = held.filter((weapon) => {
    const level = rankOf(run, weapon);
    return level < TOP_WEAPON_LEVEL && improvementsOf(content, weapon.name, level).length > 0;
  });
  const heldNames = held.map(({ name }) => name);
  const items = allUpgrades(run, 'item').filter((item) => {
    const data = content.modifiers[item.name];
    return rankOf(run, item) !== data.maxStacks && isUseful(content, data, heldNames);
  });
  return [unheld, improvable, items].flatMap(
    (pile) => drawFrom(run.state, pile.length > 0 ? pile : items) ?? [],
  );
}

export function takeUpgrade(run: Run, index: number): void {
  const { combat, state } = run;
  const upgrade = state.offer[index];
  if (!upgrade) return;
  state.offer = [];
  state.damage = noDamageSince(combat.time);
  combat.heal(state.hero, HEALED_AT_A_LEVEL);
  if (!definitionOf(run, upgrade)) return;
  if (upgrade.kind === 'item') combat.addModifier(state.hero, upgrade.name);
  else combat.equip(state.hero, upgrade.name, { level: rankOf(run, upgrade) + 1 });
}
