import { type Core, ENEMIES, NONE } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import type { CommonEffectSettings, EffectPart, EffectTraits } from '../definitions/shared.ts';
import { type EffectInvocation, UNAIMED } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import type { Procs } from '../procs/procs.ts';
import type { EffectContext } from './context.ts';
import type { EffectKind } from './effect.ts';

/** An effect at one level, with all that its content fixes already looked up. */
export interface ResolvedEffect extends CommonEffectSettings {
  readonly part: EffectPart;
  readonly kind: EffectKind;
  readonly settings: never;
  readonly context: EffectContext;
}

interface Needs {
  core: Core;
  content: ContentIndex;
  casts: Casts;
  invocations: Invocations;
  procs: Procs;
}

/** Runs effects by the rules that they all share: `chance`, `to`, `maxGenerations` and the budget. */
export class EffectRunner {
  /** By kind. They are added once the parts that they reach have been made. */
  readonly contexts = new Map<EffectTraits, EffectContext>();
  /** By node id, then by level. */
  private readonly resolved: (ResolvedEffect[] | undefined)[];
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

  runAll(effects: readonly EffectPart[], use: EffectInvocation): void {
    for (let i = 0; i < effects.length; i++) this.run(effects[i], use);
  }

  run(part: EffectPart, use: EffectInvocation): void {
    const { casts, invocations, core } = this.parts;
    const effect = this.resolve(part, use.cast);
    const { chance, to, maxGenerations } = effect;
    if (casts.hasExhausted(use.cast, part.id, maxGenerations) || !core.random.roll(chance)) return;
    if (to === 'target' && maxGenerations === undefined) {
      this.start(effect, use);
      return;
    }
    const own =
      maxGenerations === undefined
        ? invocations.branch(use)
        : invocations.open(casts.derive(use.cast, NONE, part.id), use);
    if (to === 'target' || this.turnOnCaster(own)) this.start(effect, own);
    invocations.close();
  }

  /** Runs the next pulse of a lasting effect. One that follows from a shot or a proc may have to wait for the budget. */
  pulse(part: EffectPart, use: EffectInvocation, count: number): void {
    use.pulse = count;
    use.ignoresBudget = this.parts.casts.isDirect(use.cast);
    this.start(this.resolve(part, use.cast), use);
  }

  /** Runs one effect now, whatever is left of the budget. */
  apply({ part, kind, settings, context }: ResolvedEffect, use: EffectInvocation): void {
    if (kind.needsTarget && !this.canTouchTarget(use)) return;
    use.effect = part;
    const { pulse } = use;
    use.pulse = 0;
    if (pulse === 0) kind.apply(use, settings, context);
    else kind.pulse?.(use, settings, context, pulse);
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

  private start(effect: ResolvedEffect, use: EffectInvocation): void {
    const { procs } = this.parts;
    if (effect.kind.spreads && !procs.allows(use)) procs.enqueue(use, effect.part.id);
    else this.apply(effect, use);
  }

  /** False if there is no caster, or if this is the reward for a contact that its victim refused. */
  private turnOnCaster(use: EffectInvocation): boolean {
    const { core, invocations } = this.parts;
    const caster = invocations.casterOf(use);
    if (caster === NONE || (use.onContact && invocations.isRefused(use))) return false;
    invocations.setTarget(use, caster);
    core.bodies.locate(caster, use.origin);
    use.spot.copy(use.origin);
    use.aim = UNAIMED;
    use.spared = NONE;
    use.anchored = core.bodies.isAlive(caster);
    return true;
  }

  private resolveAnew(part: EffectPart, level: number): ResolvedEffect {
    const { chance, to, maxGenerations } = part.common.at(level);
    const context = this.contexts.get(part.kind) as EffectContext;
    const levels = this.resolved[part.id] ?? [];
    this.resolved[part.id] = levels;
    levels[level] = {
      part,
      kind: part.kind as EffectKind,
      settings: part.at(level),
      context,
      chance,
      to,
      maxGenerations,
    };
    return levels[level];
  }
}
