import { describe, expect, test } from 'vitest';
import { arena, EAST, RATES } from '../arena.ts';
import { apply, blast, bolt, column, damage, fire, round, trigger } from './data.ts';

const burst = fire('bolt', { count: 5, pattern: { type: 'burst', interval: 0.2 } });
const beam = { type: 'beam', length: 500, duration: 1, interval: 0.2, effects: [damage(1)] };

/** A hero at the origin with the skill `go`, and an enemy on the x axis. */
function duel(fields, x = 100, options = {}) {
  const scene = arena(
    {
      projectiles: { bolt: bolt() },
      skills: { go: fields, relay: { effects: [{ type: 'cast', skill: 'go' }] } },
      modifiers: {
        spite: trigger('hurt', 'go'),
        poison: { duration: 1, periodic: { interval: 0.5, effects: [damage(1)] } },
        sputter: { duration: 1, periodic: { interval: 0.5, effects: [fire('bolt')] } },
      },
    },
    options,
  );
  const hero = scene.hero({ radius: 10, health: 100 });
  const foe = scene.enemy(x, 0, { radius: 10, health: 100 });
  return { ...scene, hero, foe, go: (aim) => scene.combat.cast(hero, 'go', aim) };
}

describe('a direct effect', () => {
  const bite = { windup: 0.5, target: { range: 5 }, effects: [damage(10), apply('poison')] };

  test.each([
    [{ x: 25 }, 88],
    [{ x: 25.01 }, 100],
    [{ x: 900 }, 100],
    [{ intangible: true }, 100],
    [{ targetable: false }, 100],
    [{ team: 'player' }, 100],
    [{ team: 'bandits' }, 88],
  ])('after a windup, on a target that has changed by %j, leaves %i health', (change, health) => {
    const { combat, foe, go, run } = duel(bite, 22);
    go();
    run(0.25);
    combat.updateActor(foe, change);
    run(2);
    expect(combat.getActor(foe).health).toBe(health);
  });

  test('misses if it is the caster who has left', () => {
    const { combat, hero, go, run, seen } = duel(bite, 22);
    go();
    combat.updateActor(hero, { vx: -100 });
    run(1);
    expect(seen('damage')).toEqual([]);
  });

  test("touches the intangible only if it is an ally's", () => {
    const { combat, foe, enemy, go, run, seen } = duel({ effects: [damage(1)] });
    const friend = enemy(0, 50, { team: 'player', intangible: true });
    combat.updateActor(foe, { intangible: true });
    for (const target of [foe, friend]) go({ target });
    run(0.1);
    expect(column(seen('damage'), 'target')).toEqual([friend]);
  });

  test('of an ailment goes on when its holder turns intangible', () => {
    const { combat, foe, go, run } = duel({ effects: [apply('poison')] });
    go({ target: foe });
    combat.updateActor(foe, { intangible: true });
    run(1);
    expect(combat.getActor(foe).health).toBe(98);
  });

  test.each([
    [70, 1],
    [900, 0],
  ])('of a triggered skill of range 50, on an attacker at %i, lands %i times', (x, count) => {
    const { combat, hero, foe, run, seen } = duel({ target: { range: 50 }, effects: [damage(1)] }, x);
    combat.addModifier(hero, 'spite');
    combat.damage(hero, 1, { source: foe });
    run(0.1);
    expect(seen('damage').filter(({ target }) => target === foe)).toHaveLength(count);
  });
});

describe('a caster that changes team', () => {
  test.each([
    ['burst', { effects: [burst] }, 3],
    ['beam', { effects: [beam] }, 4],
    ['windup', { windup: 0.5, effects: [blast(200, damage(1))] }, 1],
  ])('turns its %s on its old side, and not on itself', (_, fields, hits) => {
    const { combat, hero, enemy, go, run, seen } = duel(fields, 50);
    const friend = enemy(100, 0, { radius: 10, team: 'player' });
    go({ direction: EAST });
    run(0.3);
    const before = seen('damage').length;
    combat.updateActor(hero, { team: 'enemy' });
    for (const { team } of [...combat.beams(), ...combat.windups()]) expect(team).toBe('enemy');
    run(2);
    expect(column(seen('damage').slice(before), 'target')).toEqual(Array(hits).fill(friend));
  });

  test('is not shot by its own buff', () => {
    const { combat, hero, run, seen } = duel({ effects: [] });
    combat.addModifier(hero, 'sputter', { source: hero });
    combat.updateActor(hero, { team: 'enemy' });
    run(2);
    expect([seen('spawn').length, seen('damage').length]).toEqual([2, 0]);
  });
});

describe.each(['plain', 'simd'])('a shot whose owner has changed team, on %s kernels', (kernels) => {
  test.each([
    [{ type: 'direction', speed: 600 }],
    [{ type: 'homing', speed: 600 }],
    [{ type: 'boomerang', speed: 600, range: 200 }],
  ])('spares it, and hits its new side: %j', (path) => {
    const { combat, hero, enemy, run, seen } = arena(
      {
        projectiles: { bolt: bolt({ path, pierce: 9, lifetime: 3 }) },
        skills: { go: { effects: [fire('bolt')] } },
      },
      { kernels },
    );
    const archer = enemy(0, 0, { radius: 20 });
    const victim = hero({ x: 100, radius: 10 });
    combat.cast(archer, 'go', { target: victim });
    combat.step();
    combat.updateActor(archer, { team: 'player' });
    run(3);
    expect(new Set(column(seen('hit'), 'target'))).toEqual(new Set([victim]));
  });
});

describe.each([true, false])('a target that jumps away with targetable %s', (targetable) => {
  const jump = { x: 0, y: 100, targetable };

  test('is followed by a burst only if so', () => {
    const { combat, foe, go, run } = duel({ effects: [burst] });
    go({ target: foe });
    run(0.39);
    combat.updateActor(foe, jump);
    run(2);
    // Two shots had hit, and a third had just left.
    expect(combat.getActor(foe).health).toBe(targetable ? 60 : 80);
  });

  test.each(['target', 'aim'])('is followed by a beam with that %s only if so', (by) => {
    const { combat, hero, foe, go, run } = duel({ effects: [beam] });
    if (by === 'aim') combat.updateActor(hero, { aim: { target: foe } });
    go(by === 'aim' ? {} : { target: foe });
    run(0.5);
    combat.updateActor(foe, jump);
    run(1);
    expect(combat.getActor(foe).health).toBe(targetable ? 95 : 98);
  });
});

test('a beam that loses its target stays where it last pointed', () => {
  const { combat, foe, go, run } = duel({ effects: [beam] });
  go({ target: foe });
  combat.updateActor(foe, { x: 0, y: 100 });
  combat.updateActor(foe, { targetable: false, vx: 500 });
  run(0.5);
  expect(combat.beams()).toMatchObject([{ to: { x: 0, y: 500 } }]);
});

test.each(RATES)('an onTimer skill with a target fires only while one is in range, at %i Hz', (tickRate) => {
  const { enemy, shoot, run, seen } = arena(
    {
      projectiles: {
        bolt: bolt(),
        turret: {
          path: { type: 'direction', speed: 100 },
          lifetime: 4,
          onTimer: [{ skill: 'snipe', interval: 0.5 }],
        },
      },
      skills: { snipe: { target: { range: 80 }, effects: [fire('bolt')] } },
    },
    { tickRate },
  );
  enemy(200, 50, { radius: 1 });
  shoot('turret');
  run(5);
  expect(column(seen('cast'), 'time')).toEqual([1.5, 2, 2.5]);
  expect(seen('damage')).toHaveLength(3);
});

describe('a chained skill that picks its own target', () => {
  const smite = {
    target: { range: 200 },
    effects: [damage(1), blast(5), { type: 'knockback', distance: 30 }],
  };

  test.each([
    ['a cast effect', ({ combat, hero }) => combat.cast(hero, 'relay')],
    [
      'a trigger',
      ({ combat, hero }) => {
        combat.addModifier(hero, 'spite');
        combat.damage(hero, 1);
      },
    ],
  ])('sends its damage, blast and push there, from %s', (_, start) => {
    const scene = duel(smite, -100);
    start(scene);
    scene.run(1);
    expect(scene.seen('damage').at(-1)).toMatchObject({ target: scene.foe });
    expect(scene.seen('blast')).toMatchObject([{ x: -100, y: 0 }]);
    expect(scene.combat.getActor(scene.foe).x).toBeCloseTo(-130);
  });
});

describe('an aim at a point', () => {
  const spot = ({ x, y }) => [round(x), round(y)];
  const smite = { target: { range: 90 }, effects: [blast(5)] };

  test.each([
    [{ radius: 10 }, [30, 40], [30, 40]],
    [{ radius: 10 }, [1200, -1600], [60, -80]],
    [{ box: { width: 40, depth: 20 } }, [-2000, 0], [-110, 0]],
    [{ box: { width: 40, depth: 20 } }, [200, 2000], [10, 100]],
    // 90 from the corner (20, 10), along (3, 4).
    [{ box: { width: 40, depth: 20 } }, [740, 820], [74, 82]],
  ])('from %j at %j, with a range of 90, goes off at %j', (shape, [x, y], expected) => {
    const { combat, hero, go, run, seen } = duel(smite, 900);
    combat.updateActor(hero, shape);
    go({ at: { x, y } });
    run(0.1);
    expect(seen('blast').map(spot)).toEqual([expected]);
  });

  test('is kept in range when it is passed on to a chained skill', () => {
    const { combat, hero, run, seen } = duel(smite, 900);
    combat.cast(hero, 'relay', { at: { x: 0, y: 2000 } });
    run(0.1);
    expect(seen('blast').map(spot)).toEqual([[0, 100]]);
  });

  test('limits shells and teleports too, and stays on the terrain', () => {
    const { combat, hero, run, seen } = arena({
      projectiles: { shell: { path: { type: 'arc_mortar' } } },
      skills: {
        lob: { target: { range: 50 }, effects: [fire('shell', { pattern: { type: 'scatter', radius: 0 } })] },
        blink: { target: { range: 50 }, effects: [{ type: 'teleport' }] },
      },
    });
    combat.setTerrain({ heights: [0, 20, 5, 5, 90], spacing: 50 });
    const mage = hero();
    for (const skill of ['lob', 'blink']) combat.cast(mage, skill, { at: { x: 200, y: 0 } });
    run(2);
    const place = { x: expect.closeTo(50), z: expect.closeTo(20) };
    expect([seen('despawn')[0], combat.getActor(mage)]).toMatchObject([place, place]);
  });
});
