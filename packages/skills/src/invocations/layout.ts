import { NONE, Vector } from '@fusillade/ecs-core';

/** A value's place among those of its sort, and the columns that keep it while an invocation waits. */
interface Position {
  readonly index: number;
  readonly column: string;
}

/** The values of one invocation, by sort, so that copying and storing are short loops. `ints[0]` holds the flags. */
export interface InvocationValues {
  readonly ints: Int32Array;
  readonly floats: Float64Array;
  readonly vectors: readonly Vector[];
  readonly references: unknown[];
}

/** One field of an invocation. Given its name, it takes a place and returns the accessors for that place. */
type Field<T> = (name: string) => {
  get(this: InvocationValues): T;
  set(this: InvocationValues, value: T): void;
};

/** Some fields as the properties that they become. */
export type PropertiesOf<Fields> = {
  -readonly [Name in keyof Fields]: Fields[Name] extends Field<infer T> ? T : never;
};

/** A field is `saved` if it must outlast a wait. Any other is back at its initial value afterwards. */
type Lifetime = 'saved' | 'transient';

/** Lays out the fields of an invocation. Its initial values, its copy and its saved columns all follow from that. */
export class InvocationLayout {
  readonly initialInts = [0];
  readonly initialFloats: number[] = [];
  vectorCount = 0;
  referenceCount = 0;
  readonly savedInts: Position[] = [];
  /** Entities, which are saved as handles. */
  readonly savedActors: Position[] = [];
  readonly savedFloats: Position[] = [];
  /** A `column` here is followed by X, Y and, unless the vector is horizontal, Z. */
  readonly savedVectors: (Position & { readonly isHorizontal: boolean })[] = [];
  savedFlags = 0;
  private flagCount = 0;

  /** Saves hold the bits, so a saved flag must keep its place among the flags. */
  flag(lifetime: Lifetime): Field<boolean> {
    return () => {
      const bit = 1 << this.flagCount++;
      if (lifetime === 'saved') this.savedFlags |= bit;
      return {
        get() {
          return (this.ints[0] & bit) !== 0;
        },
        set(value) {
          this.ints[0] = value ? this.ints[0] | bit : this.ints[0] & ~bit;
        },
      };
    };
  }

  int(lifetime: Lifetime, initial: number): Field<number> {
    return this.intIn(lifetime === 'saved' ? this.savedInts : [], initial);
  }

  /** It starts as NONE, and is NONE again if the actor is removed during a wait. */
  actor(lifetime: Lifetime): Field<number> {
    return this.intIn(lifetime === 'saved' ? this.savedActors : [], NONE);
  }

  /** It is always saved, and a save from before it was added gives it 0. `savedAs` names its column, if that differs from the field. */
  float(initial: number, savedAs?: string): Field<number> {
    return (name) => {
      const column = savedAs ?? name;
      const index = this.initialFloats.push(initial) - 1;
      this.savedFloats.push({ index, column });
      return {
        get() {
          return this.floats[index];
        },
        set(value) {
          this.floats[index] = value;
        },
      };
    };
  }

  vector(lifetime: Lifetime, { isHorizontal = false } = {}): Field<Vector> {
    return (column) => {
      const index = this.vectorCount++;
      if (lifetime === 'saved') this.savedVectors.push({ index, column, isHorizontal });
      return {
        get() {
          return this.vectors[index];
        },
        set(value) {
          this.vectors[index].copy(value);
        },
      };
    };
  }

  /** An object, which is never saved. */
  reference<T>(): Field<T | undefined> {
    return () => {
      const index = this.referenceCount++;
      return {
        get() {
          return this.references[index] as T | undefined;
        },
        set(value) {
          this.references[index] = value;
        },
      };
    };
  }

  /** A class that has these fields as properties. */
  classWith<Fields extends Record<string, (name: string) => PropertyDescriptor>>(fields: Fields) {
    const layout = this;
    class Values implements InvocationValues {
      readonly ints = Int32Array.from(layout.initialInts);
      readonly floats = Float64Array.from(layout.initialFloats);
      readonly vectors = Array.from({ length: layout.vectorCount }, () => new Vector());
      readonly references: unknown[] = Array.from({ length: layout.referenceCount });
    }
    for (const [name, place] of Object.entries(fields))
      Object.defineProperty(Values.prototype, name, place(name));
    return Values as new () => InvocationValues & PropertiesOf<Fields>;
  }

  private intIn(saved: Position[], initial: number): Field<number> {
    return (column) => {
      const index = this.initialInts.push(initial) - 1;
      saved.push({ index, column });
      return {
        get() {
          return this.ints[index];
        },
        set(value) {
          this.ints[index] = value;
        },
      };
    };
  }
}
