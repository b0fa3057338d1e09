/** The most content that is accepted. Each is far above real use, and bounds the time that checking takes. */
export const CONTENT_LIMITS = Object.freeze({
  /** The length of all the text that is parsed together. */
  characters: 20_000_000,
  definitions: 100_000,
  /** Numbers, strings, lists and objects in all the definitions, counting what each inherits. */
  values: 2_000_000,
  /** Nesting of objects and lists within one definition. Real ones use about ten. */
  depth: 48,
  /** The length of a chain of `extends`. */
  ancestors: 32,
  nameLength: 200,
  /** Stats of the game's own, and likewise damage types. */
  declaredNames: 1000,
});

/** A whole number with commas between its thousands, in any locale. */
export const showCount = (count: number) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');
