import { NONE } from '@fusillade/ecs-core';
import type { DespawnReason } from '@fusillade/projectiles';
import { castChained } from '../casting/perform.ts';
import type { Use } from '../casting/use.ts';
import type { DespawnEntry } from '../definitions/projectile.ts';
import { type EffectPart, shatters } from '../definitions/shared.ts';
import { runEffect } from '../effects/run.ts';
import type { Fight } from '../fight.ts';
import { openShotUse } from './shot-use.ts';

/** The despawn-skill system: takes one entry off the despawn queue, and casts what it sets off. False if there is none. */
export function castNextDespawnSkills(fight: Fight): boolean {
  const { payloads, followers, projectiles } = fight;
  const { despawns } = projectiles;
  const { shot } = despawns;
  if (shot === NONE) return false;
  const { reason } = despawns;
  const { onHit, onDespawn } = payloads.settingsOf(shot);
  followers.dropOrb(shot);
  if ((reason === 'wall' || reason === 'landed') && shatters(onHit)) shatter(fight, shot, onHit);
  if (onDespawn.length > 0 || payloads.firstChange(payloads.Payload.cast[shot]) !== NONE)
    castDespawnSkills(fight, shot, reason);
  payloads.release(shot);
  despawns.release();
  return true;
}

/** Casts the entries that ask for this reason. */
export function castEntries(
  fight: Fight,
  use: Use,
  entries: readonly DespawnEntry[],
  reason: DespawnReason,
): void {
  for (let i = 0; i < entries.length; i++) {
    const { skill, when, maxGenerations } = entries[i].at(1);
    if (!when.includes(reason) || fight.casts.hasExhausted(use.cast, entries[i].id, maxGenerations)) continue;
    castChained(fight, use, skill, maxGenerations === undefined ? NONE : entries[i].id, true);
  }
}

function shatter(fight: Fight, shot: number, effects: readonly EffectPart[]): void {
  const use = openShotUse(fight, shot);
  for (let i = 0; i < effects.length; i++) if (effects[i].kind.shatters) runEffect(fight, effects[i], use);
  fight.uses.close();
}

function castDespawnSkills(fight: Fight, shot: number, reason: DespawnReason): void {
  const { payloads, casts, uses } = fight;
  const { shots, rests } = fight.projectiles;
  const { Change } = fight.sheets;
  const use = openShotUse(fight, shot);
  use.spared = shots.tallies.lastVictimOf(shot);
  // One that is stuck has hit a wall.
  use.phantom = reason === 'expired' && shots.tallies.hitsOf(shot) === 0 && !rests.isStuck(shot);
  if (reason === 'spent') uses.setTarget(use, use.spared);
  castEntries(fight, use, payloads.settingsOf(shot).onDespawn, reason);
  for (
    let row = payloads.firstChange(use.cast);
    row !== NONE;
    row = payloads.nextChange(use.cast, Change.next[row])
  ) {
    const change = payloads.changeOf(row);
    const { onDespawn } = change.at(1);
    if (onDespawn.length === 0) continue;
    castEntries(fight, uses.open(casts.derive(use.cast, NONE, change.id), use), onDespawn, reason);
    uses.close();
  }
  uses.close();
}
