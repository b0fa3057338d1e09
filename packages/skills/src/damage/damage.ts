import { type Core, NONE, Vector } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import { On } from '../definitions/modifier.ts';
import type { Feature, Hooks } from '../feature.ts';
import type { Invocations } from '../invocations/invocations.ts';
import { type Chances, Odds } from '../modifiers/chances.ts';
import type { HeldModifiers } from '../modifiers/held.ts';
import type { Modifiers } from '../modifiers/modifiers.ts';
import { Stat } from '../modifiers/stats.ts';
import type { HeldTrigger } from '../modifiers/summary.ts';
import type { Triggers } from '../modifiers/triggers.ts';
import type { Scopes } from '../readings/scopes.ts';
import type { Blocks } from './blocks.ts';
import { DamageEvents } from './damage-events.ts';
import { DamageInfo } from './damage-info.ts';
import type { DamageStats } from './damage-stats.ts';
import { HealAmount, type Healing } from './healing.ts';
import type { Shields } from './shields.ts';
import type { Vitals } from './vitals.ts';

const CRIT_MULTIPLIER = 2;
/** A share of the amount. Ten hits of 0.1 kill an actor with 1 health, whatever the rounding. */
const LETHAL_SLACK = 1e-9;
const CLEAR_OF_DEATH = 1 + 2 * LETHAL_SLACK;

interface Needs {
  core: Core;
  content: ContentIndex;
  hooks: Hooks;
  held: HeldModifiers;
  chances: Chances;
  vitals: Vitals;
  scopes: Scopes;
  damageStats: DamageStats;
  blocks: Blocks;
  shields: Shields;
  modifiers: Modifiers;
  casts: Casts;
  invocations: Invocations;
  triggers: Triggers;
  healing: Healing;
}

/** The one way in which actors are hurt and killed. */
export class Damage implements Feature {
  readonly channels;
  private readonly events: DamageEvents;
  private readonly byGame = new DamageInfo();
  private readonly stolen = new HealAmount();
  private readonly odds = new Odds();
  private readonly place = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.events = new DamageEvents(parts);
    this.channels = this.events.channels;
  }

  /** Every stage, in order. The target must be alive, and have been vulnerable when it was reached. */
  deal(info: DamageInfo): void {
    const { blocks, damageStats, held, invocations, modifiers, shields, triggers, vitals } = this.parts;
    const { target } = info;
    // Its `lethal` triggers are running.
    if (vitals.Health.current[target] === 0) return;
    if (!info.isPure && held.has(target, Stat.blockChance) && blocks.roll(info)) return;
    damageStats.findSource(info);
    damageStats.applyCasterStats(info);
    this.rollCritical(info);
    this.readLifeSteal(info);
    if (!info.isPure) {
      this.applyDamageTaken(info);
      if (held.has(target, Stat.armor)) this.applyArmor(info);
      if (held.hasShield(target)) shields.absorb(info.limit());
    }
    this.takeHealth(info);
    this.announce(info);
    if (info.amount === 0 && info.absorbed === 0) return;
    const protection = vitals.protectionOf(target);
    this.grantInvulnerability(info);
    // A modifier that is on only while its holder is shielded still answers the break.
    const onBreak = info.brokenShields.length > 0 ? held.triggersOf(target, On.shieldBreak) : undefined;
    modifiers.watcher.review(target);
    this.rollTriggers(info);
    if (onBreak) this.breakShields(info, onBreak);
    this.stealLife(info);
    if (info.isLethal) triggers.onLethal(info);
    // A revive or a boss's phase protects from the rest of this hit, as `invulnerableAfterHit` does not.
    if ((vitals.protectionOf(target) & ~protection) !== 0) invocations.cutHitsShort(target);
    if (info.isLethal && vitals.isDying(target)) this.kill(info);
  }

  /** Runs the caster's stages once for many dealings. False if they could differ from one to the next, as with a chance of a critical. */
  precompute(info: DamageInfo): boolean {
    const { damageStats } = this.parts;
    if (damageStats.readsImpact(info)) return false;
    damageStats.applyCasterStats(info);
    const odds = this.critOdds(info);
    this.readLifeSteal(info.limit());
    return odds.chance === 0 && info.lifeSteal === 0;
  }

  /** Whether the caster is alive, and has a `hit` trigger. */
  hasHitTrigger(info: DamageInfo): boolean {
    this.parts.damageStats.findSource(info);
    return this.parts.held.hasTrigger(info.attacker, On.hit);
  }

  /**
   * Deals a precomputed amount that sets off no `hit` trigger, if a loss of health is all that can come of it
   * from now on, and says whether it did. The caller then has it announced.
   */
  wound({ target, amount }: DamageInfo): boolean {
    const { held, vitals } = this.parts;
    const { current } = vitals.Health;
    const isPlain =
      held.first(target) === NONE &&
      current[target] > CLEAR_OF_DEATH * amount &&
      vitals.Guard.afterHit[target] === 0 &&
      !vitals.isInvulnerable(target);
    if (isPlain) current[target] -= amount;
    return isPlain;
  }

  announce(info: DamageInfo): void {
    if (this.channels.damage.wanted) this.events.damage(info);
  }

  /** For `combat.damage`. `source` may be NONE. */
  dealByGame(target: number, amount: number, source: number, type: string | undefined): void {
    const { core, casts, vitals } = this.parts;
    if (!core.bodies.isAlive(target) || vitals.isInvulnerable(target)) return;
    const info = this.byGame.reset(target, casts.begin(source, NONE, 1, NONE), type);
    info.amount = amount;
    if (source !== NONE) {
      core.bodies.locate(source, this.place);
      info.isBehind = this.parts.scopes.isBackTo(this.place, target);
    }
    this.deal(info);
    casts.release(info.cause);
  }

  /** For a living actor whose health the game has set to 0. */
  killByGame(target: number): void {
    const { casts } = this.parts;
    const info = this.byGame.reset(target, casts.begin(NONE, NONE, 1, NONE));
    this.parts.damageStats.findSource(info);
    this.kill(info);
    casts.release(info.cause);
  }

  /** In a shared record. */
  private critOdds(info: DamageInfo): Odds {
    const { add, scale } = this.parts.damageStats.ofCaster(info, Stat.critChance);
    this.odds.chance = (info.critChance + add) * scale;
    return this.odds;
  }

  private rollCritical(info: DamageInfo): void {
    const odds = this.critOdds(info);
    info.isCritical =
      !info.isPeriodic && !info.isRaw && this.parts.chances.roll(info.source, odds, info.cast);
    if (!info.isCritical) return;
    const multiplier = this.parts.damageStats.ofCaster(info, Stat.critMultiplier);
    info.limit().amount *= (CRIT_MULTIPLIER + multiplier.add) * multiplier.scale;
  }

  /** The target's present `damageTaken`, and its resistance to this type. */
  private applyDamageTaken(info: DamageInfo): void {
    const { content, held } = this.parts;
    if (held.mayHave(info.target, Stat.damageTaken)) {
      const taken = this.parts.damageStats.ofTarget(info, Stat.damageTaken);
      info.limit().amount *= (1 + taken.add) * taken.scale;
    }
    const { resistances } = content.catalog;
    const resistance = resistances.size > 0 ? resistances.get(info.type) : undefined;
    if (resistance === undefined || !held.mayHave(info.target, resistance)) return;
    const resisted = this.parts.damageStats.ofTarget(info, resistance);
    info.limit().amount *= 1 - resisted.add * resisted.scale;
  }

  private applyArmor(info: DamageInfo): void {
    if (info.isPeriodic || info.amount === 0) return;
    info.limit().amount -= this.parts.damageStats.ofTarget(info, Stat.armor).apply(0);
  }

  /** Before the damage lands, like every other reading of the target. */
  private readLifeSteal(info: DamageInfo): void {
    const { add, scale } = this.parts.damageStats.ofCaster(info, Stat.lifeSteal);
    info.lifeSteal = (info.lifeSteal + add) * scale;
  }

  private takeHealth(info: DamageInfo): void {
    const { current } = this.parts.vitals.Health;
    const { amount, target } = info.limit();
    const before = current[target];
    info.isLethal = amount > 0 && before - amount <= amount * LETHAL_SLACK;
    info.healthLost = Math.min(before, amount);
    current[target] = info.isLethal ? 0 : before - amount;
  }

  private grantInvulnerability({ target, isPeriodic, isPure }: DamageInfo): void {
    const { afterHit, until } = this.parts.vitals.Guard;
    if (afterHit[target] > 0 && !isPeriodic && !isPure)
      until[target] = this.parts.core.clock.now + afterHit[target];
  }

  private rollTriggers(info: DamageInfo): void {
    const { triggers } = this.parts;
    if (info.attacker !== info.target) {
      triggers.onDamage(info.attacker, On.hit, info.target, info);
      if (info.isCritical) triggers.onDamage(info.attacker, On.crit, info.target, info);
    }
    triggers.onDamage(info.target, On.hurt, info.otherSource, info);
  }

  /** A shield's own triggers answer its break before it ends. */
  private breakShields(info: DamageInfo, onBreak: readonly HeldTrigger[]): void {
    const { held, modifiers, shields, triggers } = this.parts;
    for (const row of info.brokenShields) {
      triggers.onShieldBreak(held.definitionOf(row), info, onBreak);
      // A trigger may have consumed it.
      if (held.rows.has(row) && !shields.recharges(row)) modifiers.end(row, 'removed');
    }
    info.brokenShields.length = 0;
  }

  private stealLife(info: DamageInfo): void {
    const { stolen } = this;
    stolen.amount = info.healthLost * info.lifeSteal;
    if (stolen.amount > 0 && info.attacker !== info.target)
      this.parts.healing.heal(info.attacker, stolen, info.cast);
  }

  private kill(info: DamageInfo): void {
    const { core, hooks, triggers } = this.parts;
    const { target, source } = info;
    core.bodies.halt(target);
    if (this.channels.kill.wanted) this.events.kill(info);
    if (core.bodies.isAlive(source)) triggers.onDamage(source, On.kill, target, info);
    triggers.onDamage(target, On.death, info.otherSource, info);
    hooks.actorDied(target);
    hooks.actorStopped(target);
  }
}
