import type { Span } from './source.ts';

/** A JSON value that remembers where it was written. */
export interface Written {
  /** A literal, or the bracket that opens an object or a list. */
  readonly span: Span;
  /** The key that it was written under. */
  readonly key?: Span;
  readonly literal?: unknown;
  readonly fields?: Map<string, Written>;
  readonly items?: Written[];
}

export function dataOf({ literal, fields, items }: Written): unknown {
  if (items) return items.map(dataOf);
  if (fields) return Object.fromEntries(Array.from(fields, ([name, field]) => [name, dataOf(field)]));
  return literal;
}

/** Where to point for a problem's path: at the value, or else at the nearest thing above it that is written. */
export function spanAt(root: Written, path: string, blamesKey: boolean): Span {
  let written = root;
  let rest = `.${path}`;
  while (rest !== '') {
    const step = descend(written, rest);
    if (!step) break;
    [written, rest] = step;
  }
  const isLiteral = !written.fields && !written.items;
  return isLiteral && !blamesKey ? written.span : (written.key ?? written.span);
}

function descend({ fields, items }: Written, path: string): [Written, string] | undefined {
  const index = /^\[(\d+)\]/.exec(path);
  const item = index && items?.[Number(index[1])];
  if (item) return [item, path.slice(index[0].length)];
  // A name may itself hold dots and brackets, so the longest that fits is taken.
  for (let end = path.length; fields && end > 0; end--) {
    const field = (end === path.length || '.['.includes(path[end])) && fields.get(path.slice(1, end));
    if (field) return [field, path.slice(end)];
  }
  return undefined;
}
