import {
  Definition,
  type Fields,
  field,
  fieldsSchema,
  isPlainObject,
  type Kind,
  type Reader,
  type Section,
  show,
  suggest,
} from '@fusillade/ecs-core';
import { checkFlight } from '@fusillade/projectiles';
import {
  BUILT_IN_STATS,
  DEFAULT_DAMAGE_TYPE,
  hitEffectsFor,
  modifierFields,
  type ProjectileDefinition,
  projectileFields,
  skillFields,
} from '@fusillade/skills';
import * as v from 'valibot';
import { type ContentProblem, extendPath } from './problems.ts';
import type { ProjectileData } from './types.ts';

export const SECTION_FIELDS: Record<Section, Fields> = {
  projectile: projectileFields,
  skill: skillFields,
  modifier: modifierFields,
};

const SECTIONS = ['projectile', 'skill', 'modifier'] as const;
const TOP_LEVEL_KEYS = ['projectiles', 'skills', 'modifiers', 'stats', 'damageTypes'];
/** Levels of objects and lists within one definition. Real ones use about ten. */
const DEEPEST = 48;

export const resistanceOf = (damageType: string) => `${damageType}Resistance`;

/** Checks content and reads it into definitions. One that has a problem is left without `fields`. */
export function readContent(
  data: Record<string, unknown>,
  kinds: readonly Kind[],
  problems: ContentProblem[],
): Reader {
  for (const key of Object.keys(data)) {
    if (!TOP_LEVEL_KEYS.includes(key))
      problems.push({ path: key, message: `unknown section. ${suggest(key, TOP_LEVEL_KEYS)}` });
  }
  const sources = bySection((section) => readSection(data, `${section}s`, problems));
  const reader: Reader = {
    definitions: bySection(
      (section) => new Map(sources[section].map(([name]) => [name, new Definition(section, name)])),
    ),
    kinds: indexKinds(kinds, problems),
    ...readVocabulary(data, problems),
  };
  for (const section of SECTIONS) {
    const schema = fieldsSchema(SECTION_FIELDS[section], reader, { meta: v.optional(v.unknown()) });
    for (const [name, source] of sources[section]) {
      const definition = reader.definitions[section].get(name) as Definition;
      definition.key = `${section}s.${name}`;
      if (name === '') problems.push({ path: `${section}s`, message: 'a name cannot be empty.' });
      else if (!isTooDeep(source, 0)) readDefinition(definition, schema, source, problems);
      else
        problems.push({
          path: definition.key,
          message: `nested more than ${DEEPEST} deep, or contains itself.`,
        });
    }
  }
  return reader;
}

function readDefinition(
  definition: Definition,
  schema: v.GenericSchema,
  source: unknown,
  problems: ContentProblem[],
): void {
  definition.source = source;
  definition.fields = parse(schema, source, definition.key, problems);
  if (definition.section !== 'projectile' || definition.fields === undefined) return;
  const { damage, onHit, path } = source as ProjectileData;
  if (damage !== undefined && !onHit?.length) {
    definition.source = { ...(source as object), onHit: hitEffectsFor(damage, path.type === 'ballistic') };
    definition.fields = parse(schema, definition.source, definition.key, problems);
  }
  for (const [name, message] of checkFlight((definition as ProjectileDefinition).at(1))) {
    problems.push({ path: extendPath(definition.key, name), message });
  }
}

function bySection<T>(make: (section: Section) => T): Record<Section, T> {
  return { projectile: make('projectile'), skill: make('skill'), modifier: make('modifier') };
}

function parse(schema: v.GenericSchema, source: unknown, path: string, problems: ContentProblem[]): unknown {
  const result = v.safeParse(schema, source);
  for (const issue of result.issues ?? []) {
    const keys = issue.path?.map(({ key }) => key) ?? [];
    problems.push({ path: keys.reduce<string>(extendPath, path), message: issue.message });
  }
  return result.success ? result.output : undefined;
}

function readSection(
  data: Record<string, unknown>,
  key: string,
  problems: ContentProblem[],
): [string, unknown][] {
  const section = data[key];
  if (isPlainObject(section)) return Object.entries(section);
  if (section !== undefined)
    problems.push({ path: key, message: `expected definitions by name, found ${show(section)}.` });
  return [];
}

function readVocabulary(
  data: Record<string, unknown>,
  problems: ContentProblem[],
): Pick<Reader, 'stats' | 'damageTypes'> {
  const names = field.list(field.text('')).spec.schema({} as Reader);
  const read = (key: string) =>
    data[key] === undefined ? undefined : (parse(names, data[key], key, problems) as string[]);
  const declared = read('damageTypes');
  const damageTypes = [...new Set([DEFAULT_DAMAGE_TYPE, ...(declared ?? [])])];
  const stats = [...new Set([...BUILT_IN_STATS, ...damageTypes.map(resistanceOf), ...(read('stats') ?? [])])];
  return { stats, damageTypes: declared?.length ? damageTypes : undefined };
}

function indexKinds(kinds: readonly Kind[], problems: ContentProblem[]): Reader['kinds'] {
  const index = {
    path: new Map<string, Kind>(),
    pattern: new Map<string, Kind>(),
    effect: new Map<string, Kind>(),
  };
  for (const kind of new Set(kinds)) {
    const family: Map<string, Kind> | undefined = index[kind?.family];
    if (!family) {
      const message = `expected the result of definePath, definePattern or defineEffect, found ${show(kind)}.`;
      problems.push({ path: 'kinds', message });
    } else if (family.has(kind.type)) {
      problems.push({
        path: 'kinds',
        message: `there is already a ${kind.family} of type ${show(kind.type)}.`,
      });
    } else family.set(kind.type, kind);
  }
  return index;
}

function isTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (depth > DEEPEST) return true;
  return Object.entries(value).some(
    ([key, item]) => !(depth === 0 && key === 'meta') && isTooDeep(item, depth + 1),
  );
}
