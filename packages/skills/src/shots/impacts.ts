import { NONE, power } from '@fusillade/ecs-core';
import { type Contact, type DespawnReason, type Outcome, UNLIMITED_PIERCE } from '@fusillade/projectiles';
import { castChained } from '../casting/perform.ts';
import type { Use } from '../casting/use.ts';
import type { DespawnEntry } from '../definitions/projectile.ts';
import { type EffectPart, shatters } from '../definitions/shared.ts';
import { runEffect, runEffects } from '../effects/run.ts';
import type { Fight } from '../fight.ts';

/** What a shot does to an actor that it touches, and what becomes of the shot. */
export function resolveHit(fight: Fight, contact: Contact): Outcome {
  const { projectiles, payloads, uses, core } = fight;
  const { shot, target } = contact;
  if (core.bodies.Body.intangible[target] !== 0) return 'ignore';
  projectiles.hits.count(contact);
  const { onHit, onDespawn, pierceFalloff } = payloads.settingsOf(shot);
  const hasChanges = payloads.firstChange(payloads.Payload.cast[shot]) !== NONE;
  const use = openShotUse(fight, shot, hasChanges || !areBlind(onHit));
  uses.setTarget(use, target);
  use.spared = target;
  use.onContact = true;
  if (pierceFalloff > 0) use.scale = power(1 - pierceFalloff, projectiles.hits.lineCountOf(shot) - 1);
  runEffects(fight, onHit, use);
  if (hasChanges && !fight.isRefused(use)) runAddedEffects(fight, use);
  const { shielded } = use;
  uses.close();
  // An effect may have cleared this very shot away.
  if (!projectiles.contacts.stands(contact.proposal)) return 'ignore';
  const outcome = shielded ? projectiles.hits.rebound(contact) : projectiles.hits.carryOn(contact);
  if (outcome === 'stop' || onDespawn.length === 0) return outcome;
  const hasRebounded = shielded && projectiles.poolOf(shot).path.drops;
  if (hasRebounded || !goesOnByBonus(fight, shot, outcome)) return outcome;
  castSpentSkills(fight, contact, onDespawn);
  return projectiles.contacts.stands(contact.proposal) ? outcome : 'ignore';
}

/** For a shot that carries on after a hit: whether its own pierce, forks and chains alone would have left it `spent`. */
function goesOnByBonus({ projectiles: { hits }, payloads }: Fight, shot: number, outcome: Outcome): boolean {
  const { pierce, forks, chains } = payloads.settingsOf(shot);
  const pastPierce = hits.lineCountOf(shot) - pierce;
  if (pierce === UNLIMITED_PIERCE || pastPierce < 0) return false;
  // A shot that forks is spent, and so is one with nobody to chain to.
  const wouldChain = pastPierce >= forks && pastPierce < forks + chains;
  return !wouldChain || (outcome === 'pass' && hits.nextInChain(shot) === NONE);
}

function castSpentSkills(fight: Fight, { shot, target }: Contact, entries: readonly DespawnEntry[]): void {
  const use = openShotUse(fight, shot);
  use.spared = target;
  fight.uses.setTarget(use, target);
  castEntries(fight, use, entries, 'spent');
  fight.uses.close();
}

/** Sets off what a shot does at its end, and lets go of it. */
export function resolveEnd(fight: Fight, shot: number, reason: DespawnReason, silent: boolean): void {
  const { payloads } = fight;
  const { onHit, onDespawn } = payloads.settingsOf(shot);
  fight.followers.dropOrb(shot);
  if (!silent && (reason === 'wall' || reason === 'landed') && shatters(onHit)) shatter(fight, shot, onHit);
  const hasSkills = onDespawn.length > 0 || payloads.firstChange(payloads.Payload.cast[shot]) !== NONE;
  if (hasSkills && !silent) castDespawnSkills(fight, shot, reason);
  releaseShot(fight, shot);
}

export function releaseShot(fight: Fight, shot: number): void {
  fight.followers.dropOrb(shot);
  fight.casts.release(fight.payloads.Payload.cast[shot]);
}

/** A use at the shot's `Position`, with its heading and speed if they are needed. */
export function openShotUse(fight: Fight, shot: number, needsCourse = true): Use {
  const { projectiles, payloads, uses, casts, core } = fight;
  const use = uses.open(casts.retain(payloads.Payload.cast[shot]));
  use.spot.copy(use.origin.read(projectiles.Position, shot));
  if (needsCourse) {
    projectiles.legs.now().course(shot, use.heading);
    use.speed = projectiles.legs.speed;
  }
  use.reach = 0;
  use.chained = true;
  // Only shots that were made in this tick can multiply within it.
  use.exempt = !core.clock.ticking || !projectiles.newborn.has(shot);
  return use;
}

function areBlind(effects: readonly EffectPart[]): boolean {
  for (let i = 0; i < effects.length; i++) if (!effects[i].kind.isBlind?.(effects[i].at(1))) return false;
  return true;
}

function shatter(fight: Fight, shot: number, effects: readonly EffectPart[]): void {
  const use = openShotUse(fight, shot);
  for (let i = 0; i < effects.length; i++) if (effects[i].kind.shatters) runEffect(fight, effects[i], use);
  fight.uses.close();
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
  const { payloads, casts, uses } = fight;
  const { hits, rests } = fight.projectiles;
  const { Change } = fight.sheets;
  const use = openShotUse(fight, shot);
  use.spared = hits.lastVictimOf(shot);
  // One that is stuck has hit a wall.
  use.phantom = reason === 'expired' && hits.countOf(shot) === 0 && !rests.isStuck(shot);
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
