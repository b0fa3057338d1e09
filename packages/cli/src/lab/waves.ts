import { type Content, suggestName } from 'fusillade';
import { UsageError } from '../host.ts';
import { ENCOUNTER_NAMES, type EncounterName } from './encounters.ts';
import { MOST_COPIES, parseParts, writePart } from './notation.ts';
import { sum } from './statistics.ts';

/** Some actors of one definition. */
export interface Troop {
  readonly type: string;
  /** 1 if left out. */
  readonly level?: number;
  readonly count: number;
}

export type Wave = readonly Troop[];
/** A stock encounter, or a wave of the content's own actors. */
export type Opponent = EncounterName | Wave;

export const isWave = (opponent: Opponent): opponent is Wave => typeof opponent !== 'string';
export const isStock = (name: string): name is EncounterName => ENCOUNTER_NAMES.some((own) => own === name);
export const sizeOf = (wave: Wave) => sum(wave.map(({ count }) => count));

export function nameOf(opponent: Opponent): string {
  if (!isWave(opponent)) return opponent;
  return opponent
    .map(({ type, level, count }) => writePart(isStock(type) ? `actors/${type}` : type, level, count))
    .join('+');
}

/** Reads a list such as `boss,bat*8+archer@2`. A comma splits it unless it is in an actor's name. */
export function parseOpponents(text: string, content: Content): Opponent[] {
  const hasComma = (name: string) => name.includes(',') && text.normalize().includes(name);
  return (Object.keys(content.actors).some(hasComma) ? [text] : text.split(','))
    .map((written) => written.trim())
    .map((written) => (isStock(written) ? written : parseWave(written, content)));
}

function parseWave(text: string, content: Content): Wave {
  const types = Object.keys(content.actors);
  const wave = parseTroops(text, content, (name) => {
    if (isStock(name)) return `"${name}" is a stock encounter, so it takes no "+", "@" or "*".`;
    return `unknown encounter or actor "${name}". ${suggestName(name, [...ENCOUNTER_NAMES, ...types])}`;
  });
  if (sizeOf(wave) <= MOST_COPIES) return wave;
  throw new UsageError(`the wave "${text}" has ${sizeOf(wave)} actors, and the limit is ${MOST_COPIES}.`);
}

/** Reads `knight` or `knight@3`. */
export function parseHero(text: string, content: Content): Troop {
  const troops = parseTroops(
    text,
    content,
    (name) => `--hero: unknown actor "${name}". ${suggestName(name, Object.keys(content.actors))}`,
  );
  if (sizeOf(troops) > 1) throw new UsageError(`--hero: expected one actor, found "${text}".`);
  return troops[0];
}

function parseTroops(text: string, { actors }: Content, describeUnknown: (name: string) => string): Wave {
  const parts = parseParts(text, {
    find: (name) => [name, name.replace(/^actors\//, '')].find((key) => Object.hasOwn(actors, key)),
    unknown: (name) => new UsageError(describeUnknown(name)),
    copies: 'a count',
  });
  return parts.map(({ found, level, copies }) => ({ type: found, level, count: copies }));
}
