import * as v from 'valibot';
import { show, withArticle } from '../errors.ts';
import { MAX_AMOUNT } from '../limits.ts';
import { NameSuggester, suggest } from '../suggest.ts';
import type { Fields, KindFamily, Reader } from './field.ts';
import { isPlainObject, type LinearRule, type NumberRange, Part, Scale } from './nodes.ts';
import type { Reading } from './readings.ts';

type Schema = v.GenericSchema;

/** The message for a value that is not what a field accepts. */
export const wanting = (expected: string) => (issue: { input: unknown }) =>
  `expected ${expected}, found ${show(issue.input)}.`;

/** Like `wanting`, for a number or a flag, which people often put in quotes. */
export const wantingUnquoted = (expected: string) => (issue: { input: unknown }) =>
  wanting(expected)(issue) + (typeof issue.input === 'string' ? adviceOnQuoted(issue.input.trim()) : '');

function adviceOnQuoted(text: string): string {
  if (/^[-+]?\d[\d.]*,[\d,.]+$/.test(text))
    return ' Write it without quotes, with a decimal point and no comma.';
  return /^([-+]?\.?\d[\d.e+-]*|true|false)$/i.test(text) ? ' Write it without quotes.' : '';
}

export function nameSchema(
  noun: string,
  names: () => readonly string[],
  has: (name: string) => boolean,
): Schema {
  const suggester = new NameSuggester(names);
  return v.pipe(
    v.string(wanting(`the name of ${withArticle(noun)}`)),
    v.check(has, ({ input }) => `unknown ${noun} ${show(input)}. ${suggester.suggest(input)}`),
  );
}

/** Unlike valibot's strict object, this refuses arrays, and reports every unknown key with a likely fix. */
export function objectSchema(entries: v.ObjectEntries, required: Record<string, string> = {}): Schema {
  const suggester = new NameSuggester(() => Object.keys(entries));
  const missing = (issue: v.ObjectIssue) => {
    const name = String(issue.path?.[0].key);
    return `missing. Expected ${required[name] ?? 'a value'}.`;
  };
  const exact = v.object(entries, missing);
  return v.lazy((input) => {
    if (!isPlainObject(input)) return v.never(wanting('an object'));
    const unknown = Object.keys(input).filter((name) => !Object.hasOwn(entries, name));
    if (unknown.length === 0) return exact;
    const refusals = unknown.map((name) => [
      name,
      v.never(() => `unknown field. ${suggester.suggest(name)}`),
    ]);
    return v.object({ ...entries, ...Object.fromEntries(refusals) }, missing);
  });
}

/** Reads an object of declared fields. Every field is present in the result, so all have one shape. */
export function fieldsSchema(fields: Fields, reader: Reader, extra: v.ObjectEntries = {}): Schema {
  const entries = { ...extra };
  const required: Record<string, string> = {};
  for (const [name, { spec, isOptional, fallback }] of Object.entries(fields)) {
    const schema = spec.schema(reader);
    entries[name] = isOptional ? v.optional(schema, fallback) : schema;
    required[name] = spec.expected;
  }
  return v.pipe(
    objectSchema(entries, required),
    v.transform((values) => pick(values, fields)),
  );
}

function pick(values: unknown, fields: Fields): Record<string, unknown> {
  return Object.fromEntries(
    Object.keys(fields).map((name) => [name, (values as Record<string, unknown>)[name]]),
  );
}

/** JSON has no −0, so content that had one would not be the same once it was written to a scenario. */
const withoutNegativeZero = v.transform((value: number) => value + 0);

export function numberSchema(range: NumberRange, expected: string): Schema {
  const fits = (value: unknown) =>
    typeof value === 'number' &&
    value >= range.min &&
    value <= range.max &&
    (!range.integer || Number.isInteger(value));
  return v.pipe(v.custom<number>(fits, wantingUnquoted(expected)), withoutNegativeZero);
}

export const ANY_AMOUNT: NumberRange = { min: -MAX_AMOUNT, max: MAX_AMOUNT, integer: false };
export const anyAmountSchema = (reader: Reader) => scalableSchema(ANY_AMOUNT, 'a finite number', reader);

/** An object whose keys are readings, read as a list of what `pair` makes of each with its value. */
export function byReadingSchema<Value>(
  value: Schema,
  { readings }: Reader,
  pair: (reading: Reading, value: Value) => object,
): Schema {
  return v.lazy((input) => {
    if (!isPlainObject(input)) return v.never(wanting('an object whose keys are readings'));
    const names = Object.keys(input).filter((name) => input[name] !== undefined);
    const entries = names.map((name) => [
      name,
      readings.find(name) ? value : v.never(() => readings.complain(name)),
    ]);
    return v.pipe(
      v.object(Object.fromEntries(entries)),
      v.transform((values) =>
        names.map((name) => pair(readings.find(name) as Reading, values[name] as Value)),
      ),
    );
  });
}

/** A number, `{ base, perLevel, per, min, max }`, or a list by level. */
export function scalableSchema(range: NumberRange, expected: string, reader: Reader): Schema {
  const plain = numberSchema(range, expected);
  const toScale = v.transform((rule: unknown) => new Scale(rule as number[], range));
  const list: Schema = v.pipe(v.array(plain), v.nonEmpty(wanting('at least one level')));
  const byLevel = v.pipe(list, toScale);
  // Built on first use, since its factors are scalable too.
  let linear: Schema | undefined;
  let derived: Schema | undefined;
  return v.lazy((input) => {
    if (!isPlainObject(input)) return Array.isArray(input) ? byLevel : plain;
    if (input.per !== undefined) {
      // Only the sum must be in range: "health above 100" has a base of −100.
      derived ??= v.pipe(
        linearSchema(numberSchema(ANY_AMOUNT, 'a number from -1e100 to 1e100'), plain, reader),
        toScale,
      );
      return derived;
    }
    linear ??= v.pipe(linearSchema(plain, plain, reader), toScale);
    return linear;
  });
}

function linearSchema(base: Schema, plain: Schema, reader: Reader): Schema {
  const step = v.custom(Number.isFinite as (value: unknown) => boolean, wantingUnquoted('a finite number'));
  const per = byReadingSchema(anyAmountSchema(reader), reader, (reading, factor) => ({ reading, factor }));
  const limit = v.optional(plain);
  return v.pipe(
    objectSchema({
      base: v.optional(base),
      perLevel: v.optional(step, 0),
      per: v.optional(per, {}),
      min: limit,
      max: limit,
    }) as v.GenericSchema<LinearRule>,
    v.check(({ min = -Infinity, max = Infinity }) => !(min > max), 'its "min" is above its "max".'),
    v.transform((rule) => ({ ...rule, base: rule.base ?? 0 })),
  );
}

/** A path, pattern or effect, told apart by its `type`. */
export function partSchema(family: KindFamily, common: Fields, reader: Reader): Schema {
  const kinds = reader.kinds[family];
  const types = () => [...kinds.keys()];
  const untyped = v.object(
    { type: nameSchema(`${family} type`, types, () => false) },
    () => `missing. ${suggest(undefined, types())}`,
  );
  // Built on first use, since effects contain effects.
  const schemas = new Map<string, Schema>();
  return v.lazy((input) => {
    if (!isPlainObject(input)) return v.never(wanting('an object with a "type"'));
    const kind = kinds.get(input.type as string);
    if (!kind) return untyped;
    const schema =
      schemas.get(kind.type) ??
      v.pipe(
        fieldsSchema({ ...kind.fields, ...common }, reader, { type: v.string() }),
        v.transform((values) => new Part(kind, pick(values, kind.fields), pick(values, common))),
      );
    schemas.set(kind.type, schema);
    return schema;
  });
}
