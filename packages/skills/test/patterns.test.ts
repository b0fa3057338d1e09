import { expect, test } from 'vitest';
import { near, smallWorld } from './small-world.ts';

/** The shots of one volley along +x. */
function volley(count, pattern) {
  const { skills, cast, shots } = smallWorld({
    effects: [{ type: 'fire', projectile: 'shot', count, pattern }],
  });
  cast({ at: { x: 100 } });
  const { Flight } = skills.projectiles.shots;
  return {
    degrees: shots().map(
      (shot) => (Math.atan2(Flight.headingY[shot], Flight.headingX[shot]) * 180) / Math.PI,
    ),
    origins: shots().map((shot) => ({
      x: Flight.originX[shot],
      y: Flight.originY[shot],
      z: Flight.originZ[shot],
    })),
  };
}

test.each([
  [{ type: 'fan' }, [-10, 0, 10]],
  [{ type: 'fan', arcDegrees: 90 }, [-45, 0, 45]],
  [{ type: 'ring' }, [0, 120, -120]],
  [{ type: 'spiral', stepDegrees: 25 }, [0, 25, 50]],
  [
    [{ type: 'ring' }, { type: 'fan' }],
    [-10, 120, -110],
  ],
])('%j turns three shots by %j', (pattern, degrees) => {
  expect(volley(3, pattern).degrees).toEqual(near(degrees));
});

test('perpendicular sets parallel shots side by side', () => {
  const { degrees, origins } = volley(3, { type: 'perpendicular', spacing: 4 });
  expect([...degrees, ...origins.map(({ y }) => y)]).toEqual(near([0, 0, 0, -4, 0, 4]));
});

test.each([
  [{ type: 'spread', degrees: 60 }],
  // From 100 away, a circle of radius 50 spans 30° to either side.
  [{ type: 'scatter', radius: 50 }],
])('%j strays by up to 30°', (pattern) => {
  const { degrees } = volley(10, pattern);
  expect(new Set(degrees).size).toBe(10);
  expect(Math.max(...degrees.map(Math.abs))).toBeLessThanOrEqual(30);
});

test('rain starts its shots above a disc round the aim point', () => {
  const { origins } = volley(10, { type: 'rain', radius: 20 });
  expect(origins.map(({ x, y, z }) => [Math.hypot(x - 100, y) <= 20, z])).toEqual(Array(10).fill([true, 40]));
});
