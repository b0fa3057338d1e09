export type ErrorCode =
  | 'invalid_argument'
  | 'unknown_name'
  | 'invalid_content'
  | 'invalid_state'
  | 'invalid_save'
  | 'invalid_scenario'
  | 'limit_exceeded';

/** Every error that Fusillade throws. A call that throws one has changed nothing. */
export class FusilladeError extends Error {
  override readonly name: string = 'FusilladeError';
  readonly code: ErrorCode;
  /** The value at fault. */
  readonly given: unknown;
  /** What would have been accepted, in words. */
  readonly expected: string;

  constructor(code: ErrorCode, message: string, details: { given: unknown; expected: string }) {
    super(message);
    this.code = code;
    this.given = details.given;
    this.expected = details.expected;
  }
}

const LONGEST_SHOWN = 60;

/** A short description of any value, for messages. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}…` : value);
  }
  if (Array.isArray(value)) return value.length === 0 ? 'an empty list' : 'a list';
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function showRange(min: number, max: number): string {
  const figure = (bound: number) => (Math.abs(bound) >= 1e9 ? bound.toExponential().replace('+', '') : bound);
  return `from ${figure(min)} to ${figure(max)}`;
}

export const withArticle = (noun: string): string => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
