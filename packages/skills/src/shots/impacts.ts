import { NONE } from '@fusillade/ecs-core';
import type { Contact, DespawnReason, Outcome } from '@fusillade/projectiles';
import { castChained } from '../casting/perform.ts';
import type { Use } from '../casting/use.ts';
import type { DespawnEntry } from '../definitions/projectile.ts';
import { runEffects } from '../effects/run.ts';
import type { Fight } from '../fight.ts';

/** What a shot does to an actor that it touches, and what becomes of the shot. */
export function resolveHit(fight: Fight, contact: Contact): Outcome {
  const { projectiles, payloads, uses, core } = fight;
  const { shot, target } = contact;
  if (core.bodies.Body.intangible[target] !== 0) return 'ignore';
  projectiles.hits.count(contact);
  const { onHit, pierceFalloff } = payloads.settingsOf(shot);
  const handle = core.entities.Entity.handle[shot];
  const use = openShotUse(fight, shot);
  uses.setTarget(use, target);
  use.spared = target;
  use.onContact = true;
  use.scale = payloads.Payload.strength[shot];
  payloads.Payload.strength[shot] *= 1 - pierceFalloff;
  runEffects(fight, onHit, use);
  if (!fight.isRefused(use)) runAddedEffects(fight, use);
  uses.close();
  // An effect may have cleared this very shot away.
  return projectiles.find(handle) === NONE ? 'ignore' : projectiles.hits.carryOn(contact);
}

/** Casts a shot's despawn skills, and lets go of its cast. */
export function resolveEnd(fight: Fight, shot: number, reason: DespawnReason, silent: boolean): void {
  const { payloads, casts } = fight;
  const cast = payloads.Payload.cast[shot];
  fight.followers.dropOrb(shot);
  const hasSkills = payloads.settingsOf(shot).onDespawn.length > 0 || payloads.firstChange(cast) !== NONE;
  if (hasSkills && !silent) castDespawnSkills(fight, shot, reason);
  casts.release(cast);
}

/** A use at the shot's `Position`, heading along its course. */
export function openShotUse(fight: Fight, shot: number): Use {
  const { projectiles, payloads, uses, casts, core } = fight;
  const use = uses.open(casts.retain(payloads.Payload.cast[shot]));
  use.spot.copy(use.origin.read(projectiles.Position, shot));
  projectiles.legs.now().course(shot, use.heading);
  use.chained = true;
  // Only shots that were made in this tick can multiply within it.
  use.exempt = !core.clock.ticking || payloads.Payload.bornOn[shot] !== (core.clock.tick | 0);
  return use;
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

function castDespawnSkills(fight: Fight, shot: number, reason: DespawnReason): void {
  const { payloads, casts, uses, core } = fight;
  const { Projectile } = fight.projectiles;
  const { Change } = fight.sheets;
  const use = openShotUse(fight, shot);
  use.spared = core.bodies.find(Projectile.lastVictim[shot]);
  use.phantom = reason === 'expired' && Projectile.hits[shot] === 0;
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

function castEntries(fight: Fight, use: Use, entries: readonly DespawnEntry[], reason: DespawnReason): void {
  for (let i = 0; i < entries.length; i++) {
    const { skill, when, maxGenerations } = entries[i].at(1);
    if (!when.includes(reason) || fight.casts.hasExhausted(use.cast, entries[i].id, maxGenerations)) continue;
    castChained(fight, use, skill, maxGenerations === undefined ? NONE : entries[i].id, true);
  }
}
