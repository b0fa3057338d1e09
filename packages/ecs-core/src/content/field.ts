import type { GenericSchema } from 'valibot';
import type { Definition, NumberRange, Section } from './nodes.ts';
import type { ReadingIndex } from './readings.ts';

/** What the schemas need to know of the content that is being read. */
export interface Reader {
  readonly definitions: Record<Section, ReadonlyMap<string, Definition>>;
  readonly kinds: Record<KindFamily, ReadonlyMap<string, Kind>>;
  readonly stats: readonly string[];
  readonly readings: ReadingIndex;
  /** Undefined when the content declares none, and any label will do. */
  readonly damageTypes: readonly string[] | undefined;
}

/** What a field accepts, as data, from which the reference and the JSON Schema are made. */
export type Shape =
  | { readonly is: 'number'; readonly range: NumberRange; readonly scales: boolean }
  | { readonly is: 'flag' | 'text' | 'stat' | 'condition' }
  | { readonly is: 'choice'; readonly choices: readonly string[] }
  | { readonly is: 'object'; readonly fields: Fields }
  | { readonly is: 'list'; readonly item: Shape; readonly allowsOne: boolean }
  | { readonly is: 'either'; readonly options: readonly Shape[] }
  | { readonly is: 'part'; readonly family: KindFamily };

export interface FieldSpec {
  /** One or two sentences, for the reference. */
  readonly about: string;
  /** What it accepts, in words. */
  readonly expected: string;
  readonly shape: Shape;
  /** If it is the name of a definition: of which sort. */
  readonly section?: Section;
  readonly schema: (reader: Reader) => GenericSchema;
}

/** One declaration that gives a content field its type, its check, its default and its documentation. */
export class Field<In = unknown, Out = unknown, Optional extends boolean = boolean> {
  /** For the compiler alone. */
  declare readonly types: { input: In; output: Out };
  readonly spec: FieldSpec;
  readonly isOptional: Optional;
  readonly fallback: unknown;

  constructor(spec: FieldSpec, isOptional: Optional, fallback?: unknown) {
    this.spec = spec;
    this.isOptional = isOptional;
    this.fallback = fallback;
  }

  default(value: In): Field<In, Out, true> {
    return new Field(this.spec, true, value);
  }

  optional(): Field<In, Out | undefined, true> {
    return new Field(this.spec, true);
  }
}

export type Fields = { readonly [name: string]: Field };

type OptionalNames<F extends Fields> = {
  [N in keyof F]: F[N]['isOptional'] extends true ? N : never;
}[keyof F];

/** Fields as a game writes them, before their slots are filled. */
export type InputOf<F extends Fields> = {
  readonly [N in Exclude<keyof F, OptionalNames<F>>]: F[N]['types']['input'];
} & { readonly [N in OptionalNames<F>]?: F[N]['types']['input'] };

/** Fields as behaviour reads them: defaults filled in, names resolved, numbers at the cast's level. */
export type SettingsOf<F extends Fields> = { readonly [N in keyof F]: F[N]['types']['output'] };

/** Stands in an input type for something that only the whole content knows, such as its skills' names. */
export interface Slot<Name extends string> {
  readonly slot: Name;
}

/** An input type with its slots filled from `Vocabulary`. */
export type Filled<T, Vocabulary> =
  T extends Slot<infer Name>
    ? Vocabulary[Name & keyof Vocabulary]
    : T extends readonly (infer Item)[]
      ? readonly Filled<Item, Vocabulary>[]
      : T extends object
        ? { [N in keyof T]: Filled<T[N], Vocabulary> }
        : T;

export type KindFamily = 'path' | 'pattern' | 'effect' | 'move';

/** What every path, pattern and effect declares. */
export interface KindSpec<Type extends string, F extends Fields> {
  /** The `type` tag that content uses, in snake_case. */
  readonly type: Type;
  readonly about: string;
  readonly fields: F;
  /** Finds a fault that involves several fields, and says what it is. */
  check?(settings: SettingsOf<F>): string | undefined;
}

export interface Kind<Type extends string = string, F extends Fields = Fields> extends KindSpec<Type, F> {
  readonly family: KindFamily;
}
