import { type Field, type Fields, FusilladeError } from '@fusillade/ecs-core';
import type { EffectPart, EffectTraits } from '../definitions/shared.ts';
import type { EffectInvocation } from '../invocations/invocation.ts';

/**
 * What outlasts an effect keeps only the effect's node, and reads its settings from there after a wait, a restore or a patch.
 * So an action that makes such a thing serves only effects that have the fields which it will read.
 */
export class RequiredFields {
  private readonly accepted = new Set<EffectTraits>();
  private readonly action: string;
  private readonly builtIn: string;
  private readonly fields: Fields;

  /** `builtIn` is the type of the effect from which a game can take the fields. */
  constructor(action: string, builtIn: string, fields: Fields) {
    this.action = action;
    this.builtIn = builtIn;
    this.fields = fields;
  }

  /** The effect that is running. It throws unless that has the fields. */
  effectOf({ effect }: EffectInvocation): EffectPart {
    return effect && this.accepted.has(effect.kind) ? effect : this.examine(effect);
  }

  private examine(effect: EffectPart | undefined): EffectPart {
    const missing = Object.keys(this.fields).filter(
      (name) => !standsFor(effect?.kind.fields[name], this.fields[name]),
    );
    if (effect && missing.length === 0) {
      this.accepted.add(effect.kind);
      return effect;
    }
    const given = effect?.kind.type;
    const expected = `an effect with "...builtInEffects.${this.builtIn}.fields" among its fields`;
    throw new FusilladeError(
      'invalid_state',
      `"${this.action}" needs ${expected}, and "${given}" lacks or has changed the type of: ${missing.join(', ')}.`,
      { given, expected },
    );
  }
}

const isAlwaysSet = ({ isOptional, fallback }: Field) => !isOptional || fallback !== undefined;

/** Whether a field gives only values that another could. Its default and its description may differ. */
function standsFor(own: Field | undefined, needed: Field): boolean {
  if (!own || (isAlwaysSet(needed) && !isAlwaysSet(own))) return false;
  return needed.spec.shape.is === 'object'
    ? own.spec === needed.spec
    : own.spec.expected === needed.spec.expected;
}
