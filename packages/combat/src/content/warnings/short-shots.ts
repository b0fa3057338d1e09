import { MAX_LENGTH, type Part, show } from '@fusillade/ecs-core';
import { USUAL_LIFETIME } from '@fusillade/projectiles';
import type { EffectPart, PatternKind, ProjectileDefinition, SkillDefinition } from '@fusillade/skills';
import type { ContentProblem } from '../problems.ts';
import { hasFieldsOf } from './kinds.ts';
import { atAnyLevel } from './levels.ts';

interface Fire {
  projectile: ProjectileDefinition;
  pattern: readonly Part<PatternKind>[];
  muzzle?: { forward: number };
  arcing: boolean;
  lobber: boolean;
}

interface Flight {
  speed?: number;
  acceleration?: number;
  maxSpeed?: number;
  range?: number;
}

/** Finds skills that pick targets which their shots cannot reach. */
export function findShortShots(skills: Iterable<SkillDefinition>): ContentProblem[] {
  const airbursts = new Map<ProjectileDefinition, boolean>();
  const warnings: ContentProblem[] = [];
  for (const skill of skills) {
    const messages = new Set<string>();
    for (const effect of skill.at(1).effects) {
      if (!hasFieldsOf(effect.kind, 'fire')) continue;
      const { projectile, pattern, arcing, lobber } = effect.at(1) as Fire;
      if (arcing || lobber || pattern.some(({ kind }) => kind.falls)) continue;
      if (!airbursts.has(projectile)) airbursts.set(projectile, actsInTheAir(projectile));
      if (airbursts.get(projectile)) continue;
      const nodes = [skill, effect, projectile, projectile.at(1).path, ...pattern];
      const message = atAnyLevel(nodes, (level) => describeShortfall(skill, effect, level));
      if (message) messages.add(message);
    }
    for (const message of messages) warnings.push({ path: `${skill.key}.target.range`, message });
  }
  return warnings;
}

function describeShortfall(skill: SkillDefinition, effect: EffectPart, level: number): string | false {
  const range = skill.at(level).target?.range ?? MAX_LENGTH;
  const { projectile, muzzle, pattern } = effect.at(level) as Fire;
  const { path, lifetime = USUAL_LIFETIME, radius, size = 0 } = projectile.at(level);
  const flown = distanceFlown(path.kind.type, path.at(level) as Flight, lifetime);
  const headStart = pattern
    .filter(({ kind }) => kind.type === 'ring')
    .reduce((sum, ring) => sum + (ring.at(level) as { radius: number }).radius, muzzle?.forward ?? 0);
  const reach = Number((flown + radius + size / 2 + headStart).toPrecision(9));
  return (
    range < MAX_LENGTH &&
    reach < range &&
    `it aims as far as ${range}, but ${show(projectile.name)} reaches only ${reach}. Shorten the range, or let the shot fly further.`
  );
}

/** An upper bound on its range, before stats. Infinity for a path whose reach is not known. */
function distanceFlown(type: string, flight: Flight, lifetime: number): number {
  const { speed = Infinity, acceleration = 0, maxSpeed = Infinity, range = Infinity } = flight;
  if (speed === Infinity || !['direction', 'sine', 'homing', 'boomerang', 'ballistic'].includes(type)) {
    return Infinity;
  }
  const untilSteady = acceleration === 0 ? 0 : ((acceleration < 0 ? 0 : maxSpeed) - speed) / acceleration;
  const changing = Math.min(lifetime, Math.max(0, untilSteady));
  const finalSpeed = speed + acceleration * changing;
  const distance = ((speed + finalSpeed) / 2) * changing + finalSpeed * (lifetime - changing);
  // A homing path's range is how far it looks, not how far it flies.
  return type === 'homing' ? distance : Math.min(distance, range);
}

/** A shot that casts as it flies or expires, such as a cluster shell, may well be meant to end early. */
function actsInTheAir(projectile: ProjectileDefinition): boolean {
  const { onTimer, onHit, onDespawn } = projectile.at(1);
  const airburstOf = (effect: EffectPart) => (effect.at(1) as { airburst?: boolean }).airburst;
  const needsContact = (effect: EffectPart) => airburstOf(effect) === false;
  return (
    onTimer.length > 0 ||
    onHit.some((effect) => effect.kind.shatters && airburstOf(effect)) ||
    onDespawn.some((entry) => {
      const { when, skill } = entry.at(1);
      return when.includes('expired') && !skill.at(1).effects.every(needsContact);
    })
  );
}
