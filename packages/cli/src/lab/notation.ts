import { UsageError } from '../host.ts';

export const MOST_LEVELS = 1_000_000;
export const MOST_COPIES = 1000;
const PART = /^(?<name>.*?)(?:@(?<level>\d+))?(?:\*(?<copies>\d+))?$/s;

/** One part of a build or a wave, such as `whetstone@3*2`. */
export interface Part<Found> {
  found: Found;
  written: string;
  level: number | undefined;
  copies: number;
}

interface Vocabulary<Found> {
  find(name: string): Found | undefined;
  unknown(name: string): UsageError;
  /** What `*` counts, for errors. */
  copies: string;
}

/** Reads parts joined by `+`. A name that itself holds `+`, `@` or `*` is taken whole. */
export function parseParts<Found>(text: string, vocabulary: Vocabulary<Found>): Part<Found>[] {
  const pieces = text.normalize().split('+');
  const parts: Part<Found>[] = [];
  for (let start = 0, end = pieces.length; start < pieces.length; ) {
    const written = pieces.slice(start, end).join('+').trim();
    const part = readPart(written, vocabulary);
    if (part) {
      parts.push(part);
      [start, end] = [end, pieces.length];
    } else if (--end === start) throw vocabulary.unknown(PART.exec(written)?.groups?.name ?? written);
  }
  return parts;
}

function readPart<Found>(written: string, vocabulary: Vocabulary<Found>): Part<Found> | undefined {
  const whole = vocabulary.find(written);
  if (whole !== undefined) return { found: whole, written, level: undefined, copies: 1 };
  const { name = '', level, copies = '1' } = PART.exec(written)?.groups ?? {};
  const found = vocabulary.find(name);
  if (found === undefined) return undefined;
  const inRange = (digits: string, what: string, most: number) => {
    if (Number(digits) >= 1 && Number(digits) <= most) return Number(digits);
    throw new UsageError(`${written}: expected ${what} from 1 to ${most}, found ${digits}.`);
  };
  return {
    found,
    written,
    level: level === undefined ? undefined : inRange(level, 'a level', MOST_LEVELS),
    copies: inRange(copies, vocabulary.copies, MOST_COPIES),
  };
}

export const writePart = (name: string, level: number | undefined, copies: number) =>
  `${name}${level ? `@${level}` : ''}${copies > 1 ? `*${copies}` : ''}`;
