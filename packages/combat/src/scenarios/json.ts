import { isPlainObject, NONE } from '@fusillade/ecs-core';
import { Arguments } from '../arguments.ts';
import { toPlainJson } from '../game-state/plain-json.ts';

/** The deepest that a command's argument nests is a list of rows in an object. */
const DEEPEST = 4;

/**
 * An argument as JSON would give it back. Typed arrays become lists. What nests too deep to be read
 * by any command, such as the rest of a game's own object, is left out.
 */
export function toJson(value: unknown, depth = 0): unknown {
  if (Object.is(value, -0)) return { $number: '-0' };
  if (typeof value === 'number') return Number.isFinite(value) ? value : { $number: `${value}` };
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
  if (typeof value !== 'object' || depth >= DEEPEST) return undefined;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return Array.from(value as ArrayLike<unknown>, (item) => toJson(item, depth + 1) ?? null);
  }
  // A point may be a sprite whose coordinates are getters. Only those are recorded.
  const { x, y, z } = value as Record<string, unknown>;
  const fields = depth > 0 && typeof x === 'number' ? { x, y, z } : { ...value, x, y, z };
  const entries = Object.entries(fields).map(([key, item]) => [key, toJson(item, depth + 1)]);
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

/** Finds what the references in a command's arguments stand for. */
export interface Referents {
  handle(name: string): unknown;
  shot(sighting: unknown): { projectile: number; volley: number | undefined } | undefined;
}

/** A volley's number is 1 or more, and no fight counts this far. */
const NO_VOLLEY = Number.MAX_SAFE_INTEGER;

export function fromJson(value: unknown, referents?: Referents, depth = 0): unknown {
  if (depth > DEEPEST) return undefined;
  const read = (item: unknown) => fromJson(item, referents, depth + 1);
  if (Array.isArray(value)) return value.map(read);
  if (!isPlainObject(value)) return value;
  if (typeof value.$number === 'string') return Number(value.$number);
  if (Object.hasOwn(value, '$json')) return value.$json;
  if (value.$handle === null) return NONE;
  if (typeof value.$handle === 'string') return referents?.handle(value.$handle);
  if (value.$shot) return referents?.shot(read(value.$shot))?.projectile ?? NONE;
  if (value.$volleyOf) return referents?.shot(read(value.$volleyOf))?.volley ?? NO_VOLLEY;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, read(item)]));
}

/** A command's arguments. The game's own data, and a move, are kept exactly, under `$json`, or else refused here. */
export function argumentsToJson(call: string, given: readonly unknown[]): unknown[] {
  const exactly = (name: string, value: unknown) => ({
    $json: JSON.parse(toPlainJson(new Arguments(call), name, value)),
  });
  return given.map((value, i) => {
    if (call === 'setData' && i === 1 && value !== undefined) return exactly('the value', value);
    const json = toJson(value);
    if (!isPlainObject(json) || (call !== 'addActor' && call !== 'updateActor')) return json;
    for (const name of ['data', 'move']) {
      const field = (value as Record<string, unknown>)[name];
      if (field !== undefined) json[name] = exactly(name, field);
    }
    return json;
  });
}
