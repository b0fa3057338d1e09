import type { Sight } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { EffectPart } from '../definitions/shared.ts';
import type { EffectKind } from '../effects/effect.ts';
import type { EffectRunner } from '../effects/runner.ts';
import type { EffectInvocation } from '../invocations/invocation.ts';

/** Casts within casts are followed this far, since they may form a cycle. */
const DEEPEST_CAST = 3;

const mayTravel = ({ kind }: EffectPart) => (kind as EffectKind).sees !== undefined;

interface Needs {
  level: Level;
  runner: EffectRunner;
}

/** A skill's sight: an actor is worth aiming at if one of the effects that travel gets to it, or if none travels. */
export class SkillSight implements Sight {
  private use!: EffectInvocation;
  private effects: readonly EffectPart[] = [];
  private depth = 0;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Undefined if nothing could be in the way. */
  of(use: EffectInvocation, effects: readonly EffectPart[]): Sight | undefined {
    this.use = use;
    this.effects = effects;
    this.depth = 0;
    return this.parts.level.isEmpty || !effects.some(mayTravel) ? undefined : this;
  }

  sees(actor: number): boolean {
    return this.anySees(this.use, this.effects, actor) ?? true;
  }

  /** Undefined if none of the effects travels. */
  anySees(use: EffectInvocation, effects: readonly EffectPart[], actor: number): boolean | undefined {
    if (this.depth > DEEPEST_CAST) return undefined;
    let sees: boolean | undefined;
    const { effect } = use;
    this.depth++;
    for (let i = 0; i < effects.length && sees !== true; i++) {
      const { kind, settings, context } = this.parts.runner.enter(effects[i], use);
      sees = kind.sees?.(use, settings, context, actor) ?? sees;
    }
    this.depth--;
    use.effect = effect;
    return sees;
  }
}
