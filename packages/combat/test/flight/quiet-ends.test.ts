import fc from 'fast-check';
import { expect, test } from 'vitest';
import { about, damage, range } from './range.ts';

test('of five shots that land in one tick, those after the kill fly on', () => {
  const { combat, enemy, shoot, seen, order } = range({ onHit: damage(4) });
  enemy(9, 0, { health: 10 });
  for (let x = 0; x < 5; x++) shoot('shot', { x });
  combat.step();
  const wound = ['hit', 'damage', 'despawn'];
  expect(order().slice(5)).toEqual([...wound, ...wound, 'hit', 'damage', 'kill', 'despawn']);
  expect(seen('hit').map(({ time }) => time)).toEqual([5, 6, 7].map((gap) => expect.closeTo(gap / 600, 12)));
  expect(combat.projectileCount).toBe(2);
});

test('the first wound makes its victim invulnerable to the next in the same tick', () => {
  const { combat, enemy, shoot } = range({ onHit: damage(4) });
  const victim = enemy(9, 0, { health: 100, invulnerableAfterHit: 1 });
  for (let x = 0; x < 3; x++) shoot('shot', { x });
  combat.step();
  expect(combat.getActor(victim).health).toBe(96);
});

test('the room that expiries leave serves a cast later in the same tick', () => {
  const content = {
    projectiles: {
      bomb: { path: { type: 'direction', speed: 0 }, lifetime: 0.01, onDespawn: [{ skill: 'burst' }] },
    },
    skills: {
      burst: { effects: [{ type: 'fire', projectile: 'shot', count: 4, pattern: { type: 'ring' } }] },
    },
  };
  const { combat, shoot, seen } = range({ lifetime: 0.008 }, { content, maxProjectiles: 4 });
  for (const name of ['shot', 'shot', 'shot', 'bomb']) shoot(name);
  combat.step();
  expect([combat.projectileCount, seen('overflow')]).toEqual([4, []]);
});

test('a flask that expires at a wall, as an orb behind one does, still splashes', () => {
  const path = { type: 'circle', orbitRadius: 80, degreesPerSecond: 90 };
  const { combat, enemy, shoot, wallAt } = range({
    path,
    onHit: [{ type: 'splash', radius: 30, effects: damage(4) }],
  });
  const victim = enemy(30, 10, { health: 100 });
  wallAt(40);
  shoot('shot');
  combat.step();
  expect(combat.getActor(victim).health).toBe(96);
});

test('a shot on a curve keeps to it in the row of a straight one that ended quietly', () => {
  const content = {
    projectiles: { orb: { path: { type: 'circle', orbitRadius: 80, degreesPerSecond: 90 } } },
  };
  const { combat, shoot, run } = range({ lifetime: 0.01 }, { content });
  const { entity } = combat.getProjectile(shoot('shot'));
  combat.step();
  const orb = shoot('orb');
  expect(combat.getProjectile(orb)).toMatchObject({ entity, x: 80, y: 0 });
  run(0.5);
  expect(combat.getProjectile(orb)).toMatchObject(about({ x: 80 * Math.SQRT1_2, y: 80 * Math.SQRT1_2 }));
});

/** A despawn skill that never goes off changes nothing, but sends each of a projectile's shots the long way. */
const IDLE_SKILL = { onDespawn: [{ skill: 'nothing', when: ['collected'] }] };

test('shots that end in runs do just what they do one at a time', () => {
  const content = {
    skills: { nothing: { effects: [{ type: 'heal', amount: 1 }] } },
    modifiers: {
      might: { stats: [{ stat: 'damage', increase: 0.5 }] },
      luck: { stats: [{ stat: 'critChance', add: 0.5 }] },
      thirst: { stats: [{ stat: 'lifeSteal', add: 0.5 }] },
      plate: { stats: [{ stat: 'armor', add: 1 }] },
    },
  };
  const place = fc.record({ x: fc.integer({ min: -60, max: 60 }), y: fc.integer({ min: -60, max: 60 }) });
  const fight = fc.record({
    item: fc.constantFrom(undefined, 'might', 'luck', 'thirst'),
    amount: fc.constantFrom(0, 1, 4),
    victims: fc.array(
      fc.record({
        place,
        health: fc.constantFrom(4, 8, 12, 1000),
        invulnerableAfterHit: fc.constantFrom(0, 0, 0.02),
        hasPlate: fc.boolean(),
      }),
      { minLength: 3, maxLength: 8 },
    ),
    wall: fc.option(fc.integer({ min: -60, max: 60 }), { freq: 2 }),
    shots: fc.array(fc.tuple(place, place), { minLength: 40, maxLength: 80 }),
  });
  let hits = 0;
  function play({ item, amount, victims, wall, shots }, fields) {
    const scene = range({ onHit: damage(amount), lifetime: 0.1, ...fields }, { content });
    const { combat } = scene;
    const owner = scene.hero({ health: 50, maxHealth: 100 });
    if (wall !== null) scene.wallAt(wall);
    if (item) combat.addModifier(owner, item);
    for (const { place, hasPlate, ...rest } of victims) {
      const victim = scene.enemy(place.x, place.y, { radius: 15, ...rest });
      if (hasPlate) combat.addModifier(victim, 'plate');
    }
    for (const [i, [from, at]] of shots.entries()) {
      scene.shoot('shot', { ...from, at, owner });
      if (i % 10 === 9) combat.step();
    }
    scene.run(0.2);
    hits += scene.seen('hit').length;
    return [scene.order(), ['hit', 'damage', 'heal', 'kill', 'despawn'].map(scene.seen), combat.actors()];
  }
  const property = fc.property(fight, (one) => {
    expect(play(one, {})).toEqual(play(one, IDLE_SKILL));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(hits).toBeGreaterThan(1000);
});
