import * as v from 'valibot';
import { Field, type Slot } from './field.ts';
import type { Scalable } from './fields.ts';
import { isPlainObject } from './nodes.ts';
import type { Reading } from './readings.ts';
import { anyAmountSchema, byReadingSchema, objectSchema, wantingUnquoted } from './schemas.ts';

export const BOUNDS = ['above', 'below', 'atLeast', 'atMost'] as const;
/** Which of a condition's alternatives hold is kept as the bits of a small integer. */
export const MOST_ALTERNATIVES = 30;

/** What a condition asks of a reading: to be other than 0, to be 0, or to be within some bounds. */
export type Comparison = boolean | { readonly [Bound in (typeof BOUNDS)[number]]?: Scalable };

export interface Test extends Readonly<Record<(typeof BOUNDS)[number], number>> {
  readonly reading: Reading;
  /** Whether the reading must be other than 0, or 0. Undefined if only the bounds count. */
  readonly is: boolean | undefined;
}

/** Alternatives. It holds if all the tests of any one do. */
export type Condition = readonly (readonly Test[])[];

const UNBOUNDED = { is: undefined, above: -Infinity, below: Infinity, atLeast: -Infinity, atMost: Infinity };
const EXPECTED = 'true, false, or an object with "above", "below", "atLeast" or "atMost"';

/** An optional `if`. */
export function conditionField(about: string) {
  const schema: Field['spec']['schema'] = (reader) => {
    const bound = v.optional(anyAmountSchema(reader));
    const bounds = objectSchema(Object.fromEntries(BOUNDS.map((name) => [name, bound])));
    const flag = v.boolean(wantingUnquoted(EXPECTED));
    const comparison = v.lazy((input) =>
      isPlainObject(input) && Object.keys(input).length > 0 ? bounds : flag,
    );
    const all = byReadingSchema(comparison, reader, (reading, asked: boolean | object) => {
      const given = typeof asked === 'boolean' ? [['is', asked]] : Object.entries(asked);
      return {
        reading,
        ...UNBOUNDED,
        ...Object.fromEntries(given.filter(([, value]) => value !== undefined)),
      };
    });
    const message = `expected a list of 1 to ${MOST_ALTERNATIVES} alternatives.`;
    const any = v.pipe(v.array(all), v.nonEmpty(message), v.maxLength(MOST_ALTERNATIVES, message));
    const one = v.pipe(
      all,
      v.transform((tests) => [tests]),
    );
    return v.lazy((input) => (Array.isArray(input) ? any : one));
  };
  return new Field<Slot<'condition'>, Condition | undefined, true>(
    { about, expected: 'a condition', shape: { is: 'condition' }, schema },
    true,
  );
}
