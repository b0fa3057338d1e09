// Geometry from first principles, sharing no code or method with the engine.
import fc from 'fast-check';

const TURN = 2 * Math.PI;

/** Checks a property on seeded streams of well-spread numbers. Crowds are too large to shrink usefully. */
export function forSeeds(numRuns, property) {
  const seeds = fc.noShrink(fc.noBias(fc.integer({ min: 1, max: 2 ** 31 - 2 })));
  fc.assert(
    fc.property(seeds, (seed) => void property(dice(seed))),
    { seed: 2, numRuns },
  );
}

function dice(seed) {
  let state = seed;
  const between = (low, high) => {
    state = (state * 48271) % (2 ** 31 - 1);
    return low + ((high - low) * state) / (2 ** 31 - 1);
  };
  return {
    between,
    within: (size) => between(-size, size),
    /** As likely in each order of magnitude. */
    magnitude: (low, high) => low * (high / low) ** between(0, 1),
    pick: (items) => items[Math.floor(between(0, items.length))],
    chance: (share) => between(0, 1) < share,
    direction() {
      const angle = between(0, TURN);
      return { x: Math.cos(angle), y: Math.sin(angle) };
    },
  };
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Where a shot is at an age, and a bound on its speed during its first `seconds`. */
export function courseOf(path, { x, y, z, direction, velocity }, seconds) {
  if (velocity) {
    return {
      at: (t) => ({ x: x + velocity.x * t, y: y + velocity.y * t, z: z + velocity.z * t }),
      topSpeed: Math.hypot(velocity.x, velocity.y, velocity.z),
    };
  }
  const place = (forward, side) => ({
    x: x + direction.x * forward - direction.y * side,
    y: y + direction.y * forward + direction.x * side,
    z,
  });
  if (path.type === 'circle') {
    const rate = (path.degreesPerSecond / 360) * TURN;
    const radius = (t) => path.orbitRadius + path.expansion * t;
    return {
      at: (t) => place(radius(t) * Math.cos(rate * t), radius(t) * Math.sin(rate * t)),
      topSpeed: Math.abs(rate) * radius(seconds) + path.expansion,
    };
  }
  const { speed, acceleration = 0, amplitude = 0, frequency = 0 } = path;
  return {
    at: (t) => place(speed * t + (acceleration * t * t) / 2, amplitude * Math.sin(TURN * frequency * t)),
    topSpeed: speed + acceleration * seconds + Math.abs(amplitude) * TURN * frequency,
  };
}

/** On the ground, from a point to an actor's edge, `seconds` into its walk. Below 0 inside it. */
export function groundGap(point, { x, y, vx = 0, vy = 0, radius, box }, seconds = 0) {
  const dx = Math.abs(point.x - x - vx * seconds);
  const dy = Math.abs(point.y - y - vy * seconds);
  if (!box) return Math.sqrt(dx * dx + dy * dy) - radius;
  const [outX, outY] = [dx - box.width / 2, dy - box.depth / 2];
  return outX > 0 && outY > 0 ? Math.sqrt(outX * outX + outY * outY) : Math.max(outX, outY);
}

export const heightGap = (point, { z, height }) => Math.max(z - point.z, point.z - z - height);

export const actorGap = (point, actor, seconds) =>
  Math.max(groundGap(point, actor, seconds), heightGap(point, actor));

export function wallGap(point, { x1, y1, x2, y2, height = Infinity }) {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const along = Math.min(1, Math.max(0, ((point.x - x1) * dx + (point.y - y1) * dy) / (dx * dx + dy * dy)));
  const [x, y] = [point.x - x1 - along * dx, point.y - y1 - along * dy];
  return Math.max(Math.sqrt(x * x + y * y), point.z - height);
}

/** The first time at which a gap is below −`depth`, by steps too short to skip a dip twice as deep. */
export function firstOverlap(gapAt, from, to, topSpeed, depth) {
  for (let t = from; t < to; ) {
    const gap = gapAt(t);
    if (gap < -depth) return t;
    t += (gap + 2 * depth) / topSpeed;
  }
  return Infinity;
}
