import { builtInMoves, type MoveKind } from '@fusillade/crowd';
import { type Definition, isPlainObject, type Kind, type Reader, show } from '@fusillade/ecs-core';
import { builtInPaths } from '@fusillade/projectiles';
import {
  builtInEffects,
  builtInPatterns,
  type Catalog,
  DEFAULT_DAMAGE_TYPE,
  type EffectKind,
  isHolderStat,
  type ProjectileDefinition,
} from '@fusillade/skills';
import { Arguments } from '../arguments.ts';
import { type ActorFieldReader, actorFieldReader } from './actor-fields.ts';
import { findCycles } from './cycles.ts';
import { type Identities, identify } from './identity.ts';
import { inspectProjectile, type ProjectileFacts } from './inspect.ts';
import { link } from './link.ts';
import { ContentError, type ContentProblem } from './problems.ts';
import { readContent, resistanceOf } from './read.ts';
import { resolveReadings } from './readings.ts';
import { findStatCircles } from './stat-circles.ts';
import type {
  ActorData,
  ContentData,
  MetaByName,
  ModifierData,
  Names,
  NamesOf,
  PickupData,
  ProjectileData,
  SkillData,
  WithMeta,
} from './types.ts';

export const BUILT_IN_KINDS: readonly Kind[] = [
  ...builtInPaths,
  ...builtInPatterns,
  ...builtInEffects,
  ...builtInMoves,
];

/** A game's effect takes the place of a built-in one of its type, so a new built-in effect breaks no content. */
export function withBuiltInKinds(customKinds: readonly Kind[]): Kind[] {
  const isReplaced = ({ family, type }: Kind) =>
    family === 'effect' && customKinds.some((kind) => kind?.family === family && kind.type === type);
  return BUILT_IN_KINDS.filter((kind) => !isReplaced(kind)).concat(customKinds);
}

/** Checked content. It never changes, so any number of combats may share it. */
export interface Content<N extends Names = Names> {
  /** The small integer that keys each projectile's pool. Calls accept the name or the id. */
  readonly ProjectileID: Readonly<Record<N['projectile'], number>>;
  /** The definitions as they were written, with `extends` and shorthand spelt out. */
  readonly projectiles: Readonly<Record<N['projectile'], ProjectileData>> & N['metas']['projectiles'];
  readonly skills: Readonly<Record<N['skill'], SkillData>> & N['metas']['skills'];
  readonly modifiers: Readonly<Record<N['modifier'], ModifierData>> & N['metas']['modifiers'];
  readonly actors: Readonly<Record<N['actor'], ActorData>> & N['metas']['actors'];
  readonly pickups: Readonly<Record<N['pickup'], PickupData>> & N['metas']['pickups'];
  /** The built-in stats, then the game's. */
  readonly stats: readonly N['stat'][];
  /** Asks a projectile's definition whether it breaks, its damage, its item, its sounds and its hit effects. */
  inspect(projectile: N['projectile'] | number, options?: { readonly level?: number }): ProjectileFacts;
}

/** What the engine knows of some content. */
export interface Compiled
  extends Catalog,
    Identities,
    ActorFieldReader,
    Pick<Reader, 'definitions' | 'damageTypes'> {
  /** The same content with more definitions, given by section and then by name. */
  extend(sections: Record<string, object>): Compiled;
}

export interface ContentOptions<K> {
  /** The game's own paths, patterns, effects and moves. */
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
  A extends string = never,
  L extends string = never,
  PMeta = unknown,
  SMeta = unknown,
  MMeta = unknown,
  AMeta = unknown,
  LMeta = unknown,
>(
  data:
    | (ContentData<P, S, M, Stat, Type, K, A, L> & {
        readonly projectiles?: WithMeta<PMeta>;
        readonly skills?: WithMeta<SMeta>;
        readonly modifiers?: WithMeta<MMeta>;
        readonly actors?: WithMeta<AMeta>;
        readonly pickups?: WithMeta<LMeta>;
      })
    | IfAny<Data, Data, never>,
  options?: ContentOptions<K>,
): Content<
  IfAny<
    Data,
    Names,
    NamesOf<
      P,
      S,
      M,
      Stat,
      Type,
      A,
      L,
      {
        projectiles: MetaByName<PMeta>;
        skills: MetaByName<SMeta>;
        modifiers: MetaByName<MMeta>;
        actors: MetaByName<AMeta>;
        pickups: MetaByName<LMeta>;
      }
    >
  >
>;
export function defineContent(data: ContentData, options?: ContentOptions<Kind>): Content {
  const compiled = compile(data, readKinds(new Arguments('defineContent', ['kinds']), options));
  const content = {
    ProjectileID: Object.freeze(Object.fromEntries(compiled.projectiles.map(({ name, id }) => [name, id]))),
    projectiles: sourcesOf<ProjectileData>(compiled.definitions.projectile),
    skills: sourcesOf<SkillData>(compiled.definitions.skill),
    modifiers: sourcesOf<ModifierData>(compiled.definitions.modifier),
    actors: sourcesOf<ActorData>(compiled.definitions.actor),
    pickups: sourcesOf<PickupData>(compiled.definitions.pickup),
    stats: Object.freeze(compiled.stats.filter(Boolean)),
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
  return Array.isArray(kinds)
    ? kinds
    : check.refuse('kinds', kinds, 'a list of paths, patterns, effects and moves');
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
  const reader = readContent(data, withBuiltInKinds(customKinds), problems);
  const { definitions, kinds, stats, damageTypes } = reader;
  const all: Definition[] = Object.values(definitions).flatMap((section) => [...section.values()]);
  const reads = resolveReadings(all, problems);
  findStatCircles(definitions.modifier.values(), stats, problems);
  const { nodes, links } = link(all, problems);
  findCycles(links, problems);
  if (problems.length > 0) throw new ContentError(problems, data);
  const resisted = damageTypes ?? [DEFAULT_DAMAGE_TYPE];
  return {
    ...identify(
      all,
      stats.filter((_, i) => !isHolderStat(i)),
    ),
    ...actorFieldReader(reader),
    moveKinds: [...kinds.move.values()] as MoveKind[],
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
