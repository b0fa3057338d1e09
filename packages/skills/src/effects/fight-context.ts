import { type Core, clamp, type DamageGroup, floats, MAX_AMOUNT, NONE } from '@fusillade/ecs-core';
import type { Areas } from '../areas/areas.ts';
import type { Casts } from '../casting/casts.ts';
import type { Performer } from '../casting/performer.ts';
import type { Targeting } from '../casting/targeting.ts';
import type { Damage } from '../damage/damage.ts';
import type { DamageDetails } from '../damage/damage-info.ts';
import { HealAmount, type Healing } from '../damage/healing.ts';
import type { Vitals } from '../damage/vitals.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import type { ModifierDefinition } from '../definitions/modifier.ts';
import type { EffectPart } from '../definitions/shared.ts';
import type { SkillDefinition } from '../definitions/skill.ts';
import type { EffectInvocation } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import type { Dose } from '../modifiers/applications.ts';
import type { Modifiers } from '../modifiers/modifiers.ts';
import type { StatSnapshots } from '../modifiers/snapshots.ts';
import { Stat, shapesCast } from '../modifiers/stats.ts';
import type { StatTotals } from '../modifiers/totals.ts';
import type { Readings } from '../readings/readings.ts';
import type { Scopes } from '../readings/scopes.ts';
import type { CoreContext, Line, Repetition } from './context.ts';
import type { EffectKind } from './effect.ts';
import type { Repeats } from './repeats.ts';
import type { EffectRunner } from './runner.ts';

interface Needs {
  core: Core;
  content: ContentIndex;
  vitals: Vitals;
  readings: Readings;
  scopes: Scopes;
  snapshots: StatSnapshots;
  casts: Casts;
  totals: StatTotals;
  invocations: Invocations;
  runner: EffectRunner;
  repeats: Repeats;
  modifiers: Modifiers;
  healing: Healing;
  damage: Damage;
  areas: Areas;
  targeting: Targeting;
  performer: Performer;
}

/** The core's part of the context of one kind of effect in one fight. */
export class FightContext implements CoreContext {
  readonly state: Record<string, Float64Array>;
  readonly Health;
  readonly random;
  private readonly healed = new HealAmount();
  private readonly parts: Needs;

  constructor(parts: Needs, kind: EffectKind) {
    this.state = Object.fromEntries((kind.state ?? []).map((name) => [name, floats('unchecked')]));
    if (kind.state?.length) parts.core.bodies.family.component(`effect:${kind.type}`, this.state);
    this.Health = parts.vitals.Health;
    this.random = parts.core.random;
    this.parts = parts;
  }

  casterOf(use: EffectInvocation): number {
    return this.parts.invocations.casterOf(use);
  }

  stat(use: EffectInvocation, name: string, base: number): number {
    const { casts, content, readings, scopes, snapshots } = this.parts;
    const stat = content.statIndex(name);
    if (!shapesCast(stat))
      return this.parts.totals
        .total(this.casterOf(use), stat, content.tagsOf(casts.Cast.skill[use.cast]))
        .apply(base);
    const line = snapshots.lineAt(scopes.ofInvocation(use), casts.snapshotFor(use.cast, stat), stat);
    readings.close();
    return line.apply(base);
  }

  areaScale(use: EffectInvocation): number {
    return this.parts.casts.factor(use.cast, Stat.area);
  }

  damage(use: EffectInvocation, amount: number, damageType?: string, details?: DamageDetails): void {
    const { target } = use;
    if (use.wasInvulnerable || use.wasBlocked || !this.parts.core.bodies.isAlive(target)) return;
    const info = this.parts.scopes.damageOf(use, damageType);
    info.amount = amount;
    info.limit();
    if (details) info.setDetails(details);
    if (use.sourceless && target === this.casterOf(use)) info.cast = NONE;
    this.parts.damage.deal(info);
    use.rolledBlock ||= !info.isPure;
    use.wasBlocked = info.isBlocked;
  }

  heal(use: EffectInvocation, amount: number): void {
    // A game's own arithmetic may give NaN, which heals nothing.
    this.healed.amount = clamp(clamp(amount, 0, MAX_AMOUNT) * use.scale, 0, MAX_AMOUNT) || 0;
    this.parts.healing.heal(use.target, this.healed, use.cast);
  }

  addModifier(use: EffectInvocation, modifier: ModifierDefinition, dose?: Dose): void {
    const { core, casts, invocations, modifiers } = this.parts;
    if (!core.bodies.isAlive(use.target) || invocations.isRefused(use)) return;
    modifiers.add(use.target, modifier, casts.Cast.level[use.cast], use.cast, dose);
  }

  removeModifier(use: EffectInvocation, modifierOrTag: ModifierDefinition | string, stacks = Infinity): void {
    const { invocations, modifiers } = this.parts;
    if (invocations.isRefused(use)) return;
    if (typeof modifierOrTag === 'string') modifiers.removeTagged(use.target, modifierOrTag, stacks);
    else modifiers.remove(use.target, modifierOrTag.id, stacks);
  }

  cast(use: EffectInvocation, skill: SkillDefinition, retarget = false): void {
    const { invocations, performer } = this.parts;
    if (!(use.onContact && invocations.isRefused(use)))
      performer.castChained(use, skill, NONE, false, retarget);
  }

  sees(use: EffectInvocation, skill: SkillDefinition, actor: number): boolean | undefined {
    const { casts, targeting } = this.parts;
    return targeting.sight.anySees(use, skill.at(casts.Cast.level[use.cast]).effects, actor);
  }

  seesInArea(use: EffectInvocation, actor: number): boolean {
    return this.parts.areas.sightFrom(use, use.origin, false)?.sees(actor) ?? true;
  }

  seesAlong(use: EffectInvocation, width: number, actor: number): boolean {
    return this.parts.areas.seesAlong(use, width, actor);
  }

  faceTarget(use: EffectInvocation): void {
    this.parts.targeting.faceTarget(use);
  }

  followAim(use: EffectInvocation): void {
    this.parts.targeting.followAim(use);
  }

  run(use: EffectInvocation, effects: readonly EffectPart[]): void {
    const { effect } = use;
    this.parts.runner.runAll(effects, use);
    use.effect = effect;
  }

  runInRadius(
    use: EffectInvocation,
    radius: number,
    effects: readonly EffectPart[],
    hits: DamageGroup = 'enemies',
    passesWalls = false,
  ): void {
    const { areas } = this.parts;
    const search = areas.around(use, use.spot, hits);
    search.range = radius;
    search.sight = areas.sightFrom(use, use.spot, passesWalls);
    areas.affectAll(use, effects, 1);
  }

  runAlong(use: EffectInvocation, line: Line, effects: readonly EffectPart[]): void {
    const { areas } = this.parts;
    areas.affectLine(use, areas.traceLine(use, line), effects);
  }

  repeat(use: EffectInvocation, repetition: Repetition): void {
    const { invocations, repeats } = this.parts;
    // What lasts on a target is an ailment in all but name, so a block or invulnerability stops it.
    if (!(use.running.kind.needsTarget && invocations.isRefused(use)))
      repeats.start(use, use.running, repetition);
  }
}
