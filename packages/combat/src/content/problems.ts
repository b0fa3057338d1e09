import { FusilladeError } from '@fusillade/ecs-core';

export interface ContentProblem {
  /** Where it is, such as `skills.mortar.effects[0].count`. */
  path: string;
  message: string;
  /** These three are given when the content was read from text. */
  file?: string | undefined;
  line?: number;
  column?: number;
}

/** Content was refused. The message lists every problem, and so does `problems`. */
export class ContentError extends FusilladeError {
  override readonly name = 'ContentError';
  readonly problems: readonly ContentProblem[];

  constructor(problems: readonly ContentProblem[], given: unknown) {
    const lines = problems.map((problem) => `  ${describe(problem)}`);
    const heading = `The content has ${problems.length} ${problems.length === 1 ? 'problem' : 'problems'}:`;
    super('invalid_content', [heading, ...lines].join('\n'), { given: undefined, expected: 'valid content' });
    this.problems = problems;
    // Hidden, so that a console does not print the whole content under the message.
    Object.defineProperties(this, {
      given: { value: given, enumerable: false },
      problems: { enumerable: false },
    });
  }
}

function describe({ file, line, column, path, message }: ContentProblem): string {
  return [[file, line, column].filter(Boolean).join(':'), path, message].filter(Boolean).join(': ');
}

export function extendPath(path: string, key: unknown): string {
  if (typeof key === 'number') return `${path}[${key}]`;
  return path === '' ? String(key) : `${path}.${String(key)}`;
}
