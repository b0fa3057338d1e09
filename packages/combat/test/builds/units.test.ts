import { describe, expect, test } from 'vitest';
import { arena } from '../arena.ts';

describe("a projectile's `damage`", () => {
  const thrown = (speed) => ({ type: 'ballistic', speed, gravity: 0 });
  const velocity = { x: 300, y: 0, z: 0 };

  test.each([
    ['is whole at the speed of its path', { path: thrown(600) }, {}, 10],
    ['is the same in other units', { path: thrown(6) }, {}, 10],
    ['is half at half the speed', { path: thrown(600) }, { velocity }, 5],
    [
      'follows a speed that grows with level',
      { path: thrown({ base: 600, perLevel: 100 }) },
      { level: 3 },
      10,
    ],
    ['is measured against perSpeed', { path: thrown(60), perSpeed: 20 }, {}, 30],
    ['is not scaled for a path with no speed', { path: thrown(undefined) }, { velocity }, 10],
    ['is not scaled for a path whose speed is 0', { path: thrown(0) }, { velocity }, 10],
    ['is not scaled on another path', { path: { type: 'direction', speed: 600 } }, { velocity }, 10],
    ['is scaled on any path by perSpeed', { path: { type: 'direction', speed: 600 }, perSpeed: 200 }, {}, 30],
  ])('%s', (_, fields, launch, amount) => {
    const world = arena({ projectiles: { shot: { damage: 10, ...fields } } });
    world.enemy(5, 0, { radius: 1 });
    world.shoot('shot', { z: 1, ...launch });
    world.run(1);
    expect(world.seen('damage').map((event) => event.amount)).toEqual([amount]);
  });
});

describe('a scatter radius that is left out', () => {
  /** How far each of 200 shells lands from a point `distance` away. */
  function misses(distance, pattern, skill = 'mortar') {
    const world = arena({
      projectiles: {
        shell: { path: { type: 'arc_mortar' } },
        carrier: { path: { type: 'arc_mortar' }, onDespawn: [{ skill: 'mortar' }] },
      },
      skills: {
        mortar: { effects: [{ type: 'fire', projectile: 'shell', pattern }] },
        cluster: {
          effects: [{ type: 'fire', projectile: 'carrier', pattern: { type: 'scatter', radius: 0 } }],
        },
      },
    });
    const hero = world.hero();
    for (let i = 0; i < 200; i++) world.combat.cast(hero, skill, { at: { x: distance, y: 0 } });
    world.run(2.1);
    const landings = world.seen('despawn').filter(({ name }) => name === 'shell');
    return landings.map(({ x, y }) => Math.hypot(x - distance, y));
  }

  test.each([
    [10, [], 3],
    [10, { type: 'scatter' }, 3],
    [10, { type: 'perpendicular' }, 3],
    [10, { type: 'scatter', minRadius: 5 }, 5],
    [10, { type: 'scatter', radius: 60 }, 60],
    [1000, [], 60],
  ])('at %d, with the pattern %j, is %d', (distance, pattern, radius) => {
    const furthest = Math.max(...misses(distance, pattern));
    expect(furthest).toBeLessThanOrEqual(radius + 1e-9);
    expect(furthest).toBeGreaterThan(0.9 * radius);
  });

  test('still spreads bomblets, which have no distance to go', () => {
    expect(Math.max(...misses(1000, [], 'cluster'))).toBeGreaterThan(54);
  });
});
