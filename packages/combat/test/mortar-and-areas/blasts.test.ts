import { describe, expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { about, damage, range } from '../flight/range.ts';

const blast = (fields) => ({
  effects: [{ type: 'aoe_finish', radius: 10, effects: damage(100), ...fields }],
});

/** The damage events of a blast at the origin, among actors with these fields. */
function detonate(fields, ...actors) {
  const { combat, hero, enemy, seen } = arena({ skills: { blast: blast(fields) } });
  const caster = hero({ y: -500 });
  for (const actor of actors) enemy(0, 0, actor);
  combat.cast(caster, 'blast', { at: { x: 0, y: 0 } });
  combat.step();
  return seen('damage');
}

test.each([
  [0, { x: 25, radius: 20 }, 50],
  [0, { x: 5, radius: 20 }, 100],
  [0.5, { x: 30, radius: 20 }, 50],
  [2, { x: 22, radius: 20 }, 120],
  [undefined, { x: 30, radius: 20 }, 100],
  [0, { x: 23, z: 4, radius: 20 }, 50],
  [0, { z: -12, height: 10, radius: 20 }, 80],
  [0, { x: 13, y: -9, box: { width: 20, depth: 10 } }, 50],
])('100 damage, radius 10 and edgeScale %s deal to %j: %d', (edgeScale, actor, amount) => {
  expect(detonate({ edgeScale }, actor)).toMatchObject([about({ amount })]);
});

test.each([
  { x: 30.001, radius: 20 },
  { z: 10.001, radius: 20 },
  { x: 28, z: 8, radius: 20 },
  { x: 18, y: 18, box: { width: 20, depth: 20 } },
  { radius: 20, intangible: true },
  { radius: 20, invulnerable: true },
])('a blast of radius 10 does no damage to %j', (actor) => {
  expect(detonate({}, actor)).toEqual([]);
});

test('each actor is affected once, whatever its size', () => {
  const crowd = Array.from({ length: 60 }, (_, i) => ({ x: i - 30, radius: i % 10 ? 25 : 50_000 }));
  const targets = detonate({}, ...crowd).map(({ target }) => target);
  expect(targets).toHaveLength(60);
  expect(new Set(targets).size).toBe(60);
});

test.each([
  [undefined, [1]],
  ['allies', [2]],
  ['all', [1, 2]],
])('the damage group %s', (hits, places) => {
  expect(detonate({ hits }, { x: 1 }, { x: 2, team: 'player' }).map(({ x }) => x)).toEqual(places);
});

describe('an exploding arrow', () => {
  test.each([
    ['expires untouched', {}, () => {}, []],
    ['expires having passed an intangible enemy', {}, ({ enemy }) => enemy(50, 0, { intangible: true }), []],
    ['expires untouched, as an airburst', { airburst: true }, () => {}, [300]],
    ['hits a wall', {}, ({ wallAt }) => wallAt(60), [60]],
    ['pierces one enemy and then expires', {}, ({ enemy }) => enemy(50), [300]],
    ['is spent', {}, ({ enemy }) => [enemy(50), enemy(70)], [70]],
  ])('%s', (_, fields, arrange, places) => {
    const scene = range(
      { pierce: 2, lifetime: 0.5, onDespawn: [{ skill: 'blast' }] },
      { content: { skills: { blast: blast(fields) } } },
    );
    arrange(scene);
    scene.shoot('shot');
    scene.run(1);
    expect(scene.seen('blast')).toMatchObject(places.map((x) => about({ x, radius: 10, skill: 'blast' })));
  });
});

test('a landing detonates with nobody near', () => {
  const { shoot, run, seen } = range(
    { path: { type: 'arc_mortar' }, onDespawn: [{ skill: 'blast' }] },
    { content: { skills: { blast: blast() } } },
  );
  shoot('shot', { at: { x: 300, y: 40 } });
  run(1);
  expect(seen('blast')).toMatchObject([{ x: 300, y: 40, tick: 60 }]);
});

describe('cast directly', () => {
  const zone = { effects: [{ type: 'ground_zone', radius: 10, duration: 1, interval: 1, effects: [] }] };

  test.each([
    ['blast', 'blast'],
    ['zone', 'zoneStart'],
  ])('a %s goes to the aim point, or on the caster if there is none', (skill, event) => {
    const { combat, hero, enemy, seen } = arena({ skills: { blast: blast(), zone } });
    const caster = hero({ x: 1, y: 2, z: 3 });
    combat.cast(caster, skill, { at: { x: 40, y: 50, z: 60 } });
    combat.cast(caster, skill, { target: enemy(70, 80) });
    combat.cast(caster, skill);
    combat.step();
    expect(seen(event)).toMatchObject([
      { x: 40, y: 50, z: 60 },
      { x: 70, y: 80, z: 0 },
      { x: 1, y: 2, z: 3 },
    ]);
  });

  test('damage goes to the target', () => {
    const { combat, hero, enemy, seen } = arena({
      skills: { smite: { target: { range: 100 }, effects: damage(7) } },
    });
    const source = hero();
    enemy(60);
    const target = enemy(-50);
    combat.cast(source, 'smite');
    combat.step();
    expect(seen('damage')).toMatchObject([{ source, target, amount: 7 }]);
  });
});
