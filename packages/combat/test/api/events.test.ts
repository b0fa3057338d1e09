import { createCombat, defineContent } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { arena, EAST } from '../arena.ts';
import { blast, bolt, column, damage, fire, skill, trigger } from '../builds/data.ts';

test('a mortar reports each step, with the documented payloads', () => {
  const { combat, hero, enemy, run, seen, order } = arena({
    projectiles: { shell: { path: { type: 'arc_mortar', arcTime: 0.51 }, onDespawn: [{ skill: 'blast' }] } },
    skills: {
      mortar: skill(fire('shell', { pattern: { type: 'scatter', radius: 0 } })),
      blast: skill(blast(20, damage(50)), {
        type: 'ground_zone',
        radius: 9,
        duration: 1,
        interval: 1,
        effects: [],
      }),
    },
  });
  const [caster, target] = [hero(), enemy(100, 5, { health: 30 })];
  const at = { x: 100, y: 0, z: 0 };
  combat.cast(caster, 'mortar', { at });
  expect(order()).toEqual([]);
  run(2);
  const landing = { tick: 31, time: 0.51, ...at };
  const blow = {
    ...landing,
    y: 5,
    target,
    source: caster,
    credit: caster,
    cause: ['mortar', 'shell', 'blast'],
  };
  const [{ projectile }] = seen('spawn');
  const zone = { ...landing, zone: seen('zoneStart')[0].zone, skill: 'blast', radius: 9 };
  expect(order()).toEqual([
    'cast',
    'spawn',
    'despawn',
    'cast',
    'blast',
    'damage',
    'kill',
    'zoneStart',
    'zoneEnd',
  ]);
  expect(seen('cast')).toMatchObject([
    { tick: 1, time: 0, skill: 'mortar', caster, ...at },
    { ...landing, skill: 'blast', caster },
  ]);
  expect(seen('spawn')).toEqual([
    { tick: 1, time: 0, projectile, name: 'shell', owner: caster, team: 'player', x: 0, y: 0, z: 0 },
  ]);
  expect(seen('despawn')).toEqual([{ ...landing, projectile, name: 'shell', reason: 'landed', hits: 0 }]);
  expect(seen('blast')).toEqual([{ ...landing, skill: 'blast', radius: 20 }]);
  expect(seen('damage')).toEqual([{ ...blow, amount: 50, absorbed: 0, type: 'physical', critical: false }]);
  expect(seen('kill')).toEqual([blow]);
  expect([...seen('zoneStart'), ...seen('zoneEnd')]).toEqual([zone, { ...zone, tick: 91, time: 1.51 }]);
});

describe('listeners', () => {
  function fight() {
    const combat = createCombat({ content: defineContent({ projectiles: { bolt: bolt() } }) });
    const actors = [3, 6].map((x) => combat.addActor({ x, y: 0, radius: 0, team: 'enemy', health: 10 }));
    const shoot = () => combat.spawn('bolt', { x: 0, y: 0, team: 'player', direction: EAST });
    shoot();
    shoot();
    return { combat, actors, shoot };
  }

  test('run when the tick is whole, and may keep their payloads', () => {
    const { combat, actors } = fight();
    const heard = [];
    combat.events.on('hit', (event) => heard.push([event, combat.projectileCount, combat.tick]));
    combat.step();
    combat.step();
    expect(heard).toMatchObject(actors.map((target) => [{ target, name: 'bolt', owner: undefined }, 0, 1]));
  });

  test('may give commands, whose events arrive with the next step', () => {
    const { combat, shoot } = fight();
    const spawns = [];
    combat.events.on('kill', ({ target }) => [combat.removeActor(target), shoot()]);
    combat.step();
    expect([combat.actors(), combat.projectileCount]).toEqual([[], 2]);
    combat.events.on('spawn', (event) => spawns.push(event));
    combat.step();
    expect(column(spawns, 'tick')).toEqual([2, 2]);
  });

  test.each(['step', 'advance'])('may not call %s', (call) => {
    const { combat } = fight();
    combat.events.once('kill', () => combat[call](1));
    expect(() => combat.step()).toThrow(expect.objectContaining({ code: 'invalid_state' }));
    combat.step();
    expect(combat.tick).toBe(2);
  });

  test('that throw cost no event, and the first error is rethrown', () => {
    const { combat, actors } = fight();
    const killed = [];
    combat.events.on('hit', ({ target }) => {
      throw new Error(`at ${target}`);
    });
    combat.events.on('kill', ({ target }) => killed.push(target));
    expect(() => combat.step()).toThrow(`at ${actors[0]}`);
    combat.step();
    expect(killed).toEqual(actors);
  });

  test('and readers never change the outcome, and instances share nothing', () => {
    const content = defineContent({
      projectiles: { bolt: bolt({ onHit: [damage(3, { critChance: 0.5 })] }) },
      skills: {
        spray: {
          cooldown: 0.05,
          target: { mode: 'random' },
          effects: [fire('bolt', { pattern: { type: 'spread', degrees: 20 } })],
        },
        ray: skill({ type: 'beam', length: 200, duration: 0.2, interval: 0.1, effects: [damage(1)] }),
      },
      modifiers: { item: trigger('crit', 'ray', { chance: 0.5 }) },
    });
    const fights = [1, 1, 2].map((seed) => {
      const combat = createCombat({ content, seed });
      const hero = combat.addActor({ x: 0, y: 0, radius: 5, team: 'player' });
      for (let y = -60; y <= 60; y += 30)
        combat.addActor({ x: 100, y, vy: 5, radius: 9, team: 'enemy', health: 999 });
      combat.equip(hero, 'spray');
      combat.addModifier(hero, 'item');
      return combat;
    });
    const [watched] = fights;
    for (const name of ['cast', 'spawn', 'hit', 'damage', 'despawn']) {
      watched.events.on(name, () => [watched.beams(), watched.nearestEnemy({ x: 0, y: 0, team: 'player' })]);
    }
    for (let tick = 0; tick < 120; tick++) for (const combat of fights) combat.step();
    expect(fights[1].actors()).toEqual(watched.actors());
    expect(fights[2].actors()).not.toEqual(watched.actors());
  });
});

describe('advance', () => {
  test('runs whole ticks, and returns the remainder', () => {
    const { combat } = arena();
    expect([combat.advance(0.01), combat.tick]).toEqual([expect.closeTo(0.6), 0]);
    expect([combat.advance(0.045), combat.tick]).toEqual([expect.closeTo(0.3), 3]);
  });

  test.each([30, 60, 144, 240])('loses no tick in a minute of frames at %i Hz', (frameRate) => {
    const { combat } = arena();
    const alphas = Array.from({ length: 60 * frameRate }, () => combat.advance(1 / frameRate));
    expect(combat.tick).toBe(3600);
    expect(alphas.filter((alpha) => !(alpha >= 0 && alpha < 1))).toEqual([]);
  });

  test('calls beforeTick before each tick, and a pause banks no time', () => {
    const { combat } = arena();
    const ticks = [];
    combat.advance(0.2, () => ticks.push(combat.tick) < 3);
    expect(ticks).toEqual([0, 1, 2]);
    combat.advance(0.2, () => false);
    combat.advance(1 / 60);
    expect(combat.tick).toBe(3);
  });

  test('skips a long pause', () => {
    const { combat } = arena();
    combat.advance(3600);
    combat.advance(0);
    expect(combat.tick).toBe(15);
  });

  test('keeps time at a tick rate so low that one tick is longer than the catch-up', () => {
    const { combat } = arena({}, { tickRate: 2 });
    for (let i = 0; i < 4; i++) combat.advance(0.5);
    expect(combat.tick).toBe(4);
  });
});
