import { type Column, type Columns, Definition, NONE, type RowSet } from '@fusillade/ecs-core';
import type { Identity } from '../content/identity.ts';
import type { Engine } from '../engine.ts';
import {
  checksum,
  type Directory,
  FORMAT_VERSION,
  Header,
  MAGIC,
  PENDING_NUMBERS,
  PENDING_TEXTS,
  padded,
  type SavedNode,
  typeOf,
} from './format.ts';
import { allEqual, countRows, forEachRow, pack, wordsOf } from './runs.ts';
import { encodeText } from './text.ts';

type Needs = Pick<Engine, 'content' | 'core' | 'projectiles'>;

/** Some rows of some words, to be copied into the save. */
interface Piece {
  words: Int32Array;
  width: number;
  runs: Int32Array;
}

/** Gives each value a place in a list, in order of first use. */
class Listing<T> {
  private readonly places = new Map<T, number>();

  constructor(first: T) {
    this.placeOf(first);
  }

  get values(): T[] {
    return [...this.places.keys()];
  }

  placeOf(value: T): number {
    const place = this.places.get(value) ?? this.places.size;
    this.places.set(value, place);
    return place;
  }
}

const whole = (words: Int32Array, width = 1): Piece => ({
  words,
  width,
  runs: Int32Array.of(0, words.length / width),
});

export function writeSave(parts: Needs): Uint8Array {
  const { store, clock, log } = parts.core;
  const pieces: Piece[] = [];
  const tables: Directory['tables'] = [];
  const nodes = new Listing(NONE);
  const texts = new Listing('');

  function pieceOf(column: Column, runs: Int32Array): Piece {
    if (column instanceof Float64Array) return { words: wordsOf(column), width: 2, runs };
    if (column instanceof Int32Array) return { words: column, width: 1, runs };
    const listing: Listing<string | number> = Array.isArray(column) ? texts : nodes;
    const places = new Int32Array(countRows(runs));
    let previous: string | number | undefined;
    forEachRow(runs, (row, i) => {
      places[i] = column[row] === previous ? places[i - 1] : listing.placeOf(column[row]);
      previous = column[row];
    });
    return whole(places);
  }

  function addTable(name: string, runs: Int32Array, columns: Columns): void {
    if (runs.length === 0) return;
    pieces.push(whole(runs));
    const entries = Object.entries(columns).map(([field, column]): Directory['tables'][number][2][number] => {
      const piece = pieceOf(column, runs);
      const isConstant = allEqual(piece.words, piece.width, piece.runs, piece.runs[0]);
      pieces.push(isConstant ? { ...piece, runs: Int32Array.of(piece.runs[0], 1) } : piece);
      return [field, typeOf(column), isConstant];
    });
    tables.push([name, runs.length / 2, entries]);
  }

  const runsBySet = new Map<RowSet, Int32Array>();
  for (const [name, { rows, columns }] of store.tables) {
    if (!runsBySet.has(rows)) runsBySet.set(rows, rows.toRuns());
    addTable(name, runsBySet.get(rows) as Int32Array, columns);
  }
  const pending = log.pending();
  const runsOf = ({ length }: ArrayLike<unknown>) =>
    length === 0 ? new Int32Array(0) : Int32Array.of(0, length);
  addTable(PENDING_NUMBERS, runsOf(pending.numbers), { value: pending.numbers });
  addTable(PENDING_TEXTS, runsOf(pending.texts), { value: pending.texts });

  const counters = Object.fromEntries(
    Array.from(store.counterGroups, ([name, group]) => [
      name,
      Object.fromEntries(Object.entries(group).map(spellInfinity)),
    ]),
  );
  const directory: Directory = {
    tickRate: clock.tickRate,
    content: parts.content.print,
    counters,
    nodes: nodes.values.slice(1).map((id) => describeNode(parts, id)),
    texts: texts.values,
    events: pending.numbers.length > 0 ? pending.names : [],
    tables,
  };
  return assemble(JSON.stringify(directory), pieces);
}

/** JSON has no infinity. */
const spellInfinity = ([name, value]: [string, number]) => [
  name,
  Number.isFinite(value) ? value : `${value}`,
];

function describeNode({ content, projectiles }: Needs, id: number): SavedNode {
  const node = content.nodes[id];
  if (node instanceof Definition)
    return { section: node.section, name: node.name, path: projectiles.shots.pools[id - 1]?.path.type };
  const { owner, shape, twins } = content.identities[id] as Identity;
  const prints = twins.map((twin) => content.identities[twin]?.print ?? '');
  return {
    section: owner.section,
    name: owner.name,
    part: { key: node.key, shape, prints, twin: twins.indexOf(id) },
  };
}

function assemble(directoryText: string, pieces: readonly Piece[]): Uint8Array {
  const directory = encodeText(directoryText);
  const lengths = pieces.map(({ runs, width }) => padded(countRows(runs) * width));
  let at = Header.end + padded(Math.ceil(directory.length / 4));
  const words = new Int32Array(lengths.reduce((sum, length) => sum + length, at));
  const bytes = new Uint8Array(words.buffer);
  bytes.set(directory, Header.end * 4);
  for (const [i, piece] of pieces.entries()) {
    pack(piece.words, piece.width, piece.runs, words, at);
    at += lengths[i];
  }
  words[Header.magic] = MAGIC;
  words[Header.version] = FORMAT_VERSION;
  words[Header.length] = bytes.length;
  words[Header.directoryLength] = directory.length;
  ({ low: words[Header.checksumLow], high: words[Header.checksumHigh] } = checksum(words));
  return bytes;
}
