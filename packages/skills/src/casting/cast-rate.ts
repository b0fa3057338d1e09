import { Definition, NONE } from '@fusillade/ecs-core';
import type { SkillDefinition } from '../definitions/shared.ts';
import type { Fight } from '../fight.ts';
import { LARGEST_FACTOR, Stat, ZERO_FACTOR } from '../modifiers/stats.ts';

/** How fast an actor's cooldowns, windups and bursts of a skill progress now. 0 is a stun. */
export function castRateOf(fight: Fight, actor: number, skill: number): number {
  if (!fight.modifiers.shapesCasts(actor)) return 1;
  const { add, scale } = fight.statSum.of(actor, Stat.castRate, fight.tagsOf(skill));
  const rate = (1 + add) * scale;
  return rate > ZERO_FACTOR ? Math.min(LARGEST_FACTOR, rate) : 0;
}

/** False if the cast's skill, or one that led to it through a `cast` effect, has `interruptible: false`. */
export function isInterruptible(fight: Fight, cast: number): boolean {
  const { parent, via, isFirst } = fight.casts.Cast;
  for (let row = cast; row !== NONE; row = isFirst[row] === 1 ? NONE : parent[row]) {
    const step = fight.node(via[row]);
    const isSkill = step instanceof Definition && step.section === 'skill';
    if (isSkill && !(step as SkillDefinition).at(1).interruptible) return false;
  }
  return true;
}

/** Whether a stun forbids an actor to wind up, fire in a burst or sustain a beam for this cast. */
export function isInterrupted(fight: Fight, actor: number, cast: number): boolean {
  return castRateOf(fight, actor, fight.casts.Cast.skill[cast]) === 0 && isInterruptible(fight, cast);
}
