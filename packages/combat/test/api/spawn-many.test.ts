import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arena } from '../arena.ts';

const data = {
  projectiles: {
    bolt: { path: { type: 'direction', speed: 60 }, radius: { base: 1, perLevel: 1 }, damage: 5, pierce: 2 },
    wave: { path: { type: 'sine', speed: 60, amplitude: 3, frequency: 2 }, damage: 5 },
    seeker: { path: { type: 'homing', speed: 60 }, damage: 5 },
    arrow: { path: { type: 'ballistic', speed: 60, gravity: 100 }, damage: 5, sticks: true },
    shell: { path: { type: 'arc_mortar' } },
    orb: { path: { type: 'circle', orbitRadius: 20, degreesPerSecond: 90 } },
  },
  modifiers: { might: { stats: [{ stat: 'projectileSpeed', increase: 0.5 }] } },
};
const three = { count: 3, x: [0, 1, 2], y: [5, 6, 7], vx: [60, 0, -30], vy: [0, 60, 40], team: 'player' };

test('each shot starts at its own place, with its own velocity', () => {
  const { combat, seen } = arena(data);
  expect(
    combat.spawnMany('bolt', { ...three, x: Float32Array.of(0, 1, 2, 99), z: [0, 0, 4], level: 2 }),
  ).toBe(3);
  combat.step();
  expect(seen('spawn').map(({ projectile }) => combat.getProjectile(projectile))).toMatchObject(
    [
      [1, 5, 0],
      [1, 7, 0],
      [1.5, 7 + 2 / 3, 4],
    ].map(([x, y, z]) => ({
      x: expect.closeTo(x, 12),
      y: expect.closeTo(y, 12),
      z,
      radius: 2,
      team: 'player',
    })),
  );
});

test('it leaves the fight just as that many spawns would, up to the limit', () => {
  const number = fc.integer({ min: -40, max: 40 });
  const shot = fc.record({ x: number, y: number, z: fc.nat(9), vx: number, vy: number, vz: number });
  const options = fc.record({
    name: fc.constantFrom(...Object.keys(data.projectiles)),
    hasHeights: fc.boolean(),
    hasTerrain: fc.boolean(),
    isOwned: fc.boolean(),
  });
  const property = fc.property(
    fc.array(shot, { minLength: 1, maxLength: 200, size: 'max' }),
    options,
    (shots, how) => {
      const [many, single] = [true, false].map((inBulk) => {
        const { combat, hero, enemy, run, seen } = arena(data, { maxProjectiles: 150 });
        if (how.hasTerrain) combat.setTerrain({ heights: [0, 3, 1, 2], spacing: 30, x: -45 });
        const owner = hero();
        combat.addModifier(owner, 'might');
        enemy(20, 0, { radius: 10 });
        const side = how.isOwned ? { owner } : { team: 'player' };
        const column = (key) =>
          how.hasHeights || !key.endsWith('z') ? shots.map((each) => each[key]) : undefined;
        const [x, y, z, vx, vy, vz] = ['x', 'y', 'z', 'vx', 'vy', 'vz'].map(column);
        const spawn = (i) => ({
          ...side,
          x: x[i],
          y: y[i],
          z: z?.[i],
          velocity: { x: vx[i], y: vy[i], z: vz?.[i] },
        });
        const made = inBulk
          ? combat.spawnMany(how.name, { ...side, count: shots.length, x, y, z, vx, vy, vz })
          : shots.filter((_, i) => combat.spawn(how.name, spawn(i)) !== undefined).length;
        run(0.2);
        return [made, combat.hash(), seen('spawn'), seen('overflow')];
      });
      expect(many).toEqual(single);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  ['bolt', { vy: [0, 60, Number.NaN] }, 'vy[2] must be a number'],
  ['bolt', { x: [0, 1, '2'] }, 'x[2] must be a number'],
  ['bolt', { y: [5, 6] }, 'y must be an array of at least 3 numbers'],
  ['bolt', { z: 4 }, 'z must be an array of at least 3 numbers'],
  ['bolt', { vx: null }, 'vx must be an array'],
  ['bolt', { count: 1.5 }, 'count must be a whole number'],
  ['bolt', { count: 1e9 }, 'count must be a whole number'],
  ['bolt', { team: undefined }, 'give an "owner" or a "team"'],
  ['bolt', { speed: [1, 2, 3] }, 'unknown option "speed"'],
  ['arrow', { vx: [1, 1e9, 1] }, 'the speed of shot 1'],
])('a %s with %o is refused before any is made', (name, change, message) => {
  const { combat } = arena(data);
  const hash = combat.hash();
  expect(() => combat.spawnMany(name, { ...three, ...change })).toThrow(message);
  expect(combat.hash()).toBe(hash);
});

test('with a count of 0, or an owner that has gone, it makes none and changes nothing', () => {
  const { combat, hero } = arena(data);
  const owner = hero();
  combat.removeActor(owner);
  const hash = combat.hash();
  expect(combat.spawnMany('bolt', { ...three, team: 'strangers', count: 0 })).toBe(0);
  expect(combat.spawnMany('bolt', { ...three, team: undefined, owner })).toBe(0);
  expect(combat.hash()).toBe(hash);
});
