import { show, suggest } from '../errors.ts';
import { foldName, nearestName } from '../nearest-name.ts';

/** Pairs of letters that full searches may compare in all: some tens of milliseconds. */
const SEARCH_BUDGET = 2e7;
/** Longer names are indexed whole, since an index grows with the square of their length. */
const LONGEST_SHORTENED = 48;

/**
 * Suggests names for any number of slips in linear time. A full search compares a slip with every name, so
 * once those have used their budget, an index takes over that finds names one slip away.
 */
export class NameSuggester {
  private readonly listNames: () => readonly string[];
  private names: readonly string[] | undefined;
  private letters = 0;
  private budget = SEARCH_BUDGET;
  private index: Map<string, string> | undefined;

  /** `listNames` is not called until there is a slip. */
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
    return nearest === undefined ? suggest(undefined, this.names) : propose(given, nearest);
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

function propose(given: string, nearest: string): string {
  const question = `Did you mean ${show(nearest)}?`;
  if (given.normalize() === nearest.normalize()) return `${question} Its accents are encoded differently.`;
  if (given.trim() === nearest.trim()) return `${question} Spaces count.`;
  return given.toLowerCase() === nearest.toLowerCase() ? `${question} Letter case matters.` : question;
}

/** The name without each of its letters in turn. Two names one slip apart meet in one of these. */
function shortenings(name: string): string[] {
  const folded = foldName(name);
  if (folded.length > LONGEST_SHORTENED) return [];
  return Array.from({ length: folded.length }, (_, i) => folded.slice(0, i) + folded.slice(i + 1));
}
