import { show } from '@fusillade/ecs-core';
import { printParseErrorCode, visit } from 'jsonc-parser';
import { CONTENT_LIMITS, showCount } from '../limits.ts';
import { extendPath } from '../problems.ts';
import { type LocatedProblem, problemAt, type Source, type Span } from './source.ts';
import { DECIMAL_COMMA, explainSyntax } from './syntax.ts';
import type { Written } from './tree.ts';

/** A definition starts two levels into a file. */
const DEEPEST = CONTENT_LIMITS.depth + 3;
/** A file with more is not JSON at all. */
const MOST_SYNTAX_PROBLEMS = 20;

export interface Json {
  /** Undefined if the file could not be read to its end. */
  root: Written | undefined;
  /** False if `root` is only the parser's best guess. */
  isWellFormed: boolean;
}

/** Thrown to leave the parser, which has no other way to stop. */
class StopParsing extends Error {}

/** Reads JSON with comments and trailing commas, and reports anything ambiguous. */
export function readJson(source: Source, problems: LocatedProblem[]): Json {
  const undecoded = /[\0\uFFFD]/.exec(source.text);
  if (undecoded) {
    const likely = source.text.includes('\0') ? 'UTF-16' : 'an older encoding, such as Windows-1252';
    const message = `the file is not UTF-8, and may be ${likely}. Save it as UTF-8.`;
    problems.push(problemAt(source.span(undecoded.index, 1), '', message));
    return { root: undefined, isWellFormed: false };
  }
  try {
    return buildTree(source, problems);
  } catch (error) {
    if (error instanceof StopParsing) return { root: undefined, isWellFormed: false };
    throw error;
  }
}

function buildTree(source: Source, problems: LocatedProblem[]): Json {
  const open: { written: Written; path: string; isMeta: boolean }[] = [];
  const faultyLines = new Set<number>();
  let root: Written | undefined;
  let key: Span | undefined;
  let name = '';
  let values = 0;

  function abandon(span: Span, message: string): never {
    problems.push(problemAt(span, '', message));
    throw new StopParsing();
  }

  const isInMeta = () => open.at(-1)?.isMeta || (key !== undefined && name === 'meta');
  /** An accent may be stored with its letter or apart from it, and a name must match either way. */
  const composed = (text: string) => (isInMeta() ? text : text.normalize());

  /** Returns its path. */
  function add(written: Written): string {
    if (++values > CONTENT_LIMITS.values) {
      abandon(written.span, `the file has more than ${showCount(CONTENT_LIMITS.values)} values, the limit.`);
    }
    const parent = open.at(-1);
    key = undefined;
    if (!parent) {
      root ??= written;
      return '';
    }
    const { items, fields } = parent.written;
    if (items) return extendPath(parent.path, items.push(written) - 1);
    const path = extendPath(parent.path, name);
    const first = fields?.get(name);
    if (!first) fields?.set(name, written);
    else if (faultyLines.size === 0) {
      const { line } = source.positionOf((first.key ?? first.span).offset);
      const message = `duplicate key ${show(name)}, first given on line ${line}. Keep one of them.`;
      problems.push(problemAt(written.key ?? written.span, path, message));
    }
    return path;
  }

  function begin(written: Written): void {
    if (open.length >= DEEPEST) {
      abandon(written.span, `nested more than ${CONTENT_LIMITS.depth} deep, which is the limit.`);
    }
    const isMeta = isInMeta();
    open.push({ written, path: add(written), isMeta });
  }

  function end(): void {
    const closed = open.pop();
    const suspect = closed?.written.items && !closed.isMeta && findDecimalComma(closed.written.items);
    if (!suspect) return;
    const found = source.text.slice(suspect.offset, suspect.offset + suspect.length);
    const message = `${found} could be one number or two. ${DECIMAL_COMMA} Put a space after a comma between two.`;
    problems.push(problemAt(suspect, closed.path, message));
  }

  visit(
    source.text,
    {
      onObjectBegin: (offset) => begin({ span: source.span(offset, 1), key, fields: new Map() }),
      onArrayBegin: (offset) => begin({ span: source.span(offset, 1), key, items: [] }),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(property, offset, length) {
        name = composed(property);
        key = source.span(offset, length);
      },
      onLiteralValue(value, offset, length) {
        const literal = typeof value === 'string' ? composed(value) : value;
        add({ span: source.span(offset, length), key, literal });
      },
      onError(code, offset, length, line) {
        // One typo can cause several parse errors, as far as the next line.
        if (faultyLines.has(line) || faultyLines.has(line - 1)) return;
        const [span, message] = explainSyntax(printParseErrorCode(code), source.span(offset, length));
        if (faultyLines.add(line).size >= MOST_SYNTAX_PROBLEMS) abandon(span, message);
        problems.push(problemAt(span, '', message));
      },
    },
    { allowTrailingComma: true },
  );
  return { root, isWellFormed: faultyLines.size === 0 };
}

/** `[1,5, 2,5]` is valid JSON, but its spacing says that two numbers were meant. */
function findDecimalComma(items: readonly Written[]): Span | undefined {
  if (items.length < 3 || items.some(({ literal }) => typeof literal !== 'number')) return undefined;
  const spans = items.map(({ span }) => span);
  const touchesNext = spans.slice(1).map((next, i) => next.offset === spans[i].offset + spans[i].length + 1);
  const first = touchesNext.indexOf(true);
  if (first < 0 || touchesNext.some((touches, i) => touches && touchesNext[i + 1])) return undefined;
  const { source, offset, length } = spans[first];
  return source.span(offset, length + 1 + spans[first + 1].length);
}
