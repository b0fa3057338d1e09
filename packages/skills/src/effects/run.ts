import { ENEMIES, NONE } from '@fusillade/ecs-core';
import { UNAIMED, type Use } from '../casting/use.ts';
import type { EffectPart } from '../definitions/shared.ts';
import type { Fight } from '../fight.ts';

export function runEffects(fight: Fight, effects: readonly EffectPart[], use: Use): void {
  for (let i = 0; i < effects.length; i++) runEffect(fight, effects[i], use);
}

/** Runs an effect by the rules that they all share: `chance`, `to` and `maxGenerations`. */
export function runEffect(fight: Fight, effect: EffectPart, use: Use): void {
  const { casts, uses, core } = fight;
  const { chance, to, maxGenerations } = effect.common.at(casts.Cast.level[use.cast]);
  if (casts.hasExhausted(use.cast, effect.id, maxGenerations) || !core.random.roll(chance)) return;
  if (to === 'target' && maxGenerations === undefined) {
    startEffect(fight, effect, use);
    return;
  }
  const own =
    maxGenerations === undefined ? uses.branch(use) : uses.open(casts.derive(use.cast, NONE, effect.id), use);
  if (to === 'target' || turnOnCaster(fight, own)) startEffect(fight, effect, own);
  uses.close();
}

/** Runs one effect now, whatever is left of the budget. */
export function applyEffect(fight: Fight, effect: EffectPart, use: Use): void {
  const { kind } = effect;
  if (kind.needsTarget && !canTouchTarget(fight, use)) return;
  use.effect = effect;
  kind.apply(use, effect.at(fight.casts.Cast.level[use.cast]), fight.contextOf(kind));
}

/** An enemy's direct effects miss the intangible. A contact has already been made, and an ailment is already there. */
function canTouchTarget({ casts, core }: Fight, use: Use): boolean {
  const { Body } = core.bodies;
  if (!core.bodies.isAlive(use.target)) return false;
  if (use.onContact || use.periodic || Body.intangible[use.target] === 0) return true;
  if (use.target === core.bodies.findIn(casts.Cast.owner, use.cast)) return true;
  return core.teams.relation(casts.Cast.team[use.cast], Body.team[use.target]) !== ENEMIES;
}

function startEffect(fight: Fight, effect: EffectPart, use: Use): void {
  if (effect.kind.spreads && !fight.procs.allows(use)) fight.procs.enqueue(use, effect.id);
  else applyEffect(fight, effect, use);
}

/** False if there is no caster, or if this is the reward for a contact that its victim refused. */
function turnOnCaster(fight: Fight, use: Use): boolean {
  const caster = fight.ownerOf(use);
  if (caster === NONE || (use.onContact && fight.isRefused(use))) return false;
  fight.uses.setTarget(use, caster);
  fight.core.bodies.locate(caster, use.origin);
  use.spot.copy(use.origin);
  use.aim = UNAIMED;
  use.spared = NONE;
  use.anchored = fight.core.bodies.isAlive(caster);
  return true;
}
