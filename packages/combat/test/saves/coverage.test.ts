import { describe, expect, test } from 'vitest';
import { arena, EAST } from '../arena.ts';
import { drift, OWN_KINDS, rend } from './own-kinds.ts';

const EVENTS = ['spawn', 'damage', 'despawn', 'cast', 'kill'];
const hurt = (amount) => ({ type: 'damage', amount });
const bolt = { path: { type: 'direction', speed: 60 }, onHit: [hurt(10)] };
const fire = (more) => ({ type: 'fire', projectile: 'bolt', ...more });
const times = (events) => events.map(({ time }) => Number(time.toFixed(6)));

describe.each(['the same combat', 'a new combat'])('restored in %s', (where) => {
  /** Saves the fight, spoils it, and returns an arena in which it has been restored and nothing yet seen. */
  function reopen(fight, data, options) {
    const bytes = fight.combat.snapshot();
    fight.run(2);
    fight.combat.clear();
    for (const { actor } of fight.combat.actors()) fight.combat.removeActor(actor);
    for (const { wall } of fight.combat.walls()) fight.combat.removeWall(wall);
    for (const { liquid } of fight.combat.liquids()) fight.combat.removeLiquid(liquid);
    fight.combat.setTerrain(null);
    fight.combat.setTiles(null);
    const next = where === 'a new combat' ? arena(data, { ...options, seed: 2 }) : fight;
    next.combat.restore(bytes);
    const { seen } = next;
    const counts = Object.fromEntries(EVENTS.map((name) => [name, seen(name).length]));
    return { ...next, seen: (name) => seen(name).slice(counts[name]) };
  }

  test('a piercing shot remembers whom it has hit', () => {
    const data = { projectiles: { bolt: { ...bolt, pierce: 2 } } };
    const fight = arena(data);
    const [near, far] = [fight.enemy(40, 0, { radius: 30 }), fight.enemy(100)];
    fight.shoot('bolt');
    fight.run(0.5);
    expect(fight.seen('damage')).toMatchObject([{ target: near }]);

    const { run, seen } = reopen(fight, data);
    run(2);
    expect(seen('damage')).toMatchObject([{ target: far, time: expect.closeTo(100 / 60) }]);
    expect(seen('despawn')).toMatchObject([{ reason: 'spent', hits: 2 }]);
  });

  test('a half-fired burst fires the rest, and its cooldown runs on', () => {
    const burst = fire({ count: 4, pattern: { type: 'burst', interval: 0.2 } });
    const data = { projectiles: { bolt }, skills: { rifle: { cooldown: 2, effects: [burst] } } };
    const fight = arena(data);
    const hero = fight.hero();
    fight.combat.cast(hero, 'rifle', { direction: EAST });
    fight.run(0.3);

    const { combat, run, seen } = reopen(fight, data);
    expect(combat.getSkill(hero, 'rifle')).toMatchObject({ ready: false, cooldownLeft: expect.closeTo(1.7) });
    run(1);
    expect(times(seen('spawn'))).toEqual([0.4, 0.6]);
  });

  test('waiting procs all run', () => {
    const data = {
      skills: { pop: { effects: [] } },
      modifiers: { thorns: { triggers: [{ on: 'hurt', skill: 'pop' }] } },
    };
    const fight = arena(data, { procBudget: 1 });
    const hero = fight.hero();
    fight.combat.addModifier(hero, 'thorns');
    for (let i = 0; i < 10; i++) fight.combat.damage(hero, 1);
    fight.run(3 / 60);
    const waiting = 10 - fight.seen('cast').length;
    expect(waiting).toBeGreaterThan(0);

    const { run, seen } = reopen(fight, data, { procBudget: 1 });
    run(1);
    expect(seen('cast')).toHaveLength(waiting);
  });

  test('a zone and a modifier keep their beat, and end on time', () => {
    const zone = { type: 'ground_zone', radius: 50, duration: 1, interval: 0.25, effects: [hurt(1)] };
    const data = {
      skills: { embers: { effects: [zone] } },
      modifiers: { poison: { duration: 0.9, maxStacks: 5, periodic: { interval: 0.3, effects: [hurt(2)] } } },
    };
    const fight = arena(data);
    const foe = fight.enemy(10);
    fight.combat.cast(fight.hero(), 'embers', { at: { x: 0, y: 0 } });
    for (let i = 0; i < 3; i++) fight.combat.addModifier(foe, 'poison');
    fight.run(0.4);

    const { run, seen } = reopen(fight, data);
    run(2);
    expect(times(seen('damage'))).toEqual([0.5, 0.6, 0.75, 0.9, 1]);
    expect(seen('damage').map(({ amount }) => amount)).toEqual([1, 6, 1, 6, 1]);
  });

  test('chance falls as it would have', () => {
    const data = { skills: { coin: { effects: [{ ...hurt(1), chance: 0.5, to: 'self' }] } } };
    const [fight, twin] = [arena(data), arena(data)];
    for (const each of [fight, twin]) {
      each.combat.equip(each.hero(), 'coin');
      each.run(10 / 60);
    }
    const restored = reopen(fight, data);
    for (const each of [restored, twin]) each.run(1);
    expect(restored.seen('damage').length).toBeGreaterThan(10);
    expect(restored.seen('damage')).toEqual(twin.seen('damage').filter(({ tick }) => tick > 10));
  });

  test("a command's events, which no step has delivered, arrive once", () => {
    const fight = arena();
    const foe = fight.enemy(0, 0, { health: 5 });
    fight.combat.damage(foe, 7);
    const { run, seen } = reopen(fight);
    run(1);
    expect(seen('damage')).toMatchObject([{ target: foe, amount: 7, type: 'physical', tick: 1 }]);
    expect(seen('kill')).toMatchObject([{ target: foe }]);
  });

  test('walls and tiles stop shots, and an emptied tile does not', () => {
    const data = { projectiles: { bolt } };
    const fight = arena(data);
    fight.combat.addWall({ x1: 30, y1: 0, x2: 30, y2: 9 });
    fight.combat.setTiles({ data: [[1, 1]], x: 40, y: 10, tileSize: 10 });
    fight.combat.setTile(0, 0, false);

    const { run, seen, shoot } = reopen(fight, data);
    for (const y of [5, 15]) shoot('bolt', { y });
    run(1);
    expect(seen('despawn')).toMatchObject([30, 50].map((x) => ({ reason: 'wall', x: expect.closeTo(x) })));
  });

  test('terrain keeps the craters from before the save, and loses those from after', () => {
    const data = { skills: { dig: { effects: [{ type: 'crater', radius: 10, depth: 4 }] } } };
    const fight = arena(data);
    fight.combat.setTerrain({ heights: Array(9).fill(20), spacing: 10 });
    const hero = fight.hero();
    const dig = (x) => fight.combat.cast(hero, 'dig', { at: { x, y: 0 } });
    dig(20);
    const bytes = fight.combat.snapshot();
    dig(60);
    const { revision } = fight.combat.getTerrain();
    fight.combat.restore(bytes);
    expect(fight.combat.getTerrain().revision).toBeGreaterThan(revision);

    const { combat } = reopen(fight, data);
    expect([...combat.getTerrain().heights]).toEqual([20, 20, 16, 20, 20, 20, 20, 20, 20]);
  });

  test('a liquid still drags', () => {
    const path = { type: 'ballistic', speed: 100, gravity: 0, waterDrag: 2 };
    const data = { projectiles: { dart: { path } } };
    const fight = arena(data);
    fight.combat.addLiquid({ x: -10, y: -10, width: 500, depth: 20, surface: 10 });
    const early = fight.shoot('dart', { z: 5 });
    fight.run(0.5);

    const { combat, run, shoot } = reopen(fight, data);
    const late = shoot('dart', { z: 5 });
    run(0.5);
    expect(combat.getProjectile(early).vx).toBeCloseTo(100 * Math.exp(-2));
    expect(combat.getProjectile(late).vx).toBeCloseTo(100 * Math.exp(-1));
  });

  test('stuck shots can be collected, and fall when their wall goes', () => {
    const arrow = { path: { type: 'ballistic', speed: 600, gravity: 10 }, sticks: true, item: 'arrow' };
    const data = { projectiles: { arrow } };
    const fight = arena(data);
    const wall = fight.combat.addWall({ x1: 60, y1: -99, x2: 60, y2: 99 });
    const [taken, left] = [0, 50].map((y) => fight.shoot('arrow', { y, z: 5 }));
    fight.run(0.5);

    const { combat, run, hero } = reopen(fight, data);
    hero({ x: 50, height: 10, pickupRadius: 15 });
    run(0.5);
    expect(combat.getProjectile(taken)).toBeUndefined();
    expect(combat.getProjectile(left)).toMatchObject({ state: 'stuck', z: expect.closeTo(5 - 0.05) });
    combat.removeWall(wall);
    run(2);
    expect(combat.getProjectile(left)).toMatchObject({ state: 'stuck', z: expect.closeTo(0) });
  });

  test('handles that were live resolve, and those that were stale stay so', () => {
    const data = { projectiles: { bolt } };
    const fight = arena(data);
    const gone = fight.enemy(1, 50);
    fight.combat.removeActor(gone);
    const [foe, shot] = [fight.enemy(2, 50, { kind: 'ogre 👹' }), fight.shoot('bolt')];

    const { combat } = reopen(fight, data);
    expect(combat.getActor(gone)).toBeUndefined();
    expect(combat.getActor(foe)).toMatchObject({ x: 2, kind: 'ogre 👹', team: 'enemy' });
    expect(combat.getProjectile(shot)).toMatchObject({ name: 'bolt', vx: 60 });
  });

  test("a game's own path and effect keep their state", () => {
    const options = { kinds: [drift(['sideways']), rend] };
    const fight = arena(OWN_KINDS, options);
    const foe = fight.enemy(0, -99);
    const hero = fight.hero();
    const shot = fight.shoot('leaf');
    fight.combat.cast(hero, 'claw', { target: foe });
    fight.run(0.5);

    const { combat, run, seen } = reopen(fight, OWN_KINDS, options);
    combat.cast(hero, 'claw', { target: foe });
    run(0.5);
    expect(combat.getProjectile(shot)).toMatchObject({ x: expect.closeTo(60), y: expect.closeTo(7) });
    expect(seen('damage')).toMatchObject([{ amount: 2 }]);
  });
});

test('a listener may save and restore', () => {
  const { combat, enemy, run, seen } = arena();
  const foe = enemy(0, 0, { health: 5 });
  const bytes = combat.snapshot();
  const saves = [];
  combat.events.on('kill', () => {
    saves.push(combat.snapshot());
    combat.restore(bytes);
  });
  combat.damage(foe, 7);
  run(1);
  expect([seen('kill').length, combat.tick, combat.getActor(foe).health]).toEqual([1, 59, 5]);
  combat.restore(saves[0]);
  expect([combat.tick, combat.getActor(foe).alive]).toEqual([1, false]);
});
