import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { blast, bolt, column, fire, skill, trigger } from './data.ts';

test('actorsInRadius and nearestEnemy agree with a scan of every actor', () => {
  const coordinate = fc.integer({ min: -300, max: 300 });
  const circle = { x: coordinate, y: coordinate, radius: fc.constantFrom(0, 5, 40, 250) };
  const actor = fc.record({ ...circle, team: fc.constantFrom('a', 'b'), targetable: fc.boolean() });
  const property = fc.property(
    fc.array(actor, { maxLength: 40 }),
    fc.record(circle),
    (actors, { x, y, radius }) => {
      const { combat } = arena();
      const all = actors.map((fields) => ({
        ...fields,
        handle: combat.addActor(fields),
        gap: Math.max(0, Math.hypot(fields.x - x, fields.y - y) - fields.radius),
      }));
      const near = all.filter(({ gap }) => gap <= radius);
      const foes = near.filter(({ team }) => team === 'b');
      expect(new Set(combat.actorsInRadius({ x, y, radius }))).toEqual(new Set(column(near, 'handle')));
      expect(new Set(combat.actorsInRadius({ x, y, radius, team: 'a' }))).toEqual(
        new Set(column(foes, 'handle')),
      );
      const nearest = combat.nearestEnemy({ x, y, team: 'a', range: radius });
      expect(all.find(({ handle }) => handle === nearest)?.gap ?? Infinity).toBe(
        Math.min(...foes.filter(({ targetable }) => targetable).map(({ gap }) => gap)),
      );
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a ray stops at the first actor or wall that counts', () => {
  const { combat, hero, enemy } = arena();
  const [self, foe] = [hero({ radius: 5 }), enemy(50, 0, { radius: 10 })];
  enemy(20, 0, { radius: 5, intangible: true });
  const wall = combat.addWall({ x1: 80, y1: -5, x2: 80, y2: 5 });
  const ray = (fields) => combat.raycast({ from: { x: 0, y: 0 }, to: { x: 100, y: 0 }, ...fields });
  expect(ray({})).toMatchObject({ actor: self, distance: 0 });
  expect(ray({ except: self })).toMatchObject({ actor: foe, wall: undefined, x: expect.closeTo(40) });
  expect(ray({ team: 'player', radius: 3 })).toMatchObject({ actor: foe, distance: expect.closeTo(37) });
  expect(ray({ actors: false })).toMatchObject({ actor: undefined, wall, distance: expect.closeTo(80) });
  expect(ray({ team: 'player', to: { x: 39, y: 0 } })).toBeUndefined();
});

describe('clear', () => {
  test.each([
    [undefined, []],
    ['enemy', ['player']],
    ['nobody', ['player', 'enemy']],
  ])('of team %s leaves the work of %j, and sets nothing off', (team, teams) => {
    const lasting = { duration: 5, interval: 1, effects: [] };
    const { combat, hero, run, seen } = arena(
      {
        projectiles: { bolt: bolt({ lifetime: 9, onDespawn: [{ skill: 'pop', when: ['removed'] }] }) },
        skills: {
          all: skill(
            fire('bolt', { count: 2, pattern: { type: 'burst', interval: 0.5 } }),
            { type: 'ground_zone', radius: 1, ...lasting },
            { type: 'beam', length: 1, ...lasting },
          ),
          slow: { windup: 0.5, effects: [blast(1)] },
          pop: skill(blast(2)),
          idle: skill(),
        },
        modifiers: { item: trigger('hurt', 'idle') },
      },
      { procBudget: 1 },
    );
    for (const [i, side] of ['player', 'enemy'].entries()) {
      const actor = hero({ team: side, y: 100 * i });
      combat.cast(actor, 'all');
      combat.cast(actor, 'slow');
      combat.addModifier(actor, 'item');
      combat.damage(actor, 1);
      combat.damage(actor, 1);
    }
    combat.clear({ team });
    run(1);
    expect([column(combat.zones(), 'team'), column(combat.beams(), 'team')]).toEqual([teams, teams]);
    expect(combat.projectileCount).toBe(2 * teams.length);
    expect(column(seen('blast'), 'radius')).toEqual(teams.map(() => 1));
    // The budget let the very first proc through before the call.
    expect(seen('cast').filter((event) => event.skill === 'idle')).toHaveLength(
      Math.max(1, 2 * teams.length),
    );
  });
});
