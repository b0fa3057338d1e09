/** Stands for an object that has all of an effect's fields. */
export const SETTINGS = '*';

/** How a game's effect may call one of a feature's actions. Each argument is checked like a field of the feature's own effect. */
export interface Signature<Field extends string = string> {
  /** What comes after `use`. A list stands for an object that has those fields. */
  readonly takes: readonly (Field | readonly Field[] | typeof SETTINGS)[];
  /** None may be left out, even where its field may. */
  readonly needsArguments?: boolean;
  /** It serves only an effect that has those fields too, because it reads them again after a wait, a restore or a patch. */
  readonly needsFields?: boolean;
}
