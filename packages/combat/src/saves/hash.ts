import { type Column, Digest, OVERFLOW_COUNTERS, type RowSet, type Store } from '@fusillade/ecs-core';
import { GAME_RANDOM_COUNTERS } from '../game-state/game-state.ts';
import { typeOf, widthOf } from './format.ts';
import { allEqual, forEachRow, wordsOf } from './runs.ts';

/**
 * The sum of a digest for each column, set of rows and counter, under its name. What stands at its
 * default adds nothing, so a column that a later release adds leaves the hashes of old fights alone.
 */
export function hashState(store: Store): string {
  const sum = new Digest();
  const runsBySet = new Map<RowSet, Int32Array>();
  for (const [name, { rows, columns }] of store.tables) {
    if (rows.size === 0) continue;
    let runs = runsBySet.get(rows);
    if (!runs) {
      runs = rows.toRuns();
      runsBySet.set(rows, runs);
      sum.add(new Digest().text(name).words(runs));
    }
    for (const [field, column] of Object.entries(columns)) {
      const digest = digestOf(column, runs);
      if (digest) sum.add(digest.text(`${name}.${field}`));
    }
  }
  for (const [name, group] of store.counterGroups) {
    if (name === OVERFLOW_COUNTERS || name === GAME_RANDOM_COUNTERS) continue;
    const initial = store.initialCounters.get(name);
    for (const [field, value] of Object.entries(group)) {
      if (value !== initial?.[field])
        sum.add(new Digest().text(`${name}.${field}`).words(wordsOf(Float64Array.of(value + 0))));
    }
  }
  return sum.toString();
}

function digestOf(column: Column, runs: Int32Array): Digest | undefined {
  const digest = new Digest();
  if (Array.isArray(column)) {
    let isBlank = true;
    forEachRow(runs, (row) => {
      if (column[row] === '') return;
      digest.text(`${row} ${column[row]}`);
      isBlank = false;
    });
    return isBlank ? undefined : digest;
  }
  const words = wordsOf(column);
  const width = widthOf(typeOf(column));
  if (allEqual(words, width, runs, 0)) return undefined;
  for (let i = 0; i < runs.length; i += 2)
    digest.words(words, runs[i] * width, (runs[i] + runs[i + 1]) * width);
  return digest;
}
