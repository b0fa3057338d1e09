import { describe, expect, test } from 'vitest';
import { RATES } from '../arena.ts';
import { about, bearing, damage, range } from './range.ts';

describe.each(RATES)('at %d Hz', (tickRate) => {
  test('a fork makes two shots, 60° either side, that spare the victim', () => {
    const { combat, shoot, enemy, run, seen, victims } = range({ forks: 1 }, { tickRate });
    const victim = enemy(110, 0, { radius: 50 });
    shoot('shot');
    run(0.5);
    const forks = seen('spawn')
      .slice(1)
      .map(({ projectile }) => combat.getProjectile(projectile));
    expect(forks).toMatchObject([-1, 1].map((side) => about({ x: 180, y: side * 120 * Math.sqrt(3) })));
    expect(forks.map(bearing)).toEqual([expect.closeTo(-60), expect.closeTo(60)]);
    expect(victims()).toEqual([victim]);
  });

  test('a shot pierces, then forks, then chains, and then is spent', () => {
    const { shoot, enemy, run, seen, victims } = range(
      { pierce: 2, forks: 1, chains: 1, chainRange: 60, lifetime: 1 },
      { tickRate },
    );
    const route = [
      enemy(50, 0, { radius: 5 }),
      enemy(105, 0, { radius: 5 }),
      enemy(200, 100 * Math.sqrt(3), { radius: 5 }),
      enemy(160, 200, { radius: 5 }),
    ];
    enemy(130, 230, { radius: 5, z: 500 });
    shoot('shot');
    run(1);
    expect(victims()).toEqual(route);
    expect(seen('despawn').map(({ reason }) => reason)).toEqual(['spent', 'spent', 'expired']);
  });

  test('a chain goes to the nearest living enemy that it has not hit, while one is in range', () => {
    const { combat, shoot, enemy, run, seen, victims } = range(
      { chains: 5, chainRange: 5, onHit: damage(1) },
      { tickRate },
    );
    const route = [10, 14, 18].map((x) => enemy(x));
    combat.damage(enemy(12, 0, { health: 1 }), 1);
    enemy(23.01);
    shoot('shot');
    run(1);
    expect(victims()).toEqual(route);
    expect(seen('despawn')).toMatchObject([about({ reason: 'spent', x: 18, hits: 3 })]);
  });

  test('a chain turns to meet a moving enemy, and stops at its count', () => {
    const { shoot, enemy, run, victims } = range({ chains: 1 }, { tickRate });
    const route = [enemy(50, 0, { radius: 2 }), enemy(50, 200, { radius: 2, vx: 300 })];
    enemy(50, -900, { radius: 2 });
    shoot('shot');
    run(4);
    expect(victims()).toEqual(route);
  });
});

test('each generation of forks doubles the shots, and all share the first lifetime', () => {
  const { shoot, enemy, run, seen } = range({ forks: 2, lifetime: 1 });
  enemy(105, 0, { radius: 5 });
  for (const side of [-1, 1]) enemy(150, side * 50 * Math.sqrt(3), { radius: 5 });
  shoot('shot');
  run(1);
  const expired = seen('despawn').filter(({ reason }) => reason === 'expired');
  expect(expired).toMatchObject(Array(4).fill(about({ time: 1 })));
});

test('forks stay within maxProjectiles', () => {
  const { combat, shoot, enemy, run, seen } = range({ forks: 1 }, { maxProjectiles: 1 });
  enemy(50, 0, { radius: 5 });
  shoot('shot');
  run(0.5);
  expect(combat.projectileCount).toBe(1);
  expect(seen('overflow')).toMatchObject([{ refused: 1 }]);
});
