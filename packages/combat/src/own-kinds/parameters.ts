import {
  clamp,
  Definition,
  type Field,
  type FieldSpec,
  type Fields,
  type NumberRange,
  Part,
  type Shape,
} from '@fusillade/ecs-core';
import type { Arguments } from '../arguments.ts';

/** Checks one argument that a game's effect gives to its context, and returns what to pass on. `own` are that effect's fields. */
export type Parameter = (value: unknown, check: Arguments, own: Fields) => unknown;

/** An argument that stands for a field of a built-in effect, and so has its range and its default. */
export const like =
  (
    { spec, isOptional, fallback }: Pick<Field, 'spec' | 'isOptional' | 'fallback'>,
    name: string,
  ): Parameter =>
  (value, check) =>
    value === undefined && isOptional ? fallback : read(value, spec, spec.shape, name, check);

/** An argument for each of some fields. */
export const each = <F extends Fields>(fields: F, ...names: (keyof F & string)[]): Parameter[] =>
  names.map((name) => like(fields[name], name));

/** An object of options. It may also have the effect's own fields, so that the effect can pass its settings whole. */
export function options(fields: Fields, names = Object.keys(fields)): Parameter {
  const parameters = each(fields, ...names);
  return (value = {}, check, own) => {
    const given = check.object('the options', value as Record<string, unknown>);
    for (const key in given) if (!(key in fields || key in own)) check.refuseName('option', key, names);
    const checked: Record<string, unknown> = {};
    for (let i = 0; i < names.length; i++) checked[names[i]] = parameters[i](given[names[i]], check, own);
    return checked;
  };
}

function read(value: unknown, spec: FieldSpec, shape: Shape, name: string, check: Arguments): unknown {
  switch (shape.is) {
    case 'number':
      return typeof value === 'number' ? within(shape.range, value) : check.refuse(name, value, 'a number');
    case 'flag':
      return check.boolean(name, value);
    case 'choice':
      return check.choice(name, value as string, shape.choices);
    case 'list':
      if (!Array.isArray(value)) check.refuse(name, value, shape.item.is === 'part' ? EFFECTS : 'a list');
      return value.map((item) => read(item, spec, shape.item, name, check));
    case 'part':
      return value instanceof Part ? value : check.refuse(name, [value], EFFECTS);
    default:
      if (!spec.section) return check.text(name, value);
      if (value instanceof Definition && value.section === spec.section) return value;
      return check.refuse(
        name,
        value instanceof Definition ? value.name : value,
        `the setting of a field.${spec.section}`,
      );
  }
}

const EFFECTS = 'the setting of a field.effects';

/** A game's own arithmetic may give anything, and should not end the fight for it. NaN is 0, but as an interval it is never. */
function within({ min, max, integer, isTime }: NumberRange, value: number): number {
  if (Number.isNaN(value)) return isTime && min > 0 ? max : clamp(0, min, max);
  return clamp(integer ? Math.floor(value) : value, min, max);
}
