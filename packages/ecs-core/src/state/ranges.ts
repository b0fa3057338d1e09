import type { ContentNode } from '../content/nodes.ts';
import { MAX_LEVEL, MIN_INTERVAL } from '../limits.ts';

// A range is declared with its column and checked when a save is opened, never in a tick. It must allow
// all that any release can write, and 0 too if older saves lack the column.

/** The numbers that a column or a counter may hold, ends included. NaN is in no range. */
export interface ValueRange {
  readonly min: number;
  readonly max: number;
}

/** Whether a column may name a piece of content. It is given undefined for NONE. */
export type NodeRange = (node: ContentNode | undefined) => boolean;

/** `unchecked` is for a game's own state, of which the engine knows nothing. */
export type ColumnRange = ValueRange | NodeRange | 'unchecked';

export const ANY_NUMBER: ValueRange = { min: -Infinity, max: Infinity };
export const NOT_NEGATIVE: ValueRange = { min: 0, max: Infinity };
export const ABOVE_ZERO: ValueRange = { min: Number.MIN_VALUE, max: Infinity };
export const FRACTION: ValueRange = { min: 0, max: 1 };
/** Adding 1 to it always changes it. */
export const COUNT: ValueRange = { min: 0, max: Number.MAX_SAFE_INTEGER };
export const LEVEL: ValueRange = { min: 1, max: MAX_LEVEL };
/** Seconds between repeats, or Infinity for none. */
export const INTERVAL: ValueRange = { min: MIN_INTERVAL, max: Infinity };

/** Any piece of content that has these fields, which are the ones that the column's reader needs. */
export const nodeWith =
  (...fields: string[]): NodeRange =>
  (node) =>
    node !== undefined && fields.every((field) => field in (node.fields as object));

/** By the empty array that declares a column. A table replaces that array as soon as it is made. */
const declared = new WeakMap<object, ColumnRange>();

export function withRange<C extends object>(column: C, range: ColumnRange | undefined): C {
  if (range) declared.set(column, range);
  return column;
}

export function rangesOf(columns: Record<string, object>): Record<string, ColumnRange | undefined> {
  return Object.fromEntries(Object.entries(columns).map(([field, column]) => [field, declared.get(column)]));
}
