import type { Field, Fields } from '@fusillade/ecs-core';
import type { EffectContext, EffectKind } from '@fusillade/skills';
import { builtInEffects } from '../built-in-effects.ts';

/** What an effect lacks for some method, as a phrase; or undefined. */
type Prerequisite = (kind: EffectKind) => string | undefined;

/**
 * What outlasts an effect keeps only the effect's node, and goes back to that after a wait, a restore or a patch.
 * So a method that makes such a thing serves only effects that have what it will look for.
 */
export const PREREQUISITES: { readonly [Method in keyof EffectContext]?: Prerequisite } = {
  repeat: ({ pulse }) => (pulse ? undefined : 'a "pulse"'),
  fire: fieldsOf('fire'),
  startZone: fieldsOf('ground_zone'),
  raiseAura: fieldsOf('aura'),
  runInZone: fieldsOf('aura'),
  sustainBeam: fieldsOf('beam'),
};

function fieldsOf(type: keyof typeof builtInEffects): Prerequisite {
  const needed: Fields = builtInEffects[type].fields;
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
