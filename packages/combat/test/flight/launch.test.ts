import { expect, test } from 'vitest';
import { about, bearing, range } from './range.ts';

function gunner(fire = {}, { shot, skill, caster } = {}) {
  const skills = { gun: { ...skill, effects: [{ type: 'fire', projectile: 'shot', ...fire }] } };
  const scene = range(shot, { content: { skills } });
  const { combat, seen } = scene;
  const actor = scene.hero({ radius: 12, ...caster });
  return {
    ...scene,
    actor,
    /** Casts, runs a tick, and returns the shots. */
    fire(aim) {
      combat.cast(actor, 'gun', aim);
      combat.step();
      return seen('spawn').map(({ projectile }) => combat.getProjectile(projectile));
    },
  };
}

test("a skill's shot leaves from the caster's own position, and flies level", () => {
  const { fire, seen } = gunner({}, { caster: { x: 5, y: 6, z: 7 } });
  expect(fire({ at: { x: 35, y: 46, z: 500 } })).toMatchObject([about({ vx: 360, vy: 480, vz: 0, z: 7 })]);
  expect(seen('spawn')).toMatchObject([{ x: 5, y: 6, z: 7 }]);
});

test('a muzzle offset turns with the aim', () => {
  const { fire, seen } = gunner({ muzzle: { forward: 10, side: 2, up: 3 } });
  fire({ direction: { x: 0, y: 1 } });
  expect(seen('spawn')).toMatchObject([about({ x: -2, y: 10, z: 3 })]);
});

test('a muzzle does not reach through a wall', () => {
  const { fire, wallAt, seen } = gunner({ muzzle: { forward: 30 } });
  wallAt(20);
  fire();
  expect(seen('despawn')).toMatchObject([about({ reason: 'wall', x: 20 })]);
});

test.each([
  [1, [0]],
  [2, [-5, 5]],
  [5, [-20, -10, 0, 10, 20]],
])('%d shots leave in a fan, 10° apart', (count, bearings) => {
  expect(gunner({ count }).fire().map(bearing)).toEqual(
    bearings.map((degrees) => expect.closeTo(degrees, 9)),
  );
});

test('a pattern replaces the fan', () => {
  const shots = gunner({ count: 3, pattern: { type: 'ring' } }).fire();
  expect(shots.map(bearing)).toEqual([0, 120, -120].map((degrees) => expect.closeTo(degrees, 9)));
});

test("aimed at the caster's own position, a shot flies along its facing", () => {
  const { fire } = gunner({}, { caster: { x: 3, y: 4, facing: { x: 0, y: -2 } } });
  expect(fire({ at: { x: 3, y: 4 } })).toMatchObject([about({ x: 3, y: -6, vx: 0, vy: -600 })]);
});

test.each([
  { type: 'direction', speed: 100 },
  { type: 'sine', speed: 100, amplitude: 5, frequency: 2 },
  { type: 'circle', orbitRadius: 10, degreesPerSecond: 90 },
  { type: 'homing', speed: 100 },
  { type: 'boomerang', speed: 100, range: 50 },
  { type: 'arc_mortar' },
])('a $type shot with no way to go has only finite fields', (path) => {
  const { fire, shoot, actor } = gunner({}, { shot: { path } });
  const here = { x: 0, y: 0 };
  for (const aim of ['at', 'direction', 'velocity']) shoot('shot', { owner: actor, [aim]: here });
  const shots = fire({ at: here });
  expect(shots).toHaveLength(4);
  const numbers = shots.flatMap(Object.values).filter((value) => typeof value === 'number');
  expect(numbers.filter((value) => !Number.isFinite(value))).toEqual([]);
});

test('automatic targeting skips actors at a height that the shot cannot touch', () => {
  const { fire, enemy, run, victims } = gunner(
    {},
    { shot: { radius: 4 }, skill: { target: { range: 500 } }, caster: { z: 100 } },
  );
  enemy(50, 0, { radius: 16 });
  enemy(-50, 0, { radius: 16, z: 104.01 });
  const reachable = enemy(0, 300, { radius: 16, z: 104 });
  fire();
  run(1);
  expect(victims()).toEqual([reachable]);
});
