import { expect } from 'vitest';

/** How many seeds each property tries. Set `FUZZ_SCALE` to hunt with more. */
export const seeds = (count) =>
  Array.from({ length: count * Number(process.env.FUZZ_SCALE ?? 1) }, (_, i) => i + 1);

/** Seeded draws, from the mulberry32 generator. */
export function dice(seed) {
  let state = Math.imul(seed, 0x9e3779b9);
  function between(low, high) {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return low + ((high - low) * ((bits ^ (bits >>> 14)) >>> 0)) / 2 ** 32;
  }
  return { between, pick: (...items) => items[Math.floor(between(0, items.length))] };
}

export const ORIGIN = { x: 0, y: 0, z: 0 };
export const ballistic = (fields) => ({ type: 'ballistic', speed: 20, gravity: 10, ...fields });
export const length = ({ x, y, z = 0 }) => Math.hypot(x, y, z);
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
export const velocityOf = ({ vx, vy, vz }) => ({ x: vx, y: vy, z: vz });
export const elevation = ({ x, y, z }) => (Math.atan2(z, Math.hypot(x, y)) * 180) / Math.PI;

export function raised(speed, degrees, bearing = 0) {
  const [up, round] = [degrees, bearing].map((angle) => (angle * Math.PI) / 180);
  const level = speed * Math.cos(up);
  return { x: level * Math.cos(round), y: level * Math.sin(round), z: speed * Math.sin(up) };
}

/** The textbook solution of v′ = −drag × v − gravity. */
export function flown(from, velocity, { gravity, drag = 0 }, time) {
  const glide = drag === 0 ? time : -Math.expm1(-drag * time) / drag;
  const drop = drag === 0 ? (time * time) / 2 : (time - glide) / drag;
  return {
    x: from.x + velocity.x * glide,
    y: from.y + velocity.y * glide,
    z: from.z + velocity.z * glide - gravity * drop,
  };
}

/** Matches an object that has these fields, with numbers to some decimal places. */
export const near = (fields, digits = 6) =>
  expect.objectContaining(
    Object.fromEntries(
      Object.entries(fields).map(([key, value]) => [
        key,
        typeof value === 'number' ? expect.closeTo(value, digits) : value,
      ]),
    ),
  );
