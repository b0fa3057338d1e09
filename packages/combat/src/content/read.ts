import {
  Definition,
  type Fields,
  field,
  fieldsSchema,
  isPlainObject,
  type Kind,
  NameSuggester,
  type Reader,
  ReadingIndex,
  SECTIONS,
  type Section,
  show,
  withArticle,
} from '@fusillade/ecs-core';
import { checkFlight } from '@fusillade/projectiles';
import {
  type ActorDefinition,
  actorFields,
  BUILT_IN_STATS,
  checkActor,
  checkModifier,
  DEFAULT_DAMAGE_TYPE,
  hitEffectsFor,
  isHolderStat,
  modifierFields,
  type ProjectileDefinition,
  pickupFields,
  projectileFields,
  skillFields,
} from '@fusillade/skills';
import * as v from 'valibot';
import { parentOf, resolveExtends } from './extends.ts';
import { CONTENT_LIMITS, showCount } from './limits.ts';
import { ContentError, type ContentProblem, extendPath } from './problems.ts';
import { ValueCounter } from './size.ts';
import type { ProjectileData } from './types.ts';

export const SECTION_FIELDS: Record<Section, Fields> = {
  projectile: projectileFields,
  skill: skillFields,
  modifier: modifierFields,
  actor: actorFields,
  pickup: pickupFields,
};

export const TOP_LEVEL_KEYS = [...SECTIONS.map((section) => `${section}s`), 'stats', 'damageTypes'];
/** Keys for editors and people, which the engine ignores. */
export const LABELS = ['$schema', 'name'];
/** `extends` is spelt out before a definition is read. It is here so that it can be suggested for a typo. */
const UNDECLARED_FIELDS = { meta: v.optional(v.unknown()), extends: v.optional(v.unknown()) };

export const resistanceOf = (damageType: string) => `${damageType}Resistance`;

/** Checks content and reads it into definitions. One that has a problem is left without `fields`. */
export function readContent(
  data: Record<string, unknown>,
  kinds: readonly Kind[],
  problems: ContentProblem[],
): Reader {
  const sectionNames = new NameSuggester(() => TOP_LEVEL_KEYS);
  for (const key of Object.keys(data)) {
    if (!TOP_LEVEL_KEYS.includes(key) && !LABELS.includes(key))
      problems.push({ path: key, message: `unknown section. ${sectionNames.suggest(key)}` });
  }
  const written = bySection((section) => readSection(data, `${section}s`, problems));
  const count = SECTIONS.reduce((sum, section) => sum + written[section].size, 0);
  if (count > CONTENT_LIMITS.definitions) throw tooMany('definitions', data);

  const definitions = bySection(
    (section) =>
      new Map(Array.from(written[section].keys(), (name) => [name, new Definition(section, name)])),
  );
  const known = { definitions, kinds: indexKinds(kinds, problems), ...readVocabulary(data, problems) };
  const reader: Reader = {
    ...known,
    readings: new ReadingIndex(known.stats, definitions.modifier, known.damageTypes),
  };
  const counter = new ValueCounter();
  const sources = bySection((section) => {
    const admitted = new Map<string, unknown>();
    for (const [name, source] of resolveExtends(section, written[section], problems)) {
      if (counter.add(source)) admitted.set(name, source);
      else if (counter.isOverLimit) throw tooMany('values', data);
      else {
        const message = `nested more than ${CONTENT_LIMITS.depth} deep, or contains itself.`;
        problems.push({ path: `${section}s.${name}`, message });
      }
    }
    return admitted;
  });
  for (const section of SECTIONS)
    readDefinitions(section, sources[section], written[section], reader, problems);
  return reader;
}

function tooMany(what: 'definitions' | 'values', data: unknown): ContentError {
  const message = `it has more than ${showCount(CONTENT_LIMITS[what])} ${what}, which is the limit.`;
  return new ContentError([{ path: 'content', message }], data);
}

/** `sources` has each parent before its children, so a fault is reported once, where it was written. */
function readDefinitions(
  section: Section,
  sources: ReadonlyMap<string, unknown>,
  written: ReadonlyMap<string, unknown>,
  reader: Reader,
  problems: ContentProblem[],
): void {
  const schema = fieldsSchema(SECTION_FIELDS[section], reader, UNDECLARED_FIELDS);
  const faultsByName = new Map<unknown, Set<string>>();
  for (const [name, source] of sources) {
    const definition = reader.definitions[section].get(name) as Definition;
    definition.key = `${section}s.${name}`;
    if (name === '' || name.length > CONTENT_LIMITS.nameLength) {
      const message = `expected a name of 1 to ${CONTENT_LIMITS.nameLength} characters, found ${show(name)}.`;
      problems.push({ path: `${section}s`, message });
      continue;
    }
    const found: ContentProblem[] = [];
    readDefinition(definition, schema, source, found);
    if (found.length === 0) continue;
    const faults = found.map(({ path, message }) => `${path.slice(definition.key.length)} ${message}`);
    const inherited = faultsByName.get(parentOf(written.get(name)));
    for (const [i, problem] of found.entries()) if (!inherited?.has(faults[i])) problems.push(problem);
    faultsByName.set(name, new Set(faults));
  }
}

function readDefinition(
  definition: Definition,
  schema: v.GenericSchema,
  source: unknown,
  problems: ContentProblem[],
): void {
  definition.source = source;
  definition.fields = parse(schema, source, definition.key, problems);
  if (definition.fields === undefined) return;
  if (definition.section === 'modifier') {
    for (const [name, message] of checkModifier(definition.fields))
      problems.push({ path: `${definition.key}.${name}`, message });
  }
  if (definition.section === 'actor') {
    for (const [name, message] of checkActor((definition as ActorDefinition).at(1)))
      problems.push({ path: extendPath(definition.key, name), message });
  }
  if (definition.section !== 'projectile') return;
  const { damage, onHit } = source as ProjectileData;
  if (damage !== undefined && !onHit?.length) {
    definition.source = { ...(source as object), onHit: hitEffectsFor(source as ProjectileData) };
    definition.fields = parse(schema, definition.source, definition.key, problems);
  }
  if (definition.fields === undefined) {
    const message = 'it is short for "onHit" effects that are refused here. Write "onHit" instead.';
    problems.push({ path: `${definition.key}.damage`, message });
    return;
  }
  for (const [name, message] of checkFlight((definition as ProjectileDefinition).at(1))) {
    problems.push({ path: extendPath(definition.key, name), message });
  }
}

function bySection<T>(make: (section: Section) => T): Record<Section, T> {
  return Object.fromEntries(SECTIONS.map((section) => [section, make(section)])) as Record<Section, T>;
}

export function parse(
  schema: v.GenericSchema,
  source: unknown,
  path: string,
  problems: ContentProblem[],
): unknown {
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
): Map<string, unknown> {
  const section = data[key];
  if (isPlainObject(section)) return new Map(Object.entries(section));
  if (section !== undefined)
    problems.push({ path: key, message: `expected definitions by name, found ${show(section)}.` });
  return new Map();
}

function readVocabulary(
  data: Record<string, unknown>,
  problems: ContentProblem[],
): Pick<Reader, 'stats' | 'damageTypes'> {
  const most = CONTENT_LIMITS.declaredNames;
  const names = v.pipe(
    field.list(field.text('')).spec.schema({} as Reader) as v.GenericSchema<string[]>,
    v.maxLength(most, `it has more than ${showCount(most)} names, which is the limit.`),
  );
  const read = (key: string) =>
    data[key] === undefined ? undefined : (parse(names, data[key], key, problems) as string[]);
  const declared = read('damageTypes');
  const damageTypes = [...new Set([DEFAULT_DAMAGE_TYPE, ...(declared ?? [])])];
  const own = new Set([...damageTypes.map(resistanceOf), ...(read('stats') ?? [])]);
  const builtIn: string[] = BUILT_IN_STATS.map((name, i) => (isHolderStat(i) && own.has(name) ? '' : name));
  const stats = [...builtIn, ...[...own].filter((name) => !builtIn.includes(name))];
  return { stats, damageTypes: declared?.length ? damageTypes : undefined };
}

function indexKinds(kinds: readonly Kind[], problems: ContentProblem[]): Reader['kinds'] {
  const index = {
    path: new Map<string, Kind>(),
    pattern: new Map<string, Kind>(),
    effect: new Map<string, Kind>(),
    move: new Map<string, Kind>(),
  };
  for (const kind of new Set(kinds)) {
    const family: Map<string, Kind> | undefined = index[kind?.family];
    if (!family) {
      const message = `expected the result of definePath, definePattern, defineEffect or defineMove, found ${show(kind)}.`;
      problems.push({ path: 'kinds', message });
    } else if (family.has(kind.type)) {
      problems.push({
        path: 'kinds',
        message: `there is already ${withArticle(kind.family)} of type ${show(kind.type)}.`,
      });
    } else family.set(kind.type, kind);
  }
  return index;
}
