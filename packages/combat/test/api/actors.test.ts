import { query } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { blast, bolt, column, damage, round, skill } from '../builds/data.ts';

const DATA = { projectiles: { bolt: bolt(), dart: bolt() }, skills: { boom: skill(blast(99, damage(1))) } };

describe('actors', () => {
  test('have the documented defaults', () => {
    const { combat, hero, enemy } = arena();
    const [round, box] = [
      hero({ radius: 4 }),
      enemy(1, 2, { box: { width: 6, depth: 2 }, health: 7, kind: 'crate' }),
    ];
    expect(combat.actors()).toMatchObject([
      {
        actor: round,
        z: 0,
        vx: 0,
        vy: 0,
        height: 8,
        facing: { x: 1, y: 0 },
        health: Infinity,
        alive: true,
        driven: false,
        targetable: true,
      },
      { actor: box, radius: undefined, box: { width: 6, depth: 2 }, health: 7, maxHealth: 7, kind: 'crate' },
    ]);
  });

  test('move by their velocity, unless driven', () => {
    const { combat, hero, run } = arena();
    hero({ vx: 30 });
    hero({ vx: 30, driven: true });
    run(1);
    expect(column(combat.actors(), 'x')).toEqual([30, 0]);
  });

  test('jump to a new position without being swept', () => {
    const { combat, enemy, shoot, seen } = arena(DATA);
    const actor = enemy(5, -50, { radius: 4 });
    shoot('bolt');
    combat.updateActor(actor, { y: 50 });
    combat.step();
    expect(seen('hit')).toEqual([]);
  });

  test('without health take damage events and never die', () => {
    const { combat, enemy, order } = arena();
    const actor = enemy(5);
    combat.damage(actor, 1e100);
    combat.step();
    expect([order(), combat.getActor(actor).alive]).toEqual([['damage'], true]);
  });

  test('die once, at once, and then stay untouchable', () => {
    const { combat, hero, enemy, shoot, run, order } = arena(DATA);
    const actor = enemy(5, 0, { health: 1, vx: 9 });
    for (let i = 0; i < 10; i++) combat.damage(actor, 0.1);
    combat.damage(actor, 1);
    combat.heal(actor, 1);
    combat.updateActor(actor, { health: 1 });
    expect(combat.cast(actor, 'boom')).toEqual({ ok: false, reason: 'dead' });
    combat.cast(hero(), 'boom');
    shoot('bolt');
    run(0.5);
    expect(order()).toEqual([...Array(10).fill('damage'), 'kill', 'cast', 'blast', 'spawn']);
    expect(combat.getActor(actor)).toMatchObject({ x: 5, health: 0, alive: false });
  });

  test('are enemies of every other team but their allies', () => {
    const { combat, hero, seen } = arena(DATA, {
      allies: [
        ['player', 'pets'],
        ['pets', 'wild'],
      ],
    });
    const [caster, , wild, stranger] = ['player', 'pets', 'wild', 'other'].map((team) => hero({ team }));
    combat.cast(caster, 'boom');
    combat.step();
    expect(column(seen('damage'), 'target')).toEqual([wild, stranger]);
  });
});

describe('spawn', () => {
  test.each([
    [{ direction: { x: 0, y: 9 } }, [0, 600]],
    [{ at: { x: 3, y: 4 } }, [360, 480]],
    [{ velocity: { x: -30, y: 40 } }, [-30, 40]],
  ])('by id, with %j, flies at %j', (aim, velocity) => {
    const { combat, shoot } = arena(DATA);
    const { name, vx, vy } = combat.getProjectile(shoot(combat.content.ProjectileID.dart, aim));
    expect([name, round(vx), round(vy)]).toEqual(['dart', ...velocity]);
  });
});

describe('components', () => {
  test('hold each live shot of a kind, with its last position, as the pool grows', () => {
    const { combat, shoot } = arena(DATA);
    const { Position, PreviousPosition } = combat.components;
    const shots = Array.from({ length: 3000 }, (_, y) => shoot(y % 3 ? 'bolt' : 'dart', { y }));
    combat.despawn(shots[0]);
    combat.step();
    const darts = Array.from(combat.liveProjectiles('dart'), (i) => [
      PreviousPosition.x[i],
      Position.x[i],
      Position.y[i],
    ]);
    expect(darts).toEqual(Array.from({ length: 999 }, (_, i) => [0, 10, 3 * (i + 1)]));
  });

  test("answer bitECS's query", () => {
    const { combat, hero, shoot } = arena(DATA);
    const { Entity, Position, Projectile, Health } = combat.components;
    const [actor, shot] = [hero(), shoot('bolt')];
    const live = (...terms) =>
      Array.from(query(combat.world, terms), (i) => Entity.handle[i]).filter(Boolean);
    expect([live(Position, Health), live(Position, Projectile)]).toEqual([[actor], [shot]]);
  });
});

describe('a copy from `getActor`', () => {
  function dodging(fields) {
    const scene = arena({ modifiers: { dodge: { duration: 0.2, intangible: true } } });
    const hero = scene.hero({ health: 9, invulnerableAfterHit: 0.5, ...fields });
    scene.combat.damage(hero, 1);
    scene.combat.addModifier(hero, 'dodge');
    const flagsLater = (actor) => {
      scene.run(1);
      const { invulnerable, intangible } = scene.combat.getActor(actor);
      return [invulnerable, intangible];
    };
    return { combat: scene.combat, hero, flagsLater };
  }

  test.each([false, true])("passes on the game's own %s, and not what a hit or a modifier gave", (isOn) => {
    const { combat, hero, flagsLater } = dodging({ invulnerable: isOn, intangible: isOn });
    const twin = combat.addActor(combat.getActor(hero));
    combat.updateActor(hero, { ...combat.getActor(hero), x: 5 });
    expect([...flagsLater(hero), ...flagsLater(twin)]).toEqual([isOn, isOn, isOn, isOn]);
  });

  test('does not bring back what has worn off since it was taken', () => {
    const { combat, hero, flagsLater } = dodging();
    const copy = combat.getActor(hero);
    expect(copy.temporary).toEqual({ invulnerable: true, intangible: true });
    expect(flagsLater(hero)).toEqual([false, false]);
    combat.updateActor(hero, copy);
    expect(flagsLater(hero)).toEqual([false, false]);
    combat.removeActor(hero);
    expect(flagsLater(combat.addActor(copy))).toEqual([false, false]);
  });

  test.each([
    [{ temporary: null }, /temporary must be an object/],
    [{ temporary: { x: 0 } }, /unknown temporary option "x"/],
    [{ temporary: { maxHealth: 9 }, baseMaxHealth: -1 }, /baseMaxHealth must be a number/],
  ])('is refused with %j, and changes nothing', (damaged, message) => {
    const { combat, hero } = dodging();
    const before = combat.hash();
    const copy = { ...combat.getActor(hero), x: 5, team: 'new', ...damaged };
    expect(() => combat.addActor(copy)).toThrow(message);
    expect(() => combat.updateActor(hero, copy)).toThrow(message);
    expect(combat.hash()).toBe(before);
  });

  test('of a standing actor brings it back to the ground', () => {
    const { combat, hero } = arena();
    combat.setTerrain({ heights: [200, 0], spacing: 200 });
    const walker = hero({ x: 100 });
    const checkpoint = combat.getActor(walker);
    combat.updateActor(walker, { x: 0, z: 600 });
    combat.updateActor(walker, checkpoint);
    expect(combat.getActor(walker)).toMatchObject({ x: 100, z: 100 });
    combat.updateActor(walker, { x: 50, z: 600 });
    combat.updateActor(walker, { ...checkpoint, x: undefined, y: undefined });
    expect(combat.getActor(walker)).toMatchObject({ x: 50, z: 150 });
  });

  test('keeps an actor on the ground that it is moved over', () => {
    const { combat, hero } = arena();
    combat.setTerrain({ heights: [200, 0], spacing: 200 });
    const walker = hero({ x: 100 });
    const heights = [{ x: 150 }, { x: 50 }, { z: 500 }, { x: 0 }].map((change) => {
      combat.updateActor(walker, { ...combat.getActor(walker), ...change });
      return combat.getActor(walker).z;
    });
    expect(heights).toEqual([50, 150, 500, 500]);
  });

  test("does not make a move's velocity the actor's own", () => {
    const { combat, hero, enemy, run } = arena({
      modifiers: { fear: { duration: 1, move: { type: 'flee' } } },
    });
    const coward = hero({ speed: 50, vy: 7, modifiers: ['fear'] });
    enemy(50);
    run(0.5);
    expect(combat.getActor(coward).vx).toBeLessThan(0);
    combat.updateActor(coward, combat.getActor(coward));
    run(1);
    expect(combat.getActor(coward)).toMatchObject({ vx: 0, vy: 7 });
  });

  test('is not needed to set a flag while it is on anyway, and can set one that is off', () => {
    const { combat, hero, flagsLater } = dodging();
    combat.updateActor(hero, { invulnerable: true });
    expect(flagsLater(hero)).toEqual([true, false]);
    combat.updateActor(hero, { ...combat.getActor(hero), invulnerable: false, intangible: true });
    expect(flagsLater(hero)).toEqual([false, true]);
  });
});
