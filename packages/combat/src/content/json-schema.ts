import {
  ANY_AMOUNT,
  BOUNDS,
  type Field,
  type Fields,
  type Kind,
  type KindFamily,
  MOST_ALTERNATIVES,
  type NumberRange,
  ReadingIndex,
  SECTIONS,
  type Section,
  type Shape,
} from '@fusillade/ecs-core';
import { BUILT_IN_STATS, commonEffectFields } from '@fusillade/skills';
import { Arguments } from '../arguments.ts';
import { type ContentOptions, readKinds, withBuiltInKinds } from './content.ts';
import { type Described, described } from './described.ts';
import { DESCRIPTIONS } from './descriptions.ts';
import { CONTENT_LIMITS } from './limits.ts';
import { SECTION_FIELDS } from './read.ts';

export type JsonSchema = { readonly [keyword: string]: unknown };

/** An `override` is part of a definition that extends another, so any field may be left out or null. */
type Mode = 'whole' | 'override';

const TEXT = { type: 'string', minLength: 1 };
const NAME = { ...TEXT, maxLength: CONTENT_LIMITS.nameLength };
const SCHEMA_KEY = { type: 'string', description: 'Where an editor finds this schema.' };

const moved = new Map(described().map((each, i) => [each, DESCRIPTIONS[i]]));
const describe = (each: Described) => each.about || (moved.get(each) ?? '');
const refer = (name: string) => ({ $ref: `#/definitions/${name}` });
const when = (condition: JsonSchema, consequence: JsonSchema) => ({
  if: condition,
  // biome-ignore lint/suspicious/noThenProperty: JSON Schema's own keyword.
  then: consequence,
});

/**
 * The JSON Schema (draft 7) of a content file, from the declarations that check content. The package ships
 * it as `fusillade/schema.json`. Call this to have one that knows the game's own kinds too.
 */
export function contentSchema(options?: ContentOptions<Kind>): JsonSchema {
  const kinds = readKinds(new Arguments('contentSchema', ['kinds']), options);
  const allKinds = withBuiltInKinds(kinds);
  const family = (name: KindFamily) => allKinds.filter((kind) => kind.family === name);
  const declaredNames = (description: string) => ({
    description,
    type: 'array',
    items: TEXT,
    maxItems: CONTENT_LIMITS.declaredNames,
  });
  const byName = (section: Section) => ({
    description: `Each ${section}, by its name.`,
    type: 'object',
    propertyNames: NAME,
    additionalProperties: {
      type: 'object',
      allOf: [refer(`${section}File`)],
      properties: { name: false, $schema: false },
    },
  });
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Fusillade content',
    type: 'object',
    properties: {
      $schema: SCHEMA_KEY,
      name: { type: 'string', description: 'A label for this file.' },
      ...Object.fromEntries(SECTIONS.map((section) => [`${section}s`, byName(section)])),
      stats: declaredNames("Stats of the game's own."),
      damageTypes: declaredNames(
        'Damage types besides physical. Each brings a stat, such as fireResistance.',
      ),
    },
    additionalProperties: false,
    definitions: {
      ...Object.fromEntries(SECTIONS.map((section) => [`${section}File`, definitionSchema(section)])),
      path: partSchema(family('path'), {}, 'whole'),
      pathOverride: partSchema(family('path'), {}, 'override'),
      move: partSchema(family('move'), {}, 'whole'),
      moveOverride: partSchema(family('move'), {}, 'override'),
      pattern: partSchema(family('pattern'), {}, 'whole'),
      effect: partSchema(family('effect'), commonEffectFields, 'whole'),
      ...readingSchemas('whole'),
      ...readingSchemas('override'),
      ...scalableSchemas([
        ...Object.values(SECTION_FIELDS),
        commonEffectFields,
        ...allKinds.map(({ fields }) => fields),
      ]),
    },
  };
}

function definitionSchema(section: Section): JsonSchema {
  const undeclared = {
    $schema: SCHEMA_KEY,
    name: { ...NAME, description: "In a file of its own: its name, if that is not the file's." },
    extends: {
      ...NAME,
      description: `The ${section} to start from. Objects merge field by field, lists replace, and null removes.`,
    },
    meta: { description: 'Anything that the game likes, such as a sprite. The simulation never reads it.' },
  };
  const fields = SECTION_FIELDS[section];
  return {
    type: 'object',
    ...when({ required: ['extends'] }, objectSchema(fields, 'override', undeclared)),
    else: objectSchema(fields, 'whole', undeclared),
  };
}

function partSchema(kinds: readonly Kind[], common: Fields, mode: Mode): JsonSchema {
  const type = {
    description: 'Which kind it is. That decides its other fields.',
    // An `enum` has no standard way to describe each choice.
    anyOf: kinds.map((kind) => ({ const: kind.type, description: describe(kind) })),
  };
  const fieldsOf = (kind: Kind) =>
    objectSchema({ ...kind.fields, ...common }, mode, { type: { description: describe(kind) } });
  const cases = kinds.map((kind) =>
    when({ properties: { type: { const: kind.type } }, required: ['type'] }, fieldsOf(kind)),
  );
  // With no type of its own, an override has its parent's, which a schema cannot look up.
  const untyped = when({ not: { required: ['type'] } }, { anyOf: kinds.map(fieldsOf) });
  return mode === 'whole'
    ? { type: 'object', properties: { type }, required: ['type'], allOf: cases }
    : { type: 'object', properties: { type }, allOf: [...cases, untyped] };
}

function objectSchema(fields: Fields, mode: Mode, undeclared: JsonSchema = {}): JsonSchema {
  const entries = Object.entries(fields);
  const required = entries.filter(([, field]) => !field.isOptional).map(([name]) => name);
  return {
    type: 'object',
    properties: {
      ...undeclared,
      ...Object.fromEntries(entries.map(([name, field]) => [name, fieldSchema(field, mode)])),
    },
    ...(mode === 'whole' && required.length > 0 && { required }),
    additionalProperties: false,
  };
}

function fieldSchema({ spec, fallback }: Field, mode: Mode): JsonSchema {
  const schema = shapeSchema(spec.shape, mode);
  const description = { description: `${describe(spec)}\n\nAccepts ${spec.expected}.` };
  if (mode === 'override') return { ...description, anyOf: [schema, { type: 'null' }] };
  // Draft 7 ignores whatever stands beside a $ref.
  const accepted = '$ref' in schema ? { allOf: [schema] } : schema;
  return { ...description, ...accepted, ...(fallback !== undefined && { default: fallback }) };
}

function shapeSchema(shape: Shape, mode: Mode): JsonSchema {
  switch (shape.is) {
    case 'number':
      return shape.scales ? refer(scalableName(shape.range, mode)) : numberSchema(shape.range);
    case 'flag':
      return { type: 'boolean' };
    case 'text':
      return TEXT;
    case 'stat':
      return { ...TEXT, examples: BUILT_IN_STATS };
    case 'condition':
      return refer(`condition${suffixOf(mode)}`);
    case 'choice':
      return { enum: shape.choices };
    case 'object':
      return objectSchema(shape.fields, mode);
    case 'either':
      return { anyOf: shape.options.map((option) => shapeSchema(option, mode)) };
    case 'part':
      return refer(mode === 'override' ? `${shape.family}Override` : shape.family);
    case 'list': {
      const item = shapeSchema(shape.item, 'whole');
      const list = { type: 'array', items: item };
      return shape.allowsOne ? { anyOf: [item, list] } : list;
    }
  }
}

const suffixOf = (mode: Mode) => (mode === 'override' ? 'Override' : '');

/** `per` and `if`. An editor completes the readings that any content has, and the rest match a pattern. */
function readingSchemas(mode: Mode): JsonSchema {
  const suffix = suffixOf(mode);
  const number = refer(scalableName(ANY_AMOUNT, mode));
  const orNull = (schema: JsonSchema) =>
    mode === 'override' ? { anyOf: [schema, { type: 'null' }] } : schema;
  const names = new ReadingIndex(BUILT_IN_STATS, new Map()).names();
  const byReading = (value: JsonSchema) => ({
    type: 'object',
    properties: Object.fromEntries(names.map((name) => [name, value])),
    propertyNames: {
      anyOf: [{ enum: names }, { pattern: '^((self|target)\\.(stat|stacks|tag|tagged)|damageType)\\..' }],
    },
    additionalProperties: value,
  });
  const bounds = {
    type: 'object',
    properties: Object.fromEntries(BOUNDS.map((name) => [name, orNull(number)])),
    minProperties: 1,
    additionalProperties: false,
  };
  const list = { type: 'array', items: refer('tests'), minItems: 1, maxItems: MOST_ALTERNATIVES };
  return {
    [`factor${suffix}`]: orNull(number),
    [`per${suffix}`]: {
      description: 'Adds factor × reading for each entry.',
      ...byReading(refer(`factor${suffix}`)),
    },
    [`comparison${suffix}`]: orNull({ anyOf: [{ type: 'boolean' }, bounds] }),
    [`tests${suffix}`]: byReading(refer(`comparison${suffix}`)),
    [`condition${suffix}`]: { anyOf: [refer(`tests${suffix}`), list] },
  };
}

function numberSchema({ min, max, integer }: NumberRange): JsonSchema {
  return { type: integer ? 'integer' : 'number', minimum: min, maximum: max };
}

function scalableName({ min, max, integer }: NumberRange, mode: Mode): string {
  return `${integer ? 'integer' : 'number'}_${min}_to_${max}${mode === 'override' ? '_override' : ''}`.replaceAll(
    '+',
    '',
  );
}

/** Most fields are numbers, in a few ranges, so each range is spelt out once. */
function scalableSchemas(groups: readonly Fields[]): JsonSchema {
  const inFields = (fields: Fields): NumberRange[] =>
    Object.values(fields).flatMap(({ spec }) => inShape(spec.shape));
  const inShape = (shape: Shape): NumberRange[] => {
    if (shape.is === 'list') return inShape(shape.item);
    if (shape.is === 'either') return shape.options.flatMap(inShape);
    if (shape.is === 'object') return inFields(shape.fields);
    return shape.is === 'number' && shape.scales ? [shape.range] : [];
  };
  const named = (range: NumberRange, mode: Mode) => [scalableName(range, mode), scalableSchema(range, mode)];
  return Object.fromEntries(
    groups.flatMap(inFields).flatMap((range) => [named(range, 'whole'), named(range, 'override')]),
  );
}

function scalableSchema(range: NumberRange, mode: Mode): JsonSchema {
  const plain = numberSchema(range);
  const linear = {
    type: 'object',
    properties: {
      base: { ...numberSchema(ANY_AMOUNT), description: 'At level 1.' },
      perLevel: { type: 'number', description: 'Added for each further level.' },
      per: refer(`per${suffixOf(mode)}`),
      min: { ...plain, description: 'The least that it comes to.' },
      max: { ...plain, description: 'The most that it comes to.' },
    },
    additionalProperties: false,
    // With `per`, which an override may inherit, only the sum must be in range.
    ...(mode === 'whole' && { if: { required: ['per'] }, else: { properties: { base: plain } } }),
  };
  return { anyOf: [plain, { type: 'array', items: plain, minItems: 1 }, linear] };
}
