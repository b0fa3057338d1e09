import { type Definition, isPlainObject, type Kind, type Reader, show } from '@fusillade/ecs-core';
import { builtInPaths } from '@fusillade/projectiles';
import {
  builtInEffects,
  builtInPatterns,
  type Catalog,
  DEFAULT_DAMAGE_TYPE,
  type EffectKind,
  type ProjectileDefinition,
} from '@fusillade/skills';
import { Arguments } from '../arguments.ts';
import { findCycles } from './cycles.ts';
import { type Identities, identify } from './identity.ts';
import { inspectProjectile, type ProjectileFacts } from './inspect.ts';
import { link } from './link.ts';
import { ContentError, type ContentProblem } from './problems.ts';
import { readContent, resistanceOf } from './read.ts';
import { resolveReadings } from './readings.ts';
import { findStatCircles } from './stat-circles.ts';
import type { ContentData, ModifierData, Names, NamesOf, ProjectileData, SkillData } from './types.ts';

export const BUILT_IN_KINDS: readonly Kind[] = [...builtInPaths, ...builtInPatterns, ...builtInEffects];

/** Checked content. It never changes, so any number of combats may share it. */
export interface Content<N extends Names = Names> {
  /** The small integer that keys each projectile's pool. Calls accept the name or the id. */
  readonly ProjectileID: Readonly<Record<N['projectile'], number>>;
  /** The definitions as they were written, with `extends` and shorthand spelt out. */
  readonly projectiles: Readonly<Record<N['projectile'], ProjectileData>>;
  readonly skills: Readonly<Record<N['skill'], SkillData>>;
  readonly modifiers: Readonly<Record<N['modifier'], ModifierData>>;
  /** The built-in stats, then the game's. */
  readonly stats: readonly N['stat'][];
  /** Asks a projectile's definition whether it breaks, its damage, its item, its sounds and its hit effects. */
  inspect(projectile: N['projectile'] | number, options?: { readonly level?: number }): ProjectileFacts;
}

/** What the engine knows of some content. */
export interface Compiled extends Catalog, Identities, Pick<Reader, 'definitions' | 'damageTypes'> {
  /** The same content with more definitions, given by section and then by name. */
  extend(sections: Record<string, object>): Compiled;
}

export interface ContentOptions<K> {
  /** The game's own paths, patterns and effects. */
  kinds?: readonly K[];
}

/** Data from `JSON.parse` is `any`. Its names are known only at run time, so any string will do. */
type IfAny<T, Then, Else> = 0 extends 1 & T ? Then : Else;

const COMPILED = Symbol('compiled content');

/** Checks content, and throws one `ContentError` that lists every problem with its path. */
export function defineContent<
  P extends string = never,
  S extends string = never,
  M extends string = never,
  Stat extends string = never,
  Type extends string = never,
  K extends Kind = never,
  Data = unknown,
>(
  data: ContentData<P, S, M, Stat, Type, K> | IfAny<Data, Data, never>,
  options?: ContentOptions<K>,
): Content<IfAny<Data, Names, NamesOf<P, S, M, Stat, Type>>>;
export function defineContent(data: ContentData, options?: ContentOptions<Kind>): Content {
  const compiled = compile(data, readKinds(new Arguments('defineContent', ['kinds']), options));
  const content = {
    ProjectileID: Object.freeze(Object.fromEntries(compiled.projectiles.map(({ name, id }) => [name, id]))),
    projectiles: sourcesOf<ProjectileData>(compiled.definitions.projectile),
    skills: sourcesOf<SkillData>(compiled.definitions.skill),
    modifiers: sourcesOf<ModifierData>(compiled.definitions.modifier),
    stats: Object.freeze([...compiled.stats]),
    inspect(nameOrId: string | number, options: { level?: number } = {}) {
      const check = new Arguments('inspect', ['level']);
      const known = compiled.definitions.projectile;
      const found = typeof nameOrId === 'number' ? compiled.projectiles[nameOrId - 1] : known.get(nameOrId);
      const definition = found ?? check.refuseName('projectile', nameOrId, [...known.keys()]);
      return inspectProjectile(
        definition as ProjectileDefinition,
        check.level(check.options(options).level ?? 1),
      );
    },
  };
  Object.defineProperty(content, COMPILED, { value: compiled });
  return Object.freeze(content);
}

/** Checks the options of a call that takes `kinds`, and returns those. */
export function readKinds(check: Arguments, options: ContentOptions<Kind> = {}): readonly Kind[] {
  const { kinds = [] } = check.options(options);
  return Array.isArray(kinds) ? kinds : check.refuse('kinds', kinds, 'a list of paths, patterns and effects');
}

function sourcesOf<Data>(section: ReadonlyMap<string, Definition>): Readonly<Record<string, Data>> {
  return Object.freeze(
    Object.fromEntries(Array.from(section, ([name, { source }]) => [name, source as Data])),
  );
}

/** Undefined for anything that `defineContent` did not return. */
export function compiledOf(content: unknown): Compiled | undefined {
  return (content as { [COMPILED]?: Compiled } | null | undefined)?.[COMPILED];
}

function compile(data: unknown, customKinds: readonly Kind[]): Compiled {
  if (!isPlainObject(data)) {
    throw new ContentError([{ path: 'content', message: `expected an object, found ${show(data)}.` }], data);
  }
  const problems: ContentProblem[] = [];
  const { definitions, kinds, stats, damageTypes } = readContent(
    data,
    BUILT_IN_KINDS.concat(customKinds),
    problems,
  );
  const all: Definition[] = Object.values(definitions).flatMap((section) => [...section.values()]);
  const reads = resolveReadings(all, problems);
  findStatCircles(definitions.modifier.values(), stats, problems);
  const { nodes, links } = link(all, problems);
  findCycles(links, problems);
  if (problems.length > 0) throw new ContentError(problems, data);
  const resisted = damageTypes ?? [DEFAULT_DAMAGE_TYPE];
  return {
    ...identify(all, stats),
    nodes,
    definitions,
    projectiles: [...definitions.projectile.values()] as ProjectileDefinition[],
    effectKinds: [...kinds.effect.values()] as EffectKind[],
    stats,
    reads,
    damageTypes,
    resistances: new Map(resisted.map((type) => [type, stats.indexOf(resistanceOf(type))])),
    extend(sections) {
      const merged = Object.entries(sections).map(([key, more]) => [
        key,
        { ...(data[key] as object), ...more },
      ]);
      return compile({ ...data, ...Object.fromEntries(merged) }, customKinds);
    },
  };
}
