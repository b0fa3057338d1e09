import { solveArc } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { ballistic, dice, distance, elevation, flown, length, near, ORIGIN, seeds } from './tools.ts';

const solve = (to, fields) =>
  solveArc({ from: ORIGIN, to: { ...ORIGIN, ...to }, speed: 20, gravity: 10, ...fields });
const angles = (arcs) => arcs.map(({ velocity, time }) => ({ degrees: elevation(velocity), time }));
const arc = (degrees, time) => near({ degrees, time }, 3);

describe('speed 20 and gravity 10', () => {
  test.each([
    [{ x: 20 }, [arc(15, 1.0353), arc(75, 3.8637)]],
    [{ x: 40 }, [arc(45, 2 * Math.SQRT2)]],
    [{ x: 24, y: -32 }, [arc(45, 2 * Math.SQRT2)]],
    [{ x: 40.000001 }, []],
    [{ x: 41 }, []],
    [{ x: 20, z: 10 }, [arc(45, Math.SQRT2), arc(71.565, 3.1623)]],
    [{ z: 15 }, [arc(90, 1), arc(90, 3)]],
    [{ z: 20 }, [arc(90, 2)]],
    [{ z: 21 }, []],
    [{ z: -25 }, [arc(-90, 1), arc(90, 5)]],
  ])('to %j', (to, expected) => expect(angles(solve(to))).toEqual(expected));
});

test('with no gravity it leads a straight shot', () => {
  const meetings = (x, targetVelocity) =>
    solve({ x }, { speed: 10, gravity: 0, targetVelocity }).map(({ velocity, time }) =>
      flown(ORIGIN, velocity, { gravity: 0 }, time),
    );
  expect(meetings(100, { x: -10, y: 0 })).toEqual([near({ x: 50, y: 0 })]);
  expect(meetings(80, { x: 0, y: 6 })).toEqual([near({ x: 80, y: 60 })]);
  expect(meetings(100, { x: 10, y: 0 })).toEqual([]);
});

test('drag alone limits reach to speed / drag', () => {
  expect(solve({ x: 63.212 }, { gravity: 0, drag: 0.2 })).toEqual([near({ time: 5 }, 4)]);
  expect(solve({ x: 100.01 }, { gravity: 0, drag: 0.2 })).toEqual([]);
});

test.each([{}, { gravity: 0 }, { drag: 50 }, { speed: 0 }])(
  'zero distance is met at once, given %j',
  (fields) => {
    const arcs = solve({}, fields);
    expect(arcs[0].time).toBe(0);
    for (const { velocity } of arcs) expect(length(velocity)).toBeCloseTo(fields.speed ?? 20, 9);
  },
);

function problem(seed) {
  const { between, pick } = dice(seed);
  const unit = pick(0.01, 1, 100);
  const vector = (size, height) => ({
    x: unit * between(-size, size),
    y: unit * between(-size, size),
    z: unit * between(-height, height),
  });
  return {
    from: vector(5, 5),
    to: vector(pick(3, 30), 15),
    speed: unit * between(5, 45),
    gravity: unit * pick(0, 1, 10, 10, 30),
    drag: pick(0, 0, 0.01, 0.2, 1, 5),
    targetVelocity: pick(ORIGIN, vector(8, 0), vector(40, 20)),
  };
}

const targetAt = ({ to, targetVelocity }, time) => flown(to, targetVelocity, { gravity: 0 }, time);

/** Scans flight times for those at which the launch speed that is needed crosses the one that is given. */
function crossings(asked) {
  const isReached = (time) => {
    const dropped = flown(asked.from, ORIGIN, asked, time);
    const reach = flown(ORIGIN, { ...ORIGIN, x: asked.speed }, asked, time).x;
    return distance(dropped, targetAt(asked, time)) <= reach;
  };
  const found = [];
  for (let time = 1e-3, before = false; time < 1e3; time *= 1.01) {
    if (isReached(time) === before) continue;
    before = !before;
    found.push(time);
  }
  return found;
}

test('it finds every arc that a scan of flight times finds, and each one meets the target', () => {
  const counts = new Set();
  for (const seed of seeds(400)) {
    const asked = problem(seed);
    const arcs = solveArc(asked);
    const times = arcs.map(({ time }) => time);
    counts.add(arcs.length);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    const missed = crossings(asked).filter(
      (after) => !times.some((time) => time <= after && time >= after / 1.0101),
    );
    expect(missed, `seed ${seed}`).toEqual([]);
    for (const { velocity, time } of arcs) {
      const target = targetAt(asked, time);
      expect(length(velocity) / asked.speed).toBeCloseTo(1, 12);
      expect(
        distance(flown(asked.from, velocity, asked, time), target) / distance(asked.from, target),
        `seed ${seed}`,
      ).toBeLessThan(1e-6);
    }
  }
  expect([...counts]).toEqual(expect.arrayContaining([0, 1, 2]));
});

test.each(RATES)('at %i Hz an arcing shot passes within 1e-6 of its range from its target', (tickRate) => {
  for (const seed of seeds(60)) {
    const { between, pick } = dice(seed);
    const path = ballistic({ speed: 40, gravity: 20, drag: pick(0, 0, 0.1, 0.6) });
    const { combat, hero, enemy, run, seen } = arena(
      {
        projectiles: { rock: { path } },
        skills: {
          hurl: { effects: [{ type: 'fire', projectile: 'rock', arcing: true, lobber: pick(false, true) }] },
        },
      },
      { tickRate },
    );
    const place = { x: between(5, 18), y: between(-10, 10), z: between(1, 6) };
    const motion = pick({}, { vx: between(-3, 3), vy: between(-3, 3) });
    // A cylinder that fits inside the allowed error.
    const radius = 0.5e-6 * length(place);
    const target = enemy(place.x, place.y, { z: place.z, radius, height: radius, ...motion });
    expect(combat.cast(hero({ z: 2 }), 'hurl', { target })).toEqual({ ok: true });
    run(4.2);
    expect(seen('hit'), `seed ${seed}`).toHaveLength(1);
  }
});
