import { FusilladeError } from '@fusillade/ecs-core';
import type { Arguments } from '../arguments.ts';
import { extendPath } from '../content/problems.ts';

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** The most game data that a fight keeps. Lengths are in characters of JSON. */
export const DATA_LIMITS = Object.freeze({ value: 1_000_000, total: 16_000_000, depth: 64, keyLength: 200 });

const PLAIN = 'plain JSON: null, true, false, a finite number, a string, or a list or plain object of those';

/** The JSON of a value. It refuses anything that would not come back from it the same. */
export function toPlainJson(check: Arguments, name: string, value: unknown): string {
  // Never more than the length of the text, so that a huge value is refused before it is spelt out.
  let length = 0;
  const path: (string | number)[] = [];

  function visit(item: unknown): void {
    length += typeof item === 'string' ? item.length + 1 : 1;
    requireLength(check, name, length, DATA_LIMITS.value);
    if (item === null || typeof item === 'string' || typeof item === 'boolean' || Number.isFinite(item))
      return;
    if (!isContainer(item)) check.refuse(path.reduce<string>(extendPath, name), item, PLAIN);
    if (path.length >= DATA_LIMITS.depth)
      check.refuse(name, value, `nested at most ${DATA_LIMITS.depth} deep, and not within itself`);
    for (const key of Array.isArray(item) ? item.keys() : Object.keys(item)) {
      path.push(key);
      visit((item as Record<string | number, unknown>)[key]);
      path.pop();
    }
  }

  visit(value);
  const json = JSON.stringify(value);
  requireLength(check, name, json.length, DATA_LIMITS.value);
  return json;
}

export function requireLength(check: Arguments, name: string, length: number, most: number): void {
  if (length <= most) return;
  const expected = `at most ${most} characters of JSON`;
  throw new FusilladeError('limit_exceeded', `${check.call}: ${name} must be ${expected}.`, {
    given: length,
    expected,
  });
}

/** A list, or an object that is no instance of a class, from this realm or another. */
function isContainer(value: unknown): value is object {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}
