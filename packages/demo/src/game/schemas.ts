import * as v from 'valibot';

export const finite = v.pipe(v.number(), v.finite());

export const within = (low: number, high: number) => v.pipe(v.number(), v.minValue(low), v.maxValue(high));

export const whole = (low = 0, high = Number.MAX_SAFE_INTEGER) => v.pipe(within(low, high), v.integer());

export const handle = whole();

export const point = v.object({ x: finite, y: finite });
