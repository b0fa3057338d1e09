import { show } from './errors.ts';

/** Pairs of letters that full searches may compare in all: some tens of milliseconds. */
const SEARCH_BUDGET = 2e7;
/** Longer names are indexed whole, since an index grows with the square of their length. */
const LONGEST_SHORTENED = 48;
const LETTERS_PER_TYPO = 3;
const MOST_NAMES_LISTED = 12;

/** The sentence that follows "unknown name": the likely typo, or else the choices. */
export function suggest(given: unknown, names: readonly string[]): string {
  return typeof given === 'string' ? new NameSuggester(() => names).suggest(given) : listChoices(names);
}

/**
 * Suggests names for any number of typos in linear time. A full search compares a typo with every name, so
 * once those have used their budget, an index takes over that finds names one typo away.
 */
export class NameSuggester {
  private readonly listNames: () => readonly string[];
  private names: readonly string[] | undefined;
  private letters = 0;
  private budget = SEARCH_BUDGET;
  private index: Map<string, string> | undefined;

  /** `listNames` is not called until there is a typo. */
  constructor(listNames: () => readonly string[]) {
    this.listNames = listNames;
  }

  /** The sentence that follows "unknown name". */
  suggest(given: string): string {
    if (!this.names) {
      this.names = this.listNames();
      this.letters = this.names.reduce((sum, name) => sum + name.length, 0);
    }
    this.budget -= (given.length + 1) * this.letters;
    const nearest = this.budget >= 0 ? nearestName(given, this.names) : this.lookUp(given, this.names);
    return nearest === undefined ? listChoices(this.names) : propose(given, nearest);
  }

  private lookUp(given: string, names: readonly string[]): string | undefined {
    if (!this.index) {
      this.index = new Map();
      for (const name of names) for (const form of shortenings(name)) this.index.set(form, name);
      for (const name of names) this.index.set(foldName(name), name);
    }
    for (const form of [foldName(given), ...shortenings(given)]) {
      const name = this.index.get(form);
      if (name !== undefined) return name;
    }
    return undefined;
  }
}

function listChoices(names: readonly string[]): string {
  if (names.length === 0) return 'None is defined.';
  const more = names.length - MOST_NAMES_LISTED;
  const listed = names.slice(0, MOST_NAMES_LISTED).map(show).join(', ');
  return `Expected one of ${listed}${more > 0 ? ` and ${more} more` : ''}.`;
}

function propose(given: string, nearest: string): string {
  const question = `Did you mean ${show(nearest)}?`;
  if (given.normalize() === nearest.normalize()) return `${question} Its accents are encoded differently.`;
  if (given.trim() === nearest.trim()) return `${question} Spaces count.`;
  return given.toLowerCase() === nearest.toLowerCase() ? `${question} Letter case matters.` : question;
}

/** The name without each of its letters in turn. Two names one typo apart meet in one of these. */
function shortenings(name: string): string[] {
  const folded = foldName(name);
  if (folded.length > LONGEST_SHORTENED) return [];
  return Array.from({ length: folded.length }, (_, i) => folded.slice(0, i) + folded.slice(i + 1));
}

/** A name without the differences that are easy to miss: letter case, outer spaces and Unicode form. */
const foldName = (name: string) => name.normalize('NFKC').trim().toLowerCase();

/** The name that `given` is most likely a typo for, if any is close. Letter case is ignored. */
function nearestName(given: string, names: readonly string[]): string | undefined {
  const typed = foldName(given);
  let fewest = Math.min(4, Math.floor(typed.length / LETTERS_PER_TYPO)) + 1;
  let nearest: string | undefined;
  for (const name of names) {
    const folded = foldName(name);
    if (Math.abs(folded.length - typed.length) >= fewest) continue;
    const typos = countTypos(typed, folded);
    if (typos < fewest) [fewest, nearest] = [typos, name];
  }
  return nearest;
}

/** Letters added, dropped, changed or swapped with a neighbour. */
function countTypos(a: string, b: string): number {
  let older: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(last[j] + 1, row[j - 1] + 1, last[j - 1] + Number(a[i - 1] !== b[j - 1]));
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      if (swapped) row[j] = Math.min(row[j], older[j - 2] + 1);
    }
    [older, last] = [last, row];
  }
  return last[b.length];
}
