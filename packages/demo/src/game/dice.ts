/** A game's own seeded randomness. It is one number in the game's state, so it rewinds with the rest. */
export interface Dice {
  dice: number;
}

/** From 0 up to 1, by Mulberry32. */
export function roll(holder: Dice): number {
  holder.dice = (holder.dice + 0x6d2b79f5) | 0;
  let bits = Math.imul(holder.dice ^ (holder.dice >>> 15), holder.dice | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
}

export const rollBetween = (holder: Dice, low: number, high: number) => low + (high - low) * roll(holder);

/** Takes a random item out of a list. */
export const drawFrom = <Item>(holder: Dice, items: Item[]): Item =>
  items.splice(Math.floor(roll(holder) * items.length), 1)[0];
