import { type Core, type Derived, ENEMIES, FORMULAS, type Formula, NONE } from '@fusillade/ecs-core';
import type { Jumps } from '../actors/jumps.ts';
import type { Casts } from '../casting/casts.ts';
import type { Blocks } from '../damage/blocks.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import type { CommonEffectSettings, EffectPart, EffectTraits } from '../definitions/shared.ts';
import { type EffectInvocation, UNAIMED } from '../invocations/invocation.ts';
import { DEEPEST_NESTING, type Invocations } from '../invocations/invocations.ts';
import { type Chances, Odds } from '../modifiers/chances.ts';
import type { HeldModifiers } from '../modifiers/held.ts';
import { Stat } from '../modifiers/stats.ts';
import type { Budget } from '../procs/budget.ts';
import type { Procs } from '../procs/procs.ts';
import type { Readings } from '../readings/readings.ts';
import { AT_IMPACT } from '../readings/scope.ts';
import type { Scopes } from '../readings/scopes.ts';
import type { CoreContext } from './context.ts';
import { type DamageSettings, damage } from './damage.ts';
import type { EffectKind } from './effect.ts';

/** An effect at one level, with all that its content fixes already looked up. */
export interface ResolvedEffect extends CommonEffectSettings {
  readonly part: EffectPart;
  readonly kind: EffectKind;
  /** With each reading as 0. `settingsOf` takes the readings. */
  readonly settings: never;
  /** Those of its own fields, and that of its `chance`. */
  readonly formulas: readonly Formula[] | undefined;
  readonly chanceFormula: Formula | undefined;
  /** Copies of the settings for the formulas to fill, by the depth of the invocation, since effects nest. */
  readonly copies: Record<string, number>[];
  readonly context: CoreContext;
  /** Whether it is a certain `damage` of the target, with an amount that depends on nothing. */
  readonly isPlainDamage: boolean;
}

interface Needs {
  core: Core;
  content: ContentIndex;
  jumps: Jumps;
  casts: Casts;
  invocations: Invocations;
  budget: Budget;
  procs: Procs;
  held: HeldModifiers;
  chances: Chances;
  blocks: Blocks;
  readings: Readings;
  scopes: Scopes;
}

/** Runs effects by the rules that they all share: `if`, `chance`, `to`, `maxGenerations` and the budget. */
export class EffectRunner {
  /** By kind. They are added once the parts that they reach have been made. */
  readonly contexts = new Map<EffectTraits, CoreContext>();
  /** By node id, then by level. */
  private readonly resolved: (ResolvedEffect[] | undefined)[];
  private readonly odds = new Odds();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.resolved = parts.content.catalog.nodes.map(() => undefined);
  }

  /** An effect at a cast's level. */
  resolve(effect: EffectPart, cast: number): ResolvedEffect {
    const level = this.parts.casts.Cast.level[cast];
    return this.resolved[effect.id]?.[level] ?? this.resolveAnew(effect, level);
  }

  /** The same, for a call of one of its hooks with this invocation. */
  enter(effect: EffectPart, use: EffectInvocation): ResolvedEffect {
    use.effect = effect;
    return this.resolve(effect, use.cast);
  }

  /** An effect's settings, with their readings as they are now. They last as long as the invocation. */
  settingsOf({ settings, formulas, copies, to }: ResolvedEffect, use: EffectInvocation): never {
    if (formulas === undefined) return settings;
    const { invocations, readings, scopes } = this.parts;
    const scope = to === 'self' ? scopes.ofFormerTarget(use) : scopes.ofInvocation(use);
    copies[invocations.depth] ??= { ...(settings as object) };
    const copy = copies[invocations.depth];
    for (let i = 0; i < formulas.length; i++) {
      readings.compute(formulas[i], scope);
      copy[formulas[i].field] = scope.value;
    }
    readings.close();
    return copy as never;
  }

  /** The same, from its node. */
  settingsFor(effect: EffectPart, use: EffectInvocation): never {
    return this.settingsOf(this.resolve(effect, use.cast), use);
  }

  /** Whether a field reads more than the caster, so that it cannot be worked out again once the effect has run. */
  readsImpact(effect: EffectPart, cast: number, name: string): boolean {
    const formula = this.resolve(effect, cast).formulas?.find(({ field }) => field === name);
    return formula?.terms.some(({ reading }) => (reading.reads & AT_IMPACT) !== 0) ?? false;
  }

  /**
   * The settings of a list's only effect, if that is plain damage. Most hits and areas have
   * no more to them, and go straight to the damage stages with no invocation.
   */
  plainDamage(effects: readonly EffectPart[], cast: number): DamageSettings | undefined {
    if (effects.length !== 1) return undefined;
    const { isPlainDamage, settings } = this.resolve(effects[0], cast);
    return isPlainDamage ? settings : undefined;
  }

  runAll(effects: readonly EffectPart[], use: EffectInvocation): void {
    const { invocations, jumps } = this.parts;
    if (this.mayBlock(use)) this.offerBlock(effects, use);
    for (let i = 0; i < effects.length; i++) {
      const { revision } = jumps;
      this.run(effects[i], use);
      // The caster may have teleported in a nested effect, such as one of an area's.
      if (jumps.revision !== revision) invocations.reanchor(use);
    }
  }

  run(part: EffectPart, use: EffectInvocation): void {
    const { casts, invocations } = this.parts;
    const effect = this.resolve(part, use.cast);
    const { to, maxGenerations } = effect;
    if (casts.ancestry.hasExhausted(use.cast, part.id, maxGenerations) || !this.happens(effect, use)) return;
    if (to === 'target' && maxGenerations === undefined) {
      this.start(effect, use);
      return;
    }
    const own =
      maxGenerations === undefined
        ? invocations.branch(use)
        : invocations.open(casts.derive(use.cast, NONE, part.id), use);
    if (to === 'target' || this.turnOnCaster(own)) this.start(effect, own);
    // The copy differs only by its cast, so what the effect has changed, such as a block, holds for those after it.
    if (to === 'target') use.copy(own);
    invocations.close();
  }

  /** Runs the next pulse of a lasting effect. As follow-on work, one that `spreads` may wait for the budget, and any other may be skipped. */
  pulse(part: EffectPart, use: EffectInvocation, count: number): void {
    const { casts, budget } = this.parts;
    const effect = this.resolve(part, use.cast);
    use.pulse = count;
    use.ignoresBudget = casts.isDirect(use.cast);
    if (use.ignoresBudget || effect.kind.spreads || budget.admits(use.cast)) this.start(effect, use);
  }

  /** Runs one effect now, whatever is left of the budget. */
  apply(effect: ResolvedEffect, use: EffectInvocation): void {
    const { part, kind, context } = effect;
    if (kind.needsTarget && !this.canTouchTarget(use)) return;
    use.effect = part;
    // An earlier call may have thrown before it could do this.
    if (kind.state) forgetNobody(kind.state, context);
    const { pulse } = use;
    if (use.preview) kind.preview?.(use, this.settingsOf(effect, use), context);
    else if (pulse === 0) kind.apply(use, this.settingsOf(effect, use), context);
    else {
      use.pulse = 0;
      use.inPulse = true;
      this.parts.budget.spend(use, 1);
      kind.pulse?.(use, this.settingsOf(effect, use), context, pulse);
    }
    if (kind.state) forgetNobody(kind.state, context);
  }

  /** An enemy's direct effects miss the intangible. A contact has already been made, and an ailment is already there. */
  canTouchTarget(use: EffectInvocation): boolean {
    const { casts, core } = this.parts;
    const { Body } = core.bodies;
    if (!core.bodies.isAlive(use.target)) return false;
    if (use.onContact || use.periodic || Body.intangible[use.target] === 0) return true;
    if (use.target === core.bodies.findIn(casts.Cast.owner, use.cast)) return true;
    return core.teams.relation(casts.Cast.team[use.cast], Body.team[use.target]) !== ENEMIES;
  }

  /** Whether the target has a chance of a block that is yet to be rolled. */
  mayBlock(use: EffectInvocation): boolean {
    if (!this.parts.held.has(use.target, Stat.blockChance)) return false;
    return !use.preview && !use.rolledBlock && !use.wasInvulnerable && this.canTouchTarget(use);
  }

  /** A block stops the whole of a hit, so it is rolled before any of its effects, if one deals damage and its `if` holds. */
  offerBlock(effects: readonly EffectPart[], use: EffectInvocation): void {
    for (let i = 0; i < effects.length; i++) {
      const effect = this.resolve(effects[i], use.cast);
      const { kind, to } = effect;
      if (!kind.baseDamage || to === 'self' || !this.parts.scopes.allows(effect.if, use)) continue;
      const {
        amount,
        damageType,
        raw = false,
        pure,
      } = kind.baseDamage(this.settingsOf(effect, use), use.speed);
      if (pure) continue;
      const info = this.parts.scopes.damageOf(use, damageType);
      info.amount = amount;
      info.isRaw = raw;
      use.rolledBlock = true;
      use.wasBlocked = this.parts.blocks.roll(info);
      return;
    }
  }

  private happens(effect: ResolvedEffect, use: EffectInvocation): boolean {
    const { chances, invocations, readings, scopes } = this.parts;
    if (effect.if && !scopes.allows(effect.if, use)) return false;
    if (effect.chanceFormula === undefined)
      return effect.chance === 1 || chances.roll(invocations.casterOf(use), effect, use.cast);
    const scope = scopes.ofInvocation(use);
    readings.compute(effect.chanceFormula, scope);
    readings.close();
    this.odds.chance = scope.value;
    return chances.roll(scope.self, this.odds, use.cast);
  }

  private start(effect: ResolvedEffect, use: EffectInvocation): void {
    const { casts, invocations, procs } = this.parts;
    if (!effect.kind.spreads) this.apply(effect, use);
    else if (!use.ignoresBudget && casts.isDirect(use.cast)) {
      // It runs on a victim of the cast's own area, so it is follow-on work. A child cast makes what it leaves count too.
      this.start(effect, invocations.open(casts.derive(use.cast, NONE, NONE), use));
      invocations.rejoin(use);
    } else if (procs.allows(use) && invocations.depth <= DEEPEST_NESTING) this.apply(effect, use);
    else procs.enqueue(use, effect.part.id);
  }

  /** False if the caster has been removed and its place is not known, or if a contact's victim blocked or was an invulnerable enemy. */
  private turnOnCaster(use: EffectInvocation): boolean {
    const { core, invocations, jumps } = this.parts;
    const caster = invocations.casterOf(use);
    if ((caster === NONE && !use.isAtCorpse) || (use.onContact && invocations.isRefused(use))) return false;
    this.parts.scopes.keepTarget(use);
    invocations.setTarget(use, caster);
    if (caster !== NONE) jumps.locate(caster, use.origin);
    use.moveSpot(use.origin);
    use.aim = UNAIMED;
    use.spared = NONE;
    use.anchored = core.bodies.isAlive(caster);
    use.isAtCorpse = !use.anchored;
    return true;
  }

  private resolveAnew(part: EffectPart, level: number): ResolvedEffect {
    const common: CommonEffectSettings & Derived = part.common.at(level);
    const { chance, to, maxGenerations } = common;
    const context = this.contexts.get(part.kind) as CoreContext;
    const settings: Partial<DamageSettings> & Derived = part.at(level);
    const isCertain = chance === 1 && !common[FORMULAS] && !common.if && maxGenerations === undefined;
    const isFixed = !settings[FORMULAS] && settings.perSpeed === undefined;
    const levels = this.resolved[part.id] ?? [];
    this.resolved[part.id] = levels;
    levels[level] = {
      part,
      kind: part.kind as EffectKind,
      settings: part.at(level),
      formulas: settings[FORMULAS],
      chanceFormula: common[FORMULAS]?.[0],
      copies: [],
      context,
      isPlainDamage: part.kind === damage && to === 'target' && isCertain && isFixed,
      if: common.if,
      chance,
      to,
      maxGenerations,
    };
    return levels[level];
  }
}

/** An effect may have written to the state of a caster or a target that is NONE. No save holds that row, so it must not last. */
function forgetNobody(names: readonly string[], { state }: CoreContext): void {
  for (let i = 0; i < names.length; i++) state[names[i]][NONE] = 0;
}
