import { type Definition, show } from '@fusillade/ecs-core';
import {
  isCastStat,
  type ModifierDefinition,
  type ProjectileDefinition,
  type SkillDefinition,
  Stat,
} from '@fusillade/skills';
import type { Compiled } from '../content.ts';
import type { ContentProblem } from '../problems.ts';
import type { ActorData, ModifierData, ProjectileData } from '../types.ts';
import { atAnyLevel } from './levels.ts';
import { findShortDurations } from './short-durations.ts';
import { findShortShots } from './short-shots.ts';
import { findUnknownTags } from './unknown-tags.ts';

/** Finds content that is valid, but cannot be what its writer meant. */
export function findWarnings(content: Compiled): ContentProblem[] {
  const { definitions, nodes } = content;
  const skills = [...definitions.skill.values()] as SkillDefinition[];
  const projectiles = [...definitions.projectile.values()] as ProjectileDefinition[];
  const modifiers = [...definitions.modifier.values()] as ModifierDefinition[];
  return [
    ...findShortShots(skills),
    ...skills.flatMap(emptyRange),
    ...findShortDurations(nodes, modifiers),
    ...projectiles.flatMap(ignoredDamage),
    ...projectiles.flatMap(hitsNobody),
    ...projectiles.flatMap(deadFuses),
    ...[...skills, ...projectiles].flatMap((each) => ignoredBodyStats(each, content)),
    ...modifiers.flatMap(ineffectiveStatLines),
    ...[...definitions.actor.values()].flatMap(movesWithoutSpeed),
    ...findUnknownTags(nodes, skills, modifiers),
  ];
}

const warning = (path: string, message: string | false | undefined) => (message ? [{ path, message }] : []);

function emptyRange(skill: SkillDefinition): ContentProblem[] {
  const message = atAnyLevel([skill], (level) => {
    const { minRange = 0, range = 0 } = skill.at(level).target ?? {};
    return minRange > range && `${minRange} is beyond its range of ${range}, so it can never pick a target.`;
  });
  return warning(`${skill.key}.target.minRange`, message);
}

function ignoredDamage(projectile: ProjectileDefinition): ContentProblem[] {
  const { key, source } = projectile;
  const { damage, onHit = [] } = source as ProjectileData;
  const isDealt = onHit.some(
    (effect, i) =>
      projectile.at(1).onHit[i].kind.baseDamage && 'amount' in effect && effect.amount === damage,
  );
  const message = 'it is ignored, because the projectile has "onHit". Put a damage effect there instead.';
  return warning(`${key}.damage`, damage !== undefined && !isDealt && message);
}

/** A splash or a teleport also goes off on landing. */
function hitsNobody(projectile: ProjectileDefinition): ContentProblem[] {
  const { path, onHit } = projectile.at(1);
  const field = (projectile.source as ProjectileData).damage === undefined ? 'onHit' : 'damage';
  const message = `a shot on the ${path.kind.type} path touches no actor, so this never applies. Use a "splash", or a blast in "onDespawn".`;
  const isIdle = !path.kind.collides && onHit.some((effect) => !effect.kind.shatters);
  return warning(`${projectile.key}.${field}`, isIdle && message);
}

/** A shot that sticks or carries on after a hit can expire having hit something. */
function deadFuses(projectile: ProjectileDefinition): ContentProblem[] {
  const { onDespawn, sticks, pierce, forks, chains } = projectile.at(1);
  if (sticks || pierce > 1 || forks > 0 || chains > 0) return [];
  return onDespawn.flatMap((entry) => {
    const { skill, when } = entry.at(1);
    const isFuse = when.length > 0 && when.every((reason) => reason === 'expired');
    const held = skill
      .at(1)
      .effects.find((effect) => (effect.at(1) as { airburst?: boolean }).airburst === false);
    const message = `the ${held?.kind.type} of ${show(skill.name)} does not go off for a shot that has hit nothing. Give it "airburst": true.`;
    return warning(`${entry.key}.when`, isFuse && held && message);
  });
}

function ignoredBodyStats(
  definition: SkillDefinition | ProjectileDefinition,
  content: Compiled,
): ContentProblem[] {
  return definition.at(1).ignoreStats.flatMap((stat, i) => {
    const message = `${show(content.stats[stat])} belongs to an actor's body, and only the stats of a cast can be ignored.`;
    const counts = isCastStat(stat, content) || stat === Stat.reloadRate;
    return warning(`${definition.key}.ignoreStats[${i}]`, !counts && message);
  });
}

function movesWithoutSpeed({ key, source }: Definition): ContentProblem[] {
  const { move, speed } = source as ActorData;
  const message = 'the actor has no "speed", so this never moves it.';
  return warning(`${key}.move`, move !== undefined && speed === undefined && message);
}

function ineffectiveStatLines({ key, source }: Definition): ContentProblem[] {
  return ((source as ModifierData).stats ?? []).flatMap(
    ({ stat, add = 0, increase = 0, multiply = 1 }, i) => {
      const message = `it leaves ${show(stat)} as it is. Give it an "add", an "increase" or a "multiply".`;
      return warning(`${key}.stats[${i}]`, add === 0 && increase === 0 && multiply === 1 && message);
    },
  );
}
