import { clamp, MAX_AMOUNT, MAX_COUNT, MAX_DURATION, MAX_LENGTH } from '@fusillade/ecs-core';

// Content's numbers have been checked, but a game's own arithmetic may give anything. These keep a number
// within what the same field could hold, and take NaN as 0.

const MOST_FACTOR = 100;

const upTo = (most: number, value: number) => (value > 0 ? Math.min(value, most) : 0);

export const usableAmount = (amount: number) => upTo(MAX_AMOUNT, amount);
export const usableLength = (length: number) => upTo(MAX_LENGTH, length);
export const usableSeconds = (seconds: number) => upTo(MAX_DURATION, seconds);
export const usableFactor = (factor: number) => upTo(MOST_FACTOR, factor);
export const usableFraction = (fraction: number) => upTo(1, fraction);
export const usableDegrees = (degrees: number) => upTo(360, degrees);
export const usableCount = (count: number) => Math.floor(upTo(MAX_COUNT, count));
export const usableOffset = (offset: number) => clamp(offset || 0, -MAX_LENGTH, MAX_LENGTH);
