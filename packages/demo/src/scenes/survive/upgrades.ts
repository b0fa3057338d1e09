import { drawFrom } from '../../game/chance.ts';
import { listed } from '../../game/meta.ts';
import { noDamageSince } from '../../game/recent-damage.ts';
import { improvementsOf } from './improvements.ts';
import { progressOf, type Run, type Upgrade, updateProgress } from './state.ts';
import { isUseful } from './usefulness.ts';

const MOST_WEAPONS = 4;
const TOP_WEAPON_LEVEL = 5;
const HEALED_AT_A_LEVEL = 15;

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

/** Spends the experience for a level, and makes an offer. */
export function gainLevel(run: Run): void {
  const { level, experience } = progressOf(run);
  updateProgress(run, {
    level: level + 1,
    experience: experience - experienceNeeded(level),
    offer: drawOffer(run),
  });
  run.state.waited = 0;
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
    (pile) => drawFrom(run.combat, pile.length > 0 ? pile : items) ?? [],
  );
}

export function takeUpgrade(run: Run, index: number): void {
  const { combat, state } = run;
  const upgrade = progressOf(run).offer[index];
  if (!upgrade) return;
  updateProgress(run, { offer: [] });
  state.damage = noDamageSince(combat.time);
  combat.heal(state.hero, HEALED_AT_A_LEVEL);
  if (!definitionOf(run, upgrade)) return;
  if (upgrade.kind === 'item') combat.addModifier(state.hero, upgrade.name);
  else combat.equip(state.hero, upgrade.name, { level: rankOf(run, upgrade) + 1 });
}
