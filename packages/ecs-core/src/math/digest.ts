const hex = (word: number) => (word >>> 0).toString(16).padStart(8, '0');

/** Spreads every bit of a word over all of them. */
function avalanche(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/**
 * A fast 64-bit hash of 32-bit words, for finding accidents, not forgeries. Each step can be undone,
 * so a change to any one word always changes the result. Saves depend on its exact arithmetic.
 */
export class Digest {
  low = 1;
  high = 2;

  words(words: Int32Array, from = 0, to = words.length): this {
    let { low, high } = this;
    for (let i = from; i < to; i++) {
      const one = Math.imul(low ^ words[i], 0x9e3779b1);
      const other = Math.imul(high + words[i], 0x27d4eb2f);
      low = (one << 13) | (one >>> 19);
      high = (other << 17) | (other >>> 15);
    }
    this.low = low;
    this.high = high;
    return this;
  }

  text(text: string): this {
    const words = new Int32Array(text.length + 1);
    for (let i = 0; i < text.length; i++) words[i] = text.charCodeAt(i) + 1;
    return this.words(words);
  }

  /** Takes in a finished digest, so that the order in which several are added does not matter. */
  add(part: Digest): this {
    this.low = (this.low + avalanche(part.low)) | 0;
    this.high = (this.high + avalanche(part.high)) | 0;
    return this;
  }

  toString(): string {
    return hex(avalanche(this.high)) + hex(avalanche(this.low));
  }
}
