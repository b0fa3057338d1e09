import { show } from '@fusillade/ecs-core';
import type { printParseErrorCode } from 'jsonc-parser';
import type { Span } from './source.ts';

type SyntaxFault = ReturnType<typeof printParseErrorCode>;

const EXPECTED: Partial<Record<SyntaxFault, string>> = {
  PropertyNameExpected: 'a field name in double quotes',
  ColonExpected: '":"',
  CommaExpected: '","',
  CloseBraceExpected: '"}"',
  CloseBracketExpected: '"]"',
  EndOfFileExpected: 'the end of the file',
  InvalidNumberFormat: 'a number',
  UnexpectedEndOfNumber: 'a number that ends in a digit',
};

const EXPLAINED: Partial<Record<SyntaxFault, string>> = {
  UnexpectedEndOfComment: 'this comment is never closed with */.',
  UnexpectedEndOfString: 'this text has no closing quote on its line.',
  InvalidUnicode: 'expected four hexadecimal digits after \\u.',
  InvalidEscapeCharacter: 'this text has a lone backslash. Write one as \\\\.',
  InvalidCharacter: 'this text holds a tab or another control character. Write a tab as \\t.',
};

/** Habits from other languages and from word processors, by how the stray text starts. */
const HABITS: [RegExp, string][] = [
  [/^```/, 'Remove the Markdown fence.'],
  [/^(NaN|Infinity|undefined)$/, 'Give a finite number, or leave the field out.'],
  [/^['`‘’“”„«»]/, 'Use straight double quotes.'],
  [/^(true|false|null)$/i, 'Write it in lower case.'],
  [/^[−–—]/, 'Write a minus sign as "-".'],
  [/^[-+]?\.\d/, 'Put a 0 before the decimal point.'],
  [/^\+\d/, 'Leave out the plus sign.'],
  [/^#/, 'A comment starts with //.'],
  [/^[，：；]/, 'Use the plain punctuation mark, not the full-width one.'],
  [/^[\p{L}_$]/u, 'Names and text go in double quotes.'],
];

export const DECIMAL_COMMA = 'Write numbers with a decimal point and no thousands separator, as in 1234.5.';

/** Far enough to see the whole of any number around a fault. */
const NEARBY = 30;

/** Says what is wrong at a parse error, in terms of what the writer is likely to have meant. */
export function explainSyntax(fault: SyntaxFault, span: Span): [Span, string] {
  const { source, offset, length } = span;
  const explained = EXPLAINED[fault];
  if (explained) return [span, explained];

  if (source.text.trim() === '') return [span, 'the file is empty. Expected an object, such as {}.'];

  const token = source.text.slice(offset, offset + length);
  const numberSoFar = /[:[,\s](-?\d[\d.]*[, \u00A0\u202F]?)$/.exec(
    source.text.slice(Math.max(0, offset - NEARBY), offset),
  )?.[1];
  if (numberSoFar && (/\d$/.test(numberSoFar) ? /^[^\s"{}[\]:,]|^\s\d/ : /^\d/).test(token)) {
    const found = numberSoFar + token;
    const message = numberSoFar.endsWith(',')
      ? `the number ${found} has a comma in it. ${DECIMAL_COMMA}`
      : `expected a plain decimal number, with no unit, separator or leading zero, found ${show(found)}.`;
    return [source.span(offset - numberSoFar.length, found.length), message];
  }

  const invisible = /^[\p{Z}\p{C}]/u.exec(token)?.[0].codePointAt(0);
  if (invisible !== undefined) {
    const code = invisible.toString(16).toUpperCase().padStart(4, '0');
    return [span, `found the invisible character U+${code}. Delete it, or use an ordinary space.`];
  }

  const expected = EXPECTED[fault] ?? (fault === 'InvalidSymbol' ? 'JSON' : 'a value');
  const found = token === '' ? 'the end of the file' : show(token.replace(/^"(.*)"$/, '$1'));
  const habit = fault === 'InvalidSymbol' && HABITS.find(([start]) => start.test(token));
  return [span, `expected ${expected}, found ${found}.${habit ? ` ${habit[1]}` : ''}`];
}
