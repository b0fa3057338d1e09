import type { Combat } from 'fusillade';
import { lerp } from './maths.ts';

/** By the fight's own random numbers, which rewind with it. */
export const randomBetween = (combat: Combat, low: number, high: number) => lerp(low, high, combat.random());

/** Takes a random item out of a list. */
export const drawFrom = <Item>(combat: Combat, items: Item[]): Item =>
  items.splice(Math.floor(combat.random() * items.length), 1)[0];
