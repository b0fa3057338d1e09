import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { ballistic, dice, flown, near, raised, seeds } from './tools.ts';

/** Bilinear between samples, and level beyond the edge. */
function heightOf({ heights, spacing }, { x, y }) {
  const blend = (list, at, read) => {
    const place = Math.min(Math.max(at / spacing, 0), list.length - 1);
    const share = place % 1;
    return read(list[Math.floor(place)]) * (1 - share) + read(list[Math.ceil(place)]) * share;
  };
  return blend(heights, y, (row) => blend(row, x, Number));
}

function hills(seed) {
  const { between, pick } = dice(seed);
  const relief = pick(2, 30);
  const heights = Array.from({ length: pick(1, 12) }, () =>
    Array.from({ length: 12 }, () => between(-relief, relief)),
  );
  return { heights, spacing: pick(1, 10) };
}

test('a shot lands where its curve first meets the ground, at any speed', () => {
  for (const seed of seeds(150)) {
    const { between, pick } = dice(-seed);
    const terrain = hills(seed);
    const forces = { gravity: 100, drag: pick(0, 0.5) };
    const { combat, shoot, seen } = arena(
      { projectiles: { rock: { path: ballistic(forces) } } },
      { tickRate: pick(...RATES) },
    );
    combat.setTerrain(terrain);
    const from = { x: between(0, 11) * terrain.spacing, y: between(0, 11) * terrain.spacing };
    from.z = heightOf(terrain, from) + between(0.01, 5);
    const speed = pick(5, 60, 3000, 999_999);
    const velocity = raised(speed, between(-60, speed > 100 ? 0 : 90), pick(0, 90, between(0, 360)));
    shoot('rock', { ...from, velocity });
    while (combat.projectileCount > 0) combat.step();
    const [end] = seen('despawn');
    expect(end, `seed ${seed}`).toEqual(near({ reason: 'landed', z: heightOf(terrain, end) }));
    expect(end, `seed ${seed}`).toEqual(near(flown(from, velocity, forces, end.time), 3));
    const way = Array.from({ length: 200 }, (_, i) => flown(from, velocity, forces, (end.time * i) / 200));
    expect(
      way.filter((point) => point.z < heightOf(terrain, point) - 1e-4),
      `seed ${seed}`,
    ).toEqual([]);
  }
});

test('no bouncing or stuck shot is ever under the ground', () => {
  for (const seed of seeds(40)) {
    const { between, pick } = dice(-seed);
    const terrain = hills(seed);
    const bounce = { count: 15, elasticity: pick(0, 0.5, 1) };
    const { combat, shoot, seen } = arena(
      { projectiles: { ball: { path: ballistic({ gravity: 100 }), bounce, sticks: true } } },
      { tickRate: 30 },
    );
    combat.setTerrain(terrain);
    const shots = Array.from({ length: 6 }, () =>
      shoot('ball', {
        x: 5 * terrain.spacing,
        y: 5 * terrain.spacing,
        velocity: raised(pick(0, 20, 500, 999_999), between(-90, 90), pick(0, 45, between(0, 360))),
      }),
    );
    const places = [];
    while (combat.time < 2) {
      combat.step();
      places.push(...shots.map((shot) => combat.getProjectile(shot)));
    }
    expect(
      [...places, ...seen('bounce')].filter((place) => place.z < heightOf(terrain, place) - 1e-6),
      `seed ${seed}`,
    ).toEqual([]);
  }
});

test('a cliff stops a level shot as a wall', () => {
  const { combat, shoot, run, seen } = arena({
    projectiles: { dart: { path: { type: 'direction', speed: 100 } } },
  });
  combat.setTerrain({ heights: [0, 0, 10], spacing: 10 });
  shoot('dart', { z: 5 });
  run(1);
  expect(seen('despawn')).toEqual([near({ reason: 'wall', x: 15 })]);
});

describe('a crater', () => {
  function field(terrain) {
    const fight = arena({
      projectiles: {
        shell: { path: ballistic(), onDespawn: [{ skill: 'dig' }] },
        arrow: { path: ballistic(), sticks: true },
      },
      skills: { dig: { effects: [{ type: 'crater', radius: 5 }] } },
    });
    fight.combat.setTerrain({ heights: Array(41).fill(10), spacing: 1, ...terrain });
    const drop = (name, x, y = 0) => {
      const shot = fight.shoot(name, { x, y, z: 11, velocity: { x: 0, y: 0 } });
      fight.run(2);
      return shot;
    };
    return { ...fight, drop };
  }

  test('lowers a profile for good, down to the bedrock', () => {
    const { combat, drop } = field({ bedrock: 2 });
    const profile = () => [15, 17, 20, 24, 26].map((x) => Math.round(combat.groundHeight(x, 77) * 1e6) / 1e6);
    drop('shell', 20);
    expect(profile()).toEqual([10, 6, 5, 7, 10]);
    drop('shell', 20);
    expect(combat.groundHeight(20)).toBe(2);
  });

  test('is round in a grid', () => {
    const { combat, drop } = field({ heights: Array(41 * 41).fill(10), width: 41 });
    drop('shell', 20, 20);
    expect(
      [
        [20, 23],
        [17, 20],
        [24, 24],
      ].map(([x, y]) => combat.groundHeight(x, y)),
    ).toEqual([6, 6, 10].map((z) => expect.closeTo(z, 6)));
  });

  test('settles a turret and drops an arrow, but leaves a flier, and only tells a driven actor', () => {
    const { combat, hero, drop, seen } = field();
    const turret = combat.addActor({ x: 23, y: 0, box: { width: 2, depth: 2 }, team: 'player' });
    const [flier, driven] = [hero({ x: 23, z: 12 }), hero({ x: 24, driven: true })];
    const arrow = drop('arrow', 17);
    drop('shell', 20);
    expect([turret, flier, driven].map((actor) => combat.getActor(actor))).toEqual([
      near({ z: 6 }),
      near({ z: 12 }),
      near({ z: 10 }),
    ]);
    expect(seen('displace')).toEqual([
      near({ target: turret, kind: 'settle', dz: -4 }),
      near({ target: driven, dz: -3 }),
    ]);
    expect(combat.getProjectile(arrow)).toEqual(near({ state: 'stuck', z: 6 }));
  });

  test('is kept by a terrain that is read and set again', () => {
    const { combat, drop } = field();
    drop('shell', 20);
    combat.setTerrain(combat.getTerrain());
    expect(combat.groundHeight(20)).toBeCloseTo(5, 6);
  });
});

test('ground that rises buries no shot, flying or stuck', () => {
  const { combat, shoot, run } = arena({ projectiles: { arrow: { path: ballistic(), sticks: true } } });
  const stuck = shoot('arrow', { z: 5 });
  run(2);
  const shots = [stuck, shoot('arrow', { z: 5 }), shoot('arrow', { direction: raised(1, 80) })];
  combat.setTerrain({ heights: [30], spacing: 1 });
  combat.step();
  expect(shots.map((shot) => combat.getProjectile(shot).z).filter((z) => z < 30)).toEqual([]);
});

test('an actor follows the ground as it walks, and an arcing shot is led to meet it there', () => {
  for (const vx of [-3, 3]) {
    const { combat, hero, enemy, run, seen } = arena({
      projectiles: { rock: { path: ballistic() } },
      skills: { hurl: { effects: [{ type: 'fire', projectile: 'rock', lobber: true }] } },
    });
    combat.setTerrain({ heights: [0, 20], spacing: 100 });
    const target = enemy(20, 0, { radius: 0.02, vx });
    combat.cast(hero(), 'hurl', { target });
    run(4);
    expect(combat.getActor(target)).toEqual(near({ x: 20 + 4 * vx, z: 4 + 0.8 * vx }));
    expect(seen('hit'), `at ${vx}`).toHaveLength(1);
  }
});

test.each([
  [true, 15],
  [false, 20],
])('with airburst %s, a crater whose shot ran out on the ground leaves it at %d', (airburst, height) => {
  const { combat, shoot, run } = arena({
    projectiles: {
      mine: { path: { type: 'direction', speed: 10 }, lifetime: 1, onDespawn: [{ skill: 'dig' }] },
    },
    skills: { dig: { effects: [{ type: 'crater', radius: 5, airburst }] } },
  });
  combat.setTerrain({ heights: Array(21).fill(20), spacing: 1 });
  shoot('mine', { z: 20 });
  run(2);
  expect(combat.getTerrain().heights[10]).toBeCloseTo(height);
});
