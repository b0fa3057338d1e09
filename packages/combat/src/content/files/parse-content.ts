import { FusilladeError, isPlainObject, type Kind, show } from '@fusillade/ecs-core';
import { Arguments } from '../../arguments.ts';
import {
  type Compiled,
  type Content,
  type ContentOptions,
  compiledOf,
  defineContent,
  readKinds,
} from '../content.ts';
import { CONTENT_LIMITS, showCount } from '../limits.ts';
import { ContentError, type ContentProblem } from '../problems.ts';
import type { ContentData } from '../types.ts';
import { findWarnings } from '../warnings/warnings.ts';
import { assemble } from './assemble.ts';
import { readJson } from './read-json.ts';
import { type LocatedProblem, problemAt, Source } from './source.ts';
import { dataOf, spanAt, type Written } from './tree.ts';

/** The text of each file, by its path. One under a section's folder, such as `skills/` or `actors/`, is one definition. */
export type ContentFiles = Readonly<Record<string, string>>;

export interface ParseOptions extends ContentOptions<Kind> {
  /** Hears of content that is valid but cannot be meant, such as a zone that ends before its first interval. */
  onWarning?: (warning: LocatedProblem) => void;
}

/** The text was refused. Each of its `problems` says where it is. */
export class ContentFileError extends ContentError {
  declare readonly problems: readonly LocatedProblem[];
}

/**
 * Reads content from JSON, which may have comments and trailing commas: one text, or several files that
 * refer to each other. Throws one `ContentFileError` that lists every problem with its line and column.
 */
export function parseContent(text: string | ContentFiles, options: ParseOptions = {}): Content {
  const check = new Arguments('parseContent', ['kinds', 'onWarning']);
  const kinds = readKinds(check, options);
  const { onWarning } = options;
  if (onWarning !== undefined && typeof onWarning !== 'function')
    check.refuse('onWarning', onWarning, 'a function');
  const sources = sourcesOf(text);
  if (sources.length === 0) return defineContent({}, { kinds });
  const problems: LocatedProblem[] = [];
  const refusal = () => new ContentFileError(inReadingOrder(problems, sources), text);

  checkLength(sources, problems);
  if (problems.length > 0) throw refusal();
  const files = sources.map((source) => readJson(source, problems));
  const roots = files.flatMap(({ root }) => root ?? []);
  if (roots.length < files.length) throw refusal();

  const whole = assemble(roots, problems);
  let content: Content | undefined;
  try {
    content = defineContent(dataOf(whole) as ContentData, { kinds });
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    // After a syntax error the tree is only the parser's guess, so other problems in that file may be false.
    const malformed = new Set(sources.filter((_, i) => !files[i].isWellFormed).map(({ file }) => file));
    for (const problem of error.problems) {
      const located = locate(problem, whole);
      if (!malformed.has(located.file)) problems.push(located);
    }
  }
  if (!content || problems.length > 0) throw refusal();

  if (onWarning) {
    const warnings = findWarnings(compiledOf(content) as Compiled).map((warning) => locate(warning, whole));
    for (const warning of inReadingOrder(warnings, sources)) onWarning(warning);
  }
  return content;
}

/** In order of path, so that ProjectileIDs do not depend on the order in which a folder was listed. */
function sourcesOf(given: unknown): Source[] {
  if (typeof given === 'string') return [new Source(given)];
  if (isPlainObject(given) && Object.values(given).every((text) => typeof text === 'string')) {
    return Object.keys(given)
      .sort()
      .map((file) => new Source(given[file] as string, file));
  }
  const expected = 'some text, or the text of each file by its path';
  const message = `parseContent: expected ${expected}, found ${show(given)}. Give defineContent data that is already parsed.`;
  throw new FusilladeError('invalid_argument', message, { given, expected });
}

function checkLength(sources: readonly Source[], problems: LocatedProblem[]): void {
  let length = 0;
  for (const { text, file } of sources) {
    length += text.length;
    if (length <= CONTENT_LIMITS.characters) continue;
    const message = `the content is longer than ${showCount(CONTENT_LIMITS.characters)} characters, which is the limit.`;
    problems.push({ path: '', message, file, line: 1, column: 1, offset: 0, length: 0 });
    return;
  }
}

function locate({ path, message }: ContentProblem, whole: Written): LocatedProblem {
  return problemAt(spanAt(whole, path, /^unknown (field|section)\./.test(message)), path, message);
}

function inReadingOrder(problems: LocatedProblem[], sources: readonly Source[]): LocatedProblem[] {
  const places = new Map(sources.map(({ file }, place) => [file, place]));
  const placeOf = ({ file }: LocatedProblem) => places.get(file) ?? 0;
  return problems.sort((a, b) => placeOf(a) - placeOf(b) || a.offset - b.offset);
}
