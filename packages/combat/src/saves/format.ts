import { type Column, Digest, FusilladeError, SECTIONS } from '@fusillade/ecs-core';
import * as v from 'valibot';

// docs/formats.md describes this format. Every later release must read what it says.

export const FORMAT_VERSION = 1;
/** "FUSL", as a little-endian word. */
export const MAGIC = 0x4c535546;
export const LARGEST_SAVE = 1 << 30;
/** Bytes, once its columns are loaded. */
export const LARGEST_FIGHT = 4 * LARGEST_SAVE;

/** The header, as places in the save's 32-bit words. The checksum covers `length` and all after it. */
export const Header = {
  magic: 0,
  version: 1,
  checksumLow: 2,
  checksumHigh: 3,
  length: 4,
  directoryLength: 5,
  end: 6,
};

/** The events of commands that no step has delivered yet, as two tables that are no part of the state. */
export const PENDING_NUMBERS = 'PendingEventNumbers';
export const PENDING_TEXTS = 'PendingEventTexts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LARGEST_SAVE));

const nodeSchema = v.object({
  section: v.picklist(SECTIONS),
  name: v.string(),
  /** For a projectile: the type of its path. */
  path: v.optional(v.string()),
  /** For a part of that definition: see `Identity`. `twin` is its own place among the prints. */
  part: v.optional(
    v.object({ key: v.string(), shape: v.string(), prints: v.array(v.string()), twin: count }),
  ),
});

export const directorySchema = v.object({
  tickRate: v.number(),
  content: v.string(),
  counters: v.record(
    v.string(),
    v.record(v.string(), v.union([v.number(), v.picklist(['Infinity', '-Infinity'])])),
  ),
  /** A `node` column's value n is entry n − 1 here, or 0 for none. */
  nodes: v.array(nodeSchema),
  /** A `text` column's value is a place here. */
  texts: v.array(v.string()),
  /** The names of the pending events, by the number that their records give. */
  events: v.array(v.string()),
  /** Each table's name, its number of runs, and each column's name, type and whether one value stands for all. */
  tables: v.array(
    v.tuple([
      v.string(),
      count,
      v.array(v.tuple([v.string(), v.picklist(['f64', 'i32', 'node', 'text']), v.boolean()])),
    ]),
  ),
});

export type Directory = v.InferOutput<typeof directorySchema>;
export type SavedNode = Directory['nodes'][number];
export type ColumnType = Directory['tables'][number][2][number][1];

export function typeOf(column: Column): ColumnType {
  if (Array.isArray(column)) return 'text';
  return column instanceof Float64Array ? 'f64' : column instanceof Uint32Array ? 'node' : 'i32';
}

/** 32-bit words in one value. */
export const widthOf = (type: ColumnType): number => (type === 'f64' ? 2 : 1);

/** Every piece starts on an even word, so that it can be read in place as doubles. */
export const padded = (words: number): number => words + (words & 1);

export function checksum(words: Int32Array): Digest {
  return new Digest().words(words, Header.length);
}

export function refuseSave(reason: string, given: unknown, expected: string): never {
  throw new FusilladeError('invalid_save', `The save cannot be opened: ${reason}`, { given, expected });
}
