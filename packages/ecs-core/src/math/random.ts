import type { Store } from '../state/store.ts';
import { ints } from '../state/table.ts';

const WORDS = 4;
const WARM_UP = 16;

/** The fight's one seeded generator: Chris Doty-Humphrey's public-domain sfc32. */
export class Random {
  private readonly state: { word: Int32Array };

  /** Any finite number or text is a seed; 1 and '1' are the same one. */
  constructor(store: Store, seed: number | string) {
    const table = store.table('Random', { word: ints() });
    for (let i = 0; i < WORDS; i++) table.add();
    this.state = table.columns;
    const text = String(seed);
    for (let i = 0; i < text.length + WARM_UP; i++) {
      if (i < text.length) this.state.word[1] ^= Math.imul(text.charCodeAt(i) + 1, 0x9e3779b1);
      this.advance();
    }
  }

  /** Uniform in [0, 1). */
  next(): number {
    return this.advance() / 0x40000000;
  }

  /** True with the given probability. A certain or impossible roll draws nothing. */
  roll(chance: number): boolean {
    return chance >= 1 || (chance > 0 && this.next() < chance);
  }

  /** The next 30 bits, which fit a small integer on every engine. */
  private advance(): number {
    const { word } = this.state;
    const result = (word[1] + word[2] + word[4]) | 0;
    word[4]++;
    word[1] = word[2] ^ (word[2] >>> 9);
    word[2] = word[3] + (word[3] << 3);
    word[3] = ((word[3] << 21) | (word[3] >>> 11)) + result;
    return result >>> 2;
  }
}
