// A second reader and writer of saves, which follows docs/formats.md and shares no code with the engine.

const ARRAYS = { f64: Float64Array, i32: Int32Array, node: Int32Array, text: Int32Array };
const padded = (bytes) => Math.ceil(bytes / 8) * 8;
const rotate = (word, bits) => (word << bits) | (word >>> (32 - bits));

/** Makes the checksum right, in place. */
export function seal(bytes) {
  const words = new Int32Array(bytes.buffer);
  let [low, high] = [1, 2];
  for (const word of words.subarray(4)) {
    low = rotate(Math.imul(low ^ word, 0x9e3779b1), 13);
    high = rotate(Math.imul(high + word, 0x27d4eb2f), 17);
  }
  words.set([low, high], 2);
  return bytes;
}

/** The directory, with `tables` as `{ [name]: { runs, columns: { [name]: { type, values } } } }`. */
export function decode({ buffer }) {
  let at = 24;
  function take(Type, length) {
    const piece = new Type(buffer, at, length);
    at += padded(piece.byteLength);
    return piece;
  }
  const directory = JSON.parse(new TextDecoder().decode(take(Uint8Array, new Int32Array(buffer)[5])));
  const tables = {};
  for (const [name, runCount, entries] of directory.tables) {
    const runs = [...take(Int32Array, 2 * runCount)];
    const rows = runs.reduce((sum, value, i) => sum + (i % 2) * value, 0);
    tables[name] = { runs, columns: {} };
    for (const [field, type, isConstant] of entries) {
      tables[name].columns[field] = { type, values: [...take(ARRAYS[type], isConstant ? 1 : rows)] };
    }
  }
  return { ...directory, tables };
}

export function encode({ tables, ...directory }) {
  const pieces = [];
  const entries = Object.entries(tables).map(([name, { runs, columns }]) => {
    pieces.push(new Int32Array(runs));
    const fields = Object.entries(columns).map(([field, { type, values }]) => {
      pieces.push(new ARRAYS[type](values));
      return [field, type, values.length === 1];
    });
    return [name, runs.length / 2, fields];
  });
  pieces.unshift(new TextEncoder().encode(JSON.stringify({ ...directory, tables: entries })));
  const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + padded(piece.byteLength), 24));
  bytes.set(new TextEncoder().encode('FUSL'));
  new Int32Array(bytes.buffer).set([1, 0, 0, bytes.length, pieces[0].length], 1);
  let at = 24;
  for (const piece of pieces) {
    bytes.set(new Uint8Array(piece.buffer), at);
    at += padded(piece.byteLength);
  }
  return seal(bytes);
}

/** A copy of a save with something changed, and a checksum to match. */
export function rewrite(bytes, change) {
  const save = decode(bytes);
  change(save);
  return encode(save);
}
