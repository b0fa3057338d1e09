const WARM_UP = 16;
const DRAWS = 0x40000000;

/** A seeded generator: Chris Doty-Humphrey's public-domain sfc32. */
export class Random {
  readonly state: { a: number; b: number; c: number; count: number };

  /** Any finite number or text is a seed; 1 and '1' are the same one. */
  constructor(seed: number | string, state = { a: 0, b: 0, c: 0, count: 0 }) {
    this.state = state;
    const text = String(seed);
    for (let i = 0; i < text.length + WARM_UP; i++) {
      if (i < text.length) this.state.a ^= Math.imul(text.charCodeAt(i) + 1, 0x9e3779b1);
      this.advance();
    }
  }

  /** Uniform in [0, 1). */
  next(): number {
    return this.advance() / DRAWS;
  }

  /** True with the given probability. A certain or impossible roll draws nothing. */
  roll(chance: number): boolean {
    return chance >= 1 || (chance > 0 && this.advance() / DRAWS < chance);
  }

  /** The next 30 bits, which fit a small integer on every engine. */
  private advance(): number {
    const { state } = this;
    const { a, b, c, count } = state;
    const result = (a + b + count) | 0;
    state.count = (count + 1) | 0;
    state.a = b ^ (b >>> 9);
    state.b = (c + (c << 3)) | 0;
    state.c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 2;
  }
}
