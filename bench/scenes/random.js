/** A seeded xorshift generator, uniform in [0, 1), so that every run and contender draws the same numbers. */
export function seededRandom() {
  const state = Int32Array.of(0x2545f491);
  return () => {
    state[0] ^= state[0] << 13;
    state[0] ^= state[0] >>> 17;
    state[0] ^= state[0] << 5;
    return (state[0] >>> 0) / 2 ** 32;
  };
}
