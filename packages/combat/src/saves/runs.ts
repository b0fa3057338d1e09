// Columns are moved and compared as 32-bit words, a run of rows at a time. `runs` is pairs of a first row and a count.

export const NO_RUNS = new Int32Array(0);

/** A typed array's own memory. */
export function wordsOf(column: Float64Array | Int32Array | Uint32Array): Int32Array {
  return new Int32Array(column.buffer, column.byteOffset, column.byteLength / 4);
}

export function countRows(runs: Int32Array): number {
  let count = 0;
  for (let i = 1; i < runs.length; i += 2) count += runs[i];
  return count;
}

/** One past the last row. */
export function endOf(runs: Int32Array): number {
  return runs.length === 0 ? 0 : runs[runs.length - 2] + runs[runs.length - 1];
}

export function forEachRow(runs: Int32Array, visit: (row: number, index: number) => void): void {
  for (let i = 0, index = 0; i < runs.length; i += 2) {
    for (let row = runs[i]; row < runs[i] + runs[i + 1]; row++) visit(row, index++);
  }
}

/** Whether every row in the runs has the same bits as row `model`. */
export function allEqual(words: Int32Array, width: number, runs: Int32Array, model: number): boolean {
  const first = words[model * width];
  const last = words[model * width + width - 1];
  for (let i = 0; i < runs.length; i += 2) {
    const end = (runs[i] + runs[i + 1]) * width;
    for (let at = runs[i] * width; at < end; at += width) {
      if (words[at] !== first || words[at + width - 1] !== last) return false;
    }
  }
  return true;
}

/** A call to `set` only pays for itself on a run of more words than this. */
const SHORT_RUN = 48;

function copy(from: Int32Array, start: number, to: Int32Array, at: number, length: number): void {
  if (length > SHORT_RUN) to.set(from.subarray(start, start + length), at);
  else for (let i = 0; i < length; i++) to[at + i] = from[start + i];
}

/** Packs a column's rows into `packed`, from word `at`. */
export function pack(
  column: Int32Array,
  width: number,
  runs: Int32Array,
  packed: Int32Array,
  at: number,
): void {
  for (let i = 0, next = at; i < runs.length; next += runs[i + 1] * width, i += 2) {
    copy(column, runs[i] * width, packed, next, runs[i + 1] * width);
  }
}

export function unpack(packed: Int32Array, width: number, runs: Int32Array, column: Int32Array): void {
  for (let i = 0, next = 0; i < runs.length; next += runs[i + 1] * width, i += 2) {
    copy(packed, next, column, runs[i] * width, runs[i + 1] * width);
  }
}

export function sameWords(a: Int32Array, b: Int32Array): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
