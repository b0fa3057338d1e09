import * as v from 'valibot';
import { showRange, withArticle } from '../errors.ts';
import { MAX_AMOUNT, MAX_DURATION, MAX_LENGTH, MIN_INTERVAL } from '../limits.ts';
import {
  Field,
  type FieldSpec,
  type Fields,
  type InputOf,
  type KindFamily,
  type SettingsOf,
  type Slot,
} from './field.ts';
import { ContentNode, type Definition, type NumberRange, type Section } from './nodes.ts';
import {
  fieldsSchema,
  nameSchema,
  numberSchema,
  partSchema,
  scalableSchema,
  wanting,
  wantingUnquoted,
} from './schemas.ts';

/** base + perLevel × (level − 1), kept from `min` to `max`. */
type Linear = {
  readonly base?: number;
  readonly perLevel?: number;
  readonly min?: number;
  readonly max?: number;
};

/** A number, one that grows with level, or a list by level whose last entry carries on. */
export type Scalable = number | Linear | readonly number[];

/** `per` adds factor × reading for each of its entries. */
type Amount = number | (Linear & { readonly per?: Slot<'per'> }) | readonly number[];

export type Range = Partial<NumberRange>;

const declare = <In, Out>(spec: FieldSpec) => new Field<In, Out, false>(spec, false);

function describe({ min, max, integer }: NumberRange, unit: string): string {
  return `${integer ? 'a whole number' : 'a number'}${unit && ` of ${unit}`} ${showRange(min, max)}`;
}

function quantity(unit: string, defaults: Range) {
  return (about: string, limits: Range = {}) => {
    const range = { min: -MAX_AMOUNT, max: MAX_AMOUNT, integer: false, ...defaults, ...limits };
    const expected = describe(range, unit);
    return declare<Amount, number>({
      about,
      expected,
      shape: { is: 'number', range, scales: true },
      schema: (reader) => scalableSchema(range, expected, reader),
    });
  };
}

function object<F extends Fields>(about: string, fields: F) {
  return declare<InputOf<F>, SettingsOf<F>>({
    about,
    expected: 'an object',
    shape: { is: 'object', fields },
    schema: (reader) => fieldsSchema(fields, reader),
  });
}

/** Declares the fields of a definition, path, pattern or effect. Numbers may scale with level unless `fixed`. */
export const field = {
  number: quantity('', {}),
  /** Damage or health. */
  amount: quantity('', { min: 0 }),
  length: quantity('', { min: 0, max: MAX_LENGTH }),
  /** A length that may be negative. */
  offset: quantity('', { min: -MAX_LENGTH, max: MAX_LENGTH }),
  speed: quantity('lengths a second', { min: 0, max: MAX_LENGTH }),
  seconds: quantity('seconds', { min: 0, max: MAX_DURATION, isTime: true }),
  /** The time between repeats. */
  interval: quantity('seconds', { min: MIN_INTERVAL, max: MAX_DURATION, isTime: true }),
  degrees: quantity('degrees', { min: -360, max: 360 }),
  degreesPerSecond: quantity('degrees a second', { min: -36_000, max: 36_000 }),
  fraction: quantity('', { min: 0, max: 1 }),
  count: quantity('', { min: 0, max: 10_000, integer: true }),

  /** A whole number that is the same at every level. */
  fixed(about: string, min: number, max: number) {
    const range = { min, max, integer: true };
    const expected = describe(range, '');
    return declare<number, number>({
      about,
      expected,
      shape: { is: 'number', range, scales: false },
      schema: () => numberSchema(range, expected),
    });
  },

  /** Off unless it is given, or has another default. */
  flag(about: string) {
    const expected = 'true or false';
    return declare<boolean, boolean>({
      about,
      expected,
      shape: { is: 'flag' },
      schema: () => v.boolean(wantingUnquoted(expected)),
    }).default(false);
  },

  text(about: string) {
    const expected = 'some text';
    const schema = () => v.pipe(v.string(wanting(expected)), v.nonEmpty(wanting(expected)));
    return declare<string, string>({ about, expected, shape: { is: 'text' }, schema });
  },

  choice<const Choice extends string>(about: string, choices: readonly Choice[]) {
    const has = (name: string) => choices.includes(name as Choice);
    return declare<Choice, Choice>({
      about,
      expected: choices.map((choice) => `"${choice}"`).join(' or '),
      shape: { is: 'choice', choices },
      schema: () => nameSchema('choice', () => choices, has),
    });
  },

  object,

  /** An object that the fight's state can point to, and that is read at a level of its own. */
  node<F extends Fields>(about: string, fields: F) {
    const { spec } = object(about, fields);
    const toNode = v.transform((values: unknown) => new ContentNode(values));
    return declare<InputOf<F>, ContentNode<SettingsOf<F>>>({
      ...spec,
      schema: (reader) => v.pipe(spec.schema(reader), toNode),
    });
  },

  /** A list of `item`s, described by the item's text. */
  list<In, Out>({ spec }: Field<In, Out>) {
    const expected = `a list, each ${spec.expected}`;
    return declare<readonly In[], readonly Out[]>({
      ...spec,
      expected,
      shape: { is: 'list', item: spec.shape, allowsOne: false },
      schema: (reader) => v.array(spec.schema(reader), wanting(expected)),
    });
  },

  /** Like `list`, but a lone item needs no brackets. */
  oneOrList<In, Out>({ spec }: Field<In, Out>) {
    return declare<In | readonly In[], readonly Out[]>({
      ...spec,
      expected: `${spec.expected}, or a list of them`,
      shape: { is: 'list', item: spec.shape, allowsOne: true },
      schema(reader) {
        const item = spec.schema(reader);
        const [many, one] = [v.array(item), v.pipe(item, v.transform(wrap))];
        return v.lazy((input) => (Array.isArray(input) ? many : one));
      },
    });
  },
};

const wrap = (item: unknown) => [item];

/** Some text, or else something that is not text. It is described by the second field's text. */
export function eitherField<TextIn, TextOut, In, Out>(
  { spec: text }: Field<TextIn, TextOut>,
  { spec }: Field<In, Out>,
) {
  return declare<TextIn | In, TextOut | Out>({
    about: spec.about,
    expected: `${text.expected}, or ${spec.expected}`,
    shape: { is: 'either', options: [text.shape, spec.shape] },
    schema(reader) {
      const [ifText, otherwise] = [text.schema(reader), spec.schema(reader)];
      // A number in quotes is a slip for the number, whose check says so.
      const isQuoted = (input: string) => spec.shape.is === 'number' && /\d/.test(input);
      return v.lazy((input) => (typeof input === 'string' && !isQuoted(input) ? ifText : otherwise));
    },
  });
}

/** The name of a definition, read as its definition. */
export function referenceField<S extends Section, Target extends Definition>(section: S, about: string) {
  return declare<Slot<S>, Target>({
    about,
    expected: `the name of ${withArticle(section)}`,
    shape: { is: 'text' },
    section,
    schema({ definitions: { [section]: definitions } }) {
      const name = nameSchema(
        section,
        () => [...definitions.keys()],
        (given) => definitions.has(given),
      );
      return v.pipe(
        name,
        v.transform((given) => definitions.get(given as string)),
      );
    },
  });
}

/** A path, pattern or effect of any type that the content knows. */
export function partField<F extends KindFamily, Out>(family: F, about: string, common: Fields = {}) {
  return declare<Slot<F>, Out>({
    about,
    expected: withArticle(family),
    shape: { is: 'part', family },
    schema: (reader) => partSchema(family, common, reader),
  });
}

/** A stat's name, read as its place in the content's list of stats. */
export function statField(about: string) {
  return declare<Slot<'stat'>, number>({
    about,
    expected: 'the name of a stat',
    shape: { is: 'stat' },
    schema: ({ stats }) =>
      v.pipe(
        nameSchema(
          'stat',
          () => stats,
          (name) => name !== '' && stats.includes(name),
        ),
        v.transform((name) => stats.indexOf(name as string)),
      ),
  });
}

export function damageTypeField(about: string) {
  const label = field.text(about).spec;
  return declare<Slot<'damageType'>, string>({
    about,
    expected: 'the name of a damage type',
    shape: label.shape,
    schema(reader) {
      const types = reader.damageTypes;
      if (!types) return label.schema(reader);
      return nameSchema(
        'damage type',
        () => types,
        (name) => types.includes(name),
      );
    },
  });
}
