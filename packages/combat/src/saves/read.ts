import { show } from '@fusillade/ecs-core';
import * as v from 'valibot';
import {
  type ColumnType,
  checksum,
  type Directory,
  directorySchema,
  FORMAT_VERSION,
  Header,
  LARGEST_SAVE,
  MAGIC,
  padded,
  refuseSave,
  widthOf,
} from './format.ts';
import { countRows } from './runs.ts';
import { decodeText } from './text.ts';

export interface SavedColumn {
  type: ColumnType;
  /** One value for each row, or one for all. It is a view of the save's bytes. */
  values: Float64Array | Int32Array;
  isConstant: boolean;
}

export const valueAt = ({ values, isConstant }: SavedColumn, index: number): number =>
  values[isConstant ? 0 : index];

export interface SavedTable {
  runs: Int32Array;
  columns: Map<string, SavedColumn>;
}

export interface Save extends Omit<Directory, 'tables' | 'counters'> {
  counters: Map<string, Record<string, number>>;
  tables: Map<string, SavedTable>;
}

/** Above the most procs that can wait, which is the highest limit that a game can set. */
const MOST_ROWS = 1 << 24;

/** Checks that bytes are a whole save in a format that this release reads, and finds its pieces. */
export function readSave(given: Uint8Array | ArrayBuffer): Save {
  const words = checkEnvelope(given);
  const directoryLength = words[Header.directoryLength];
  if (directoryLength < 0 || directoryLength > (words.length - Header.end) * 4)
    malformed('its directory overruns it');
  const directory = readDirectory(
    new Uint8Array(words.buffer, words.byteOffset + Header.end * 4, directoryLength),
  );
  let at = Header.end + padded(Math.ceil(directoryLength / 4));

  function take(length: number): Int32Array {
    if (at + length > words.length) malformed('its tables overrun it');
    at += padded(length);
    return words.subarray(at - padded(length), at - padded(length) + length);
  }

  const tables = new Map<string, SavedTable>();
  for (const [name, runCount, entries] of directory.tables) {
    if (tables.has(name)) malformed(`it has ${name} twice`);
    const runs = checkRuns(name, take(2 * runCount));
    const columns = new Map<string, SavedColumn>();
    for (const [field, type, isConstant] of entries) {
      const piece = take((isConstant ? 1 : countRows(runs)) * widthOf(type));
      const values =
        type === 'f64' ? new Float64Array(piece.buffer, piece.byteOffset, piece.length / 2) : piece;
      const places = type === 'node' ? directory.nodes.length + 1 : directory.texts.length;
      if ((type === 'node' || type === 'text') && piece.some((place) => place < 0 || place >= places)) {
        malformed(`${name}.${field} points outside the directory`);
      }
      columns.set(field, { type, values, isConstant });
    }
    tables.set(name, { runs, columns });
  }
  if (at !== words.length) malformed('its tables do not fill it');
  const toNumbers = (group: object) =>
    Object.fromEntries(Object.entries(group).map(([name, value]) => [name, Number(value)]));
  const counters = new Map(
    Object.entries(directory.counters).map(([name, group]) => [name, toNumbers(group)]),
  );
  return { ...directory, counters, tables };
}

export function malformed(what: string): never {
  return refuseSave(`it was not written by Fusillade: ${what}.`, what, 'a save from snapshot()');
}

function checkEnvelope(given: unknown): Int32Array {
  const bytes = given instanceof ArrayBuffer ? new Uint8Array(given) : given;
  if (!ArrayBuffer.isView(bytes) || (bytes as Uint8Array).BYTES_PER_ELEMENT !== 1) {
    refuseSave(`it is ${show(given)}, and not a Uint8Array.`, given, 'a Uint8Array');
  }
  const size = bytes.byteLength;
  if (size > LARGEST_SAVE)
    refuseSave(`it is too large, at ${size} bytes.`, size, `at most ${LARGEST_SAVE} bytes`);
  if (size < Header.end * 4) refuseSave(`it is truncated, at ${size} bytes.`, size, 'a whole save');
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const [magic, version, length] = [Header.magic, Header.version, Header.length].map((word) =>
    header.getUint32(4 * word, true),
  );
  if (magic !== MAGIC) refuseSave('it is not a Fusillade save.', magic, 'a save from snapshot()');
  if (version !== FORMAT_VERSION) {
    const age = version > FORMAT_VERSION ? 'from a newer Fusillade' : 'damaged';
    refuseSave(
      `it is ${age}: its format is ${version}, and this release reads ${FORMAT_VERSION}.`,
      version,
      `format ${FORMAT_VERSION}`,
    );
  }
  if (size !== length || size % 8 !== 0) {
    const fault = size < length ? 'truncated' : 'too long';
    refuseSave(
      `it is ${fault}: it has ${size} bytes, and its header says ${length}.`,
      size,
      `${length} bytes`,
    );
  }
  // Doubles can be read in place only from a multiple of 8.
  const { buffer, byteOffset } = bytes.byteOffset % 8 === 0 ? bytes : new Uint8Array(bytes as Uint8Array);
  const words = new Int32Array(buffer, byteOffset, size / 4);
  const { low, high } = checksum(words);
  if (low !== words[Header.checksumLow] || high !== words[Header.checksumHigh]) {
    refuseSave(
      'it is damaged: its checksum does not match.',
      'damaged bytes',
      'a save as snapshot() wrote it',
    );
  }
  return words;
}

function readDirectory(bytes: Uint8Array): Directory {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), directorySchema), decodeText(bytes), {
    abortEarly: true,
  });
  return result.success ? result.output : malformed('its directory cannot be read');
}

function checkRuns(name: string, runs: Int32Array): Int32Array {
  if (runs.length === 0) malformed(`${name} has no rows`);
  for (let i = 0, end = -1; i < runs.length; end = runs[i] + runs[i + 1], i += 2) {
    const isInOrder = runs[i] > end && runs[i + 1] > 0;
    if (!isInOrder || runs[i] + runs[i + 1] > MOST_ROWS) malformed(`the rows of ${name} are out of order`);
  }
  return runs;
}
