import type { Fields } from '@fusillade/ecs-core';
import { type CoreContext, type EffectKind, SETTINGS, type Signature } from '@fusillade/skills';
import { builtInEffects } from '../built-in-effects.ts';
import { each, like, options, type Parameter } from './parameters.ts';
import { fieldsLike, type Prerequisite, PULSE } from './prerequisites.ts';

/** What is checked when a game's effect calls a method of its context. */
export interface MethodChecks {
  /** Of what comes after `use`. */
  readonly parameters: readonly Parameter[];
  readonly prerequisite?: Prerequisite | undefined;
}

/** By method. Those that are left out take nothing that could harm the fight. */
export function checksByMethod(): [name: string, checks: MethodChecks][] {
  const kinds = Object.values(builtInEffects) as EffectKind[];
  const ofFeatures = kinds.flatMap((kind) =>
    Object.entries(kind.signatures ?? {}).map(([name, signature]): [string, MethodChecks] => [
      name,
      checksOf(kind, signature),
    ]),
  );
  return [...Object.entries(coreChecks()), ...ofFeatures];
}

function checksOf(kind: EffectKind, { takes, needsArguments, needsFields }: Signature): MethodChecks {
  const fields: Fields = kind.fields;
  const parameters = takes.map((taken) => {
    if (taken === SETTINGS) return options(fields);
    if (typeof taken !== 'string') return options(fields, [...taken]);
    return like(needsArguments ? { ...fields[taken], isOptional: false } : fields[taken], taken);
  });
  return { parameters, prerequisite: needsFields ? fieldsLike(kind) : undefined };
}

function coreChecks() {
  const { aoe_finish, apply, beam, cast, damage, ground_zone, heal, remove } = builtInEffects;
  const details = options(damage.fields, ['critChance', 'lifeSteal', 'procCoefficient', 'raw', 'pure']);
  const line = options(beam.fields, ['length', 'width', 'pierce', 'hits']);
  const modifier = like(apply.fields.modifier, 'the modifier');
  const modifierOrTag: Parameter = (value, ...rest) =>
    typeof value === 'string' ? value : modifier(value, ...rest);
  const taking = (...parameters: Parameter[]) => ({ parameters });
  return {
    damage: taking(
      ...each(damage.fields, 'amount'),
      // It is checked against the fight's damage types.
      (type) => type,
      (value, ...rest) => (value === undefined ? value : details(value, ...rest)),
    ),
    heal: taking(...each(heal.fields, 'amount')),
    addModifier: taking(modifier, options(apply.fields, ['stacks', 'duration'])),
    removeModifier: taking(modifierOrTag, ...each(remove.fields, 'stacks')),
    cast: taking(...each(cast.fields, 'skill', 'retarget')),
    sees: taking(...each(cast.fields, 'skill')),
    seesAlong: taking(...each(beam.fields, 'width')),
    run: taking(...each(aoe_finish.fields, 'effects')),
    runInRadius: taking(...each(aoe_finish.fields, 'radius', 'effects', 'hits', 'passesWalls')),
    runAlong: taking(line, ...each(beam.fields, 'effects')),
    repeat: { parameters: [options(ground_zone.fields, ['interval', 'duration'])], prerequisite: PULSE },
  } satisfies Partial<Record<keyof CoreContext, MethodChecks>>;
}
