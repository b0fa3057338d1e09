import type { Field } from '@fusillade/ecs-core';
import type { EffectKind } from '@fusillade/skills';

/**
 * What outlasts an effect keeps only the effect's node, and goes back to that after a wait, a restore or a patch.
 * So a method that makes such a thing serves only effects that have what it will look for. This says what an
 * effect lacks, as a phrase, or gives undefined.
 */
export type Prerequisite = (kind: EffectKind) => string | undefined;

export const PULSE: Prerequisite = ({ pulse }) => (pulse ? undefined : 'a "pulse"');

export function fieldsLike({ type, fields: needed }: EffectKind): Prerequisite {
  return ({ fields }) => {
    const missing = Object.keys(needed).filter((name) => !standsFor(fields[name], needed[name]));
    if (missing.length === 0) return undefined;
    return `"...builtInEffects.${type}.fields" among its fields, of which it lacks or has changed: ${missing.join(', ')}`;
  };
}

const isAlwaysSet = ({ isOptional, fallback }: Field) => !isOptional || fallback !== undefined;

/** Whether a field gives only values that another could. Its default and its description may differ. */
function standsFor(own: Field | undefined, needed: Field): boolean {
  if (!own || (isAlwaysSet(needed) && !isAlwaysSet(own))) return false;
  return needed.spec.shape.is === 'object'
    ? own.spec === needed.spec
    : own.spec.expected === needed.spec.expected;
}
