import { NONE, power, Reads, Vector } from '@fusillade/ecs-core';
import {
  type HitRules,
  type Outcome,
  type ShotPool,
  type ShotSystems,
  UNLIMITED_PIERCE,
} from '@fusillade/projectiles';
import type { Casts } from '../casting/casts.ts';
import type { Damage } from '../damage/damage.ts';
import { DamageInfo } from '../damage/damage-info.ts';
import type { Vitals } from '../damage/vitals.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import type { ProjectileDefinition, ProjectileSettings } from '../definitions/projectile.ts';
import type { EffectPart } from '../definitions/shared.ts';
import { readsVelocity } from '../effects/effect.ts';
import type { EffectRunner } from '../effects/runner.ts';
import type { EffectInvocation } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import type { Budget } from '../procs/budget.ts';
import type { Scopes } from '../readings/scopes.ts';
import type { DespawnSkills } from './despawn-skills.ts';
import type { Payloads } from './payloads.ts';
import { Adds, type ShotChanges } from './shot-changes.ts';

interface Needs {
  projectiles: ShotSystems;
  content: ContentIndex;
  vitals: Vitals;
  changes: ShotChanges;
  casts: Casts;
  invocations: Invocations;
  budget: Budget;
  runner: EffectRunner;
  damage: Damage;
  scopes: Scopes;
  payloads: Payloads;
  despawnSkills: DespawnSkills;
}

/** The hit-effect system: what a shot does to an actor that it touches. */
export class HitEffects implements HitRules {
  /** By ProjectileID: its `onHit`, or none if that weakens from one hit to the next. */
  private readonly evenEffects: (readonly EffectPart[])[];
  /** By ProjectileID: whether an effect reads the shot's heading or speed. */
  private readonly needsVelocity: boolean[];
  private readonly info = new DamageInfo();
  private readonly readsShots: boolean;
  private readonly course = { heading: new Vector(), speed: 0 };
  private readonly parts: Needs;

  constructor(parts: Needs) {
    const { projectiles } = parts.content.catalog;
    this.parts = parts;
    this.readsShots = parts.content.reads(Reads.flown | Reads.hits | Reads.behind);
    this.evenEffects = [[], ...projectiles.map(effectsWithoutFalloff)];
    this.needsVelocity = [
      false,
      ...projectiles.map(
        (projectile) => parts.content.reads(Reads.behind) || projectile.at(1).onHit.some(readsVelocity),
      ),
    ];
  }

  /** Runs a shot's `onHit` effects on an actor, and those that its caster's items add. True if the actor was invulnerable. */
  hit(shot: number, actor: number): boolean {
    const { info } = this;
    const { projectiles, payloads, changes, budget, vitals, damage } = this.parts;
    const cast = payloads.Payload.cast[shot];
    if (this.isCharged(shot)) budget.charge(cast);
    const change = changes.first(cast, Adds.onHit);
    if (change !== NONE || !this.readPlainDamage(projectiles.shots.poolOf(shot), cast, info))
      return this.runEffects(shot, actor, change);
    if (vitals.isInvulnerable(actor)) return true;
    info.target = actor;
    if (this.readsShots) this.fillReadings(shot, info);
    damage.deal(info);
    return false;
  }

  /** Whether the hits of a volley count against the proc budget. */
  isFollowOn(cast: number): boolean {
    const { casts } = this.parts;
    const firing = casts.Cast.parent[cast];
    return firing !== NONE && !casts.isDirect(firing);
  }

  /** Fills in all but the target, if the projectile's only hit effect is a plain `damage`. */
  readPlainDamage({ definition }: ShotPool, cast: number, into: DamageInfo): boolean {
    const settings = this.parts.runner.plainDamage(this.evenEffects[definition.id], cast);
    if (settings === undefined) return false;
    into.reset(NONE, cast, settings.damageType).amount = settings.amount;
    into.setDetails(settings);
    return true;
  }

  mayGoOn(shot: number, wouldFork: boolean): boolean {
    const { payloads, budget } = this.parts;
    return !(wouldFork || this.isCharged(shot)) || budget.admits(payloads.Payload.cast[shot]);
  }

  /** Casts a shot's `spent` skills where it is, if it would have ended at this hit but for extra pierce, forks or chains from stats. */
  carriedOn(shot: number, actor: number, outcome: Outcome): void {
    const { payloads, invocations, despawnSkills } = this.parts;
    const { onDespawn } = payloads.settingsOf(shot);
    if (onDespawn.length === 0 || !this.goesOnByBonus(shot, outcome)) return;
    const use = payloads.openInvocation(shot);
    use.spared = actor;
    invocations.setTarget(use, actor);
    despawnSkills.castEntries(use, onDespawn, 'spent');
    invocations.close();
  }

  forked(shot: number): void {
    const { payloads, budget } = this.parts;
    payloads.adopt(shot);
    budget.charge(payloads.Payload.cast[shot]);
  }

  lookedAgain(shot: number, found: number): void {
    const { budget, payloads } = this.parts;
    if (this.isCharged(shot)) budget.chargeLook(payloads.Payload.cast[shot], found);
  }

  lookedPastCover(shot: number, actors: number): void {
    this.parts.budget.chargeCover(this.parts.payloads.Payload.cast[shot], actors);
  }

  private isCharged(shot: number): boolean {
    const { payloads, projectiles } = this.parts;
    return this.isFollowOn(payloads.Payload.cast[shot]) || projectiles.shots.tallies.isFork(shot);
  }

  private fillReadings(shot: number, info: DamageInfo): void {
    const { content, payloads, projectiles, scopes } = this.parts;
    payloads.fillReadings(shot, info, true);
    if (!content.reads(Reads.behind)) return;
    projectiles.legs.course(shot, this.course);
    info.isBehind = scopes.isAlongFacing(this.course.heading, info.target);
  }

  private runEffects(shot: number, actor: number, firstChange: number): boolean {
    const { projectiles, payloads, changes, invocations, runner } = this.parts;
    const { Projectile, tallies } = projectiles.shots;
    const { onHit, pierceFalloff } = payloads.settingsOf(shot);
    const needsVelocity =
      this.needsVelocity[Projectile.id[shot]] ||
      (firstChange !== NONE && changes.first(payloads.Payload.cast[shot], Adds.velocityReader) !== NONE);
    const use = payloads.openInvocation(shot, needsVelocity, true);
    invocations.setTarget(use, actor);
    const { wasInvulnerable } = use;
    use.spared = actor;
    use.onContact = true;
    if (pierceFalloff > 0) use.scale = power(1 - pierceFalloff, tallies.totalHitsOf(shot) - 1);
    if (firstChange !== NONE && runner.mayBlock(use)) this.offerBlock(use, onHit, firstChange);
    runner.runAll(onHit, use);
    this.runAddedEffects(use, firstChange);
    invocations.close();
    return wasInvulnerable;
  }

  /** The shot's own effects and its items' are one hit, which can be blocked if any of them deals damage. */
  private offerBlock(use: EffectInvocation, onHit: readonly EffectPart[], firstChange: number): void {
    const { changes, invocations, runner } = this.parts;
    runner.offerBlock(onHit, use);
    for (
      let row = firstChange;
      row !== NONE && !use.rolledBlock;
      row = changes.next(row, use.cast, Adds.onHit)
    ) {
      const added = changes.open(row, use, changes.modifierOf(row));
      if (!added) continue;
      runner.offerBlock(changes.settingsOf(row).onHit, added);
      invocations.rejoin(use);
    }
  }

  private runAddedEffects(use: EffectInvocation, firstChange: number): void {
    const { changes, invocations, runner } = this.parts;
    for (let row = firstChange; row !== NONE; row = changes.next(row, use.cast, Adds.onHit)) {
      if (invocations.isRefused(use)) return;
      const added = changes.open(row, use, changes.modifierOf(row));
      if (!added) continue;
      runner.runAll(changes.settingsOf(row).onHit, added);
      invocations.rejoin(use);
    }
  }

  private goesOnByBonus(shot: number, outcome: Outcome): boolean {
    const { projectiles, payloads } = this.parts;
    const { pierce, forks, chains } = payloads.settingsOf(shot);
    const pastPierce = projectiles.shots.tallies.totalHitsOf(shot) - pierce;
    if (pierce === UNLIMITED_PIERCE || pastPierce < 0) return false;
    // A shot that forks is spent, and so is one with nobody to chain to.
    const wouldChain = pastPierce >= forks && pastPierce < forks + chains;
    return !wouldChain || (outcome === 'pierce' && projectiles.hits.nextInChain(shot, this) === NONE);
  }
}

function effectsWithoutFalloff(projectile: ProjectileDefinition): readonly EffectPart[] {
  // Unresolved, a number that changes with level is a `Scale`, and equals no number.
  return (projectile.fields as ProjectileSettings).pierceFalloff === 0 ? projectile.at(1).onHit : [];
}
