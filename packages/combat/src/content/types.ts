import type { builtInMoves } from '@fusillade/crowd';
import type { Comparison, Fields, Filled, InputOf, Kind, ReadingName, Scalable } from '@fusillade/ecs-core';
import type { builtInPaths } from '@fusillade/projectiles';
import type {
  actorFields,
  BuiltInStat,
  builtInEffects,
  builtInPatterns,
  commonEffectFields,
  modifierFields,
  pickupFields,
  projectileFields,
  skillFields,
} from '@fusillade/skills';

/** The names that some content defines. Plain `Names` is any content's. */
export interface Names {
  projectile: string;
  skill: string;
  modifier: string;
  actor: string;
  pickup: string;
  stat: string;
  damageType: string;
  /** By section, then by name: a definition with just its `meta`, where the type of that is known. */
  metas: Record<SectionKey, unknown>;
}

type SectionKey = 'projectiles' | 'skills' | 'modifiers' | 'actors' | 'pickups';

/** Lets the compiler infer each definition's `meta`, by name. */
export type WithMeta<Metas> = { readonly [Name in keyof Metas]: { readonly meta?: Metas[Name] } };

export type MetaByName<Metas> = {
  readonly [Name in keyof Metas]: unknown extends Metas[Name] ? unknown : { readonly meta: Metas[Name] };
};

/** The names of content with these definitions, stats and damage types of its own. */
export interface NamesOf<
  P extends string,
  S extends string,
  M extends string,
  Stat extends string,
  Type extends string,
  A extends string = never,
  L extends string = never,
  Metas extends Names['metas'] = Names['metas'],
> {
  metas: Metas;
  projectile: P;
  skill: S;
  modifier: M;
  actor: A;
  pickup: L;
  stat: BuiltInStat | Stat | `${Type | 'physical'}Resistance`;
  damageType: [Type] extends [never] ? string : Type | 'physical';
}

type BuiltInKind = (
  | typeof builtInPaths
  | typeof builtInPatterns
  | typeof builtInEffects
  | typeof builtInMoves
)[number];

type PartData<K, Family, Common extends Fields, V> = K extends Kind<infer Type, infer F> & { family: Family }
  ? { readonly type: Type } & Filled<InputOf<F & Common>, V>
  : never;

type NoFields = Record<never, never>;

type ByReading<N extends Names, Value> = {
  readonly [Name in ReadingName<N['stat'], N['modifier'], N['damageType']>]?: Value;
};

/** An `if`. All of a map's comparisons must hold, and any of a list of maps. */
export type ConditionData<N extends Names = Names> =
  ByReading<N, Comparison> | readonly ByReading<N, Comparison>[];

interface Vocabulary<N extends Names, K> {
  per: ByReading<N, Scalable>;
  condition: ConditionData<N>;
  projectile: N['projectile'];
  skill: N['skill'];
  modifier: N['modifier'];
  actor: N['actor'];
  pickup: N['pickup'];
  move: MoveData<N, K>;
  stat: N['stat'];
  damageType: N['damageType'];
  path: PathData<N, K>;
  pattern: PatternData<N, K>;
  effect: EffectData<N, K>;
}

/** The built-in effects whose place a game's take. One whose type is not known replaces none. */
type ReplacedBy<K> = K extends { readonly family: 'effect'; readonly type: infer Type }
  ? string extends Type
    ? never
    : { readonly type: Type }
  : never;

/** In all of these, `K` is the game's own paths, patterns, effects and moves. */
export type PathData<N extends Names = Names, K = never> = PartData<
  BuiltInKind | K,
  'path',
  NoFields,
  Vocabulary<N, K>
>;
export type PatternData<N extends Names = Names, K = never> = PartData<
  BuiltInKind | K,
  'pattern',
  NoFields,
  Vocabulary<N, K>
>;
export type EffectData<N extends Names = Names, K = never> = PartData<
  Exclude<BuiltInKind, ReplacedBy<K>> | K,
  'effect',
  typeof commonEffectFields,
  Vocabulary<N, K>
>;
export type MoveData<N extends Names = Names, K = never> = PartData<
  BuiltInKind | K,
  'move',
  NoFields,
  Vocabulary<N, K>
>;

type DefinitionData<F extends Fields, N extends Names, K> = Filled<InputOf<F>, Vocabulary<N, K>> & {
  /** Anything that the game likes, such as a sprite or sound keys. The simulation never reads it. */
  readonly meta?: unknown;
};

export type ProjectileData<N extends Names = Names, K = never> = DefinitionData<
  typeof projectileFields,
  N,
  K
>;
export type SkillData<N extends Names = Names, K = never> = DefinitionData<typeof skillFields, N, K>;
export type ModifierData<N extends Names = Names, K = never> = DefinitionData<typeof modifierFields, N, K>;
export type ActorData<N extends Names = Names, K = never> = DefinitionData<typeof actorFields, N, K>;
export type PickupData<N extends Names = Names, K = never> = DefinitionData<typeof pickupFields, N, K>;

type Override<T> = T extends readonly unknown[] ? T : T extends object ? Overrides<T> : T;
type Overrides<T> = { readonly [Name in keyof T]?: Override<T[Name]> | null };

/** A whole definition, or the differences from another of its section. */
export type Extendable<Data, Name extends string = string> =
  | (Data & { readonly extends?: undefined })
  | (Overrides<Data> & {
      /** The definition to start from. Objects merge field by field, lists replace, and null removes. */
      readonly extends: Name;
    });

/** Content as a game writes it. Names come from the keys, and every use of one is checked against them. */
export interface ContentData<
  P extends string = string,
  S extends string = string,
  M extends string = string,
  Stat extends string = string,
  Type extends string = string,
  K = never,
  A extends string = string,
  L extends string = string,
> {
  /** For editors and people. The engine reads neither. */
  readonly $schema?: string;
  readonly name?: string;
  readonly projectiles?: Record<
    P,
    NoInfer<Extendable<ProjectileData<NamesOf<P, S, M, Stat, Type, A, L>, K>, P>>
  >;
  readonly skills?: Record<S, NoInfer<Extendable<SkillData<NamesOf<P, S, M, Stat, Type, A, L>, K>, S>>>;
  readonly modifiers?: Record<M, NoInfer<Extendable<ModifierData<NamesOf<P, S, M, Stat, Type, A, L>, K>, M>>>;
  readonly actors?: Record<A, NoInfer<Extendable<ActorData<NamesOf<P, S, M, Stat, Type, A, L>, K>, A>>>;
  readonly pickups?: Record<L, NoInfer<Extendable<PickupData<NamesOf<P, S, M, Stat, Type, A, L>, K>, L>>>;
  /** Stats of the game's own. */
  readonly stats?: readonly Stat[];
  /** Damage types besides `physical`. Each brings a stat, such as `fireResistance`. */
  readonly damageTypes?: readonly Type[];
}
