import { NONE, power } from '@fusillade/ecs-core';
import { type Outcome, UNLIMITED_PIERCE } from '@fusillade/projectiles';
import type { Use } from '../casting/use.ts';
import type { EffectPart } from '../definitions/shared.ts';
import { runEffects } from '../effects/run.ts';
import type { Fight } from '../fight.ts';
import { castEntries } from './despawn-skills.ts';
import { openShotUse } from './shot-use.ts';

/** Runs a shot's `onHit` effects on an actor, and those that its caster's items add. True if the actor was invulnerable. */
export function runHitEffects(fight: Fight, shot: number, actor: number): boolean {
  const { projectiles, payloads, uses } = fight;
  const { onHit, pierceFalloff } = payloads.settingsOf(shot);
  const hasChanges = payloads.firstChange(payloads.Payload.cast[shot]) !== NONE;
  const use = openShotUse(fight, shot, hasChanges || !areBlind(onHit));
  uses.setTarget(use, actor);
  use.spared = actor;
  use.onContact = true;
  if (pierceFalloff > 0)
    use.scale = power(1 - pierceFalloff, projectiles.shots.tallies.totalHitsOf(shot) - 1);
  runEffects(fight, onHit, use);
  if (hasChanges && !fight.isRefused(use)) runAddedEffects(fight, use);
  const { shielded } = use;
  uses.close();
  return shielded;
}

/** For a shot that carries on after a hit: casts its `spent` skills there, if only a bonus has carried it through. */
export function castIfSpent(fight: Fight, shot: number, actor: number, outcome: Outcome): void {
  const { onDespawn } = fight.payloads.settingsOf(shot);
  if (onDespawn.length === 0 || !goesOnByBonus(fight, shot, outcome)) return;
  const use = openShotUse(fight, shot);
  use.spared = actor;
  fight.uses.setTarget(use, actor);
  castEntries(fight, use, onDespawn, 'spent');
  fight.uses.close();
}

function goesOnByBonus({ projectiles, payloads }: Fight, shot: number, outcome: Outcome): boolean {
  const { pierce, forks, chains } = payloads.settingsOf(shot);
  const pastPierce = projectiles.shots.tallies.totalHitsOf(shot) - pierce;
  if (pierce === UNLIMITED_PIERCE || pastPierce < 0) return false;
  // A shot that forks is spent, and so is one with nobody to chain to.
  const wouldChain = pastPierce >= forks && pastPierce < forks + chains;
  return !wouldChain || (outcome === 'pierce' && projectiles.hits.nextInChain(shot) === NONE);
}

function areBlind(effects: readonly EffectPart[]): boolean {
  for (let i = 0; i < effects.length; i++) if (!effects[i].kind.isBlind?.(effects[i].at(1))) return false;
  return true;
}

function runAddedEffects(fight: Fight, use: Use): void {
  const { payloads, casts, uses } = fight;
  const { Change } = fight.sheets;
  for (
    let row = payloads.firstChange(use.cast);
    row !== NONE;
    row = payloads.nextChange(use.cast, Change.next[row])
  ) {
    const change = payloads.changeOf(row);
    const { onHit } = change.at(1);
    if (onHit.length === 0) continue;
    runEffects(fight, onHit, uses.open(casts.derive(use.cast, Change.modifier[row], change.id), use));
    uses.close();
  }
}
