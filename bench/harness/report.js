export const rounded = (value) => (value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

export function report({ name, about }, { rows, stages = {} }) {
  const show = (table) => console.table(mapValues(table, (figures) => mapValues(figures, rounded)));
  console.log(`\n${name}: ${about}`);
  show(rows);
  if (Object.keys(stages).length === 0) return;
  console.log('Milliseconds a tick, by stage:');
  show(stages);
}

/** Records with the same keys, as a Markdown table that also lines up in a terminal. */
export function markdownTable(records) {
  const heads = Object.keys(records[0]);
  const body = records.map(Object.values);
  const widths = heads.map((head, i) => Math.max(head.length, ...body.map((cells) => cells[i].length)));
  return [heads, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`)
    .join('\n');
}
