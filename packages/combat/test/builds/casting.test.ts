import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { blast, column, damage } from './data.ts';

function wielder(fields, options) {
  const scene = arena({ skills: { go: { effects: [blast(5, damage(1))], ...fields } } }, options);
  const hero = scene.hero({ health: 1 });
  return {
    ...scene,
    hero,
    go: (aim) => scene.combat.cast(hero, 'go', aim),
    state: () => scene.combat.getSkill(hero, 'go'),
  };
}

describe('windup', () => {
  test.each(RATES)('the blow falls late, where it was shown, at %i Hz', (tickRate) => {
    const { combat, go, enemy, run, seen } = wielder({ windup: 0.51 }, { tickRate });
    go({ target: enemy(50, 0, { vy: 100 }) });
    expect(combat.windups()).toMatchObject([{ skill: 'go', x: 50, y: 0, remaining: 0.51 }]);
    run(1);
    expect(seen('cast')).toMatchObject([{ time: 0, windup: 0.51 }]);
    expect(seen('blast')).toMatchObject([{ time: 0.51, x: 50, y: 0 }]);
    expect(seen('damage')).toEqual([]);
  });

  test.each(['damage', 'removeActor'])('%s cancels it', (call) => {
    const { combat, hero, go, run, seen } = wielder({ windup: 0.5 });
    go();
    combat[call](hero, 1);
    expect(combat.windups()).toEqual([]);
    run(1);
    expect(seen('blast')).toEqual([]);
  });
});

describe('charges and ammunition', () => {
  test('charges come back one at a time, and idle time banks no more', () => {
    const { go, state, run } = wielder({ cooldown: 1, charges: 2 });
    expect([go().ok, go().ok, go().reason]).toEqual([true, true, 'cooldown']);
    run(1.5);
    expect(state()).toMatchObject({ ready: true, charges: 1, cooldownLeft: 0.5, cooldown: 1 });
    run(10);
    expect([go().ok, go().ok, go().ok]).toEqual([true, true, false]);
  });

  test.each(RATES)('an equipped gun empties and reloads, at %i Hz', (tickRate) => {
    const { combat, hero, run, seen } = wielder(
      { cooldown: 0.1, ammo: { capacity: 3, reload: 1 } },
      { tickRate },
    );
    combat.equip(hero, 'go');
    run(2);
    expect(column(seen('cast'), 'time')).toEqual([0, 0.1, 0.2, 1.2, 1.3, 1.4]);
  });

  test('with no reload time, only the game refills it', () => {
    const { combat, hero, go, state, run, seen } = wielder({ ammo: { capacity: 3 } });
    combat.equip(hero, 'go');
    run(1);
    expect(go()).toEqual({ ok: false, reason: 'no_ammo' });
    expect(state()).toMatchObject({ ready: false, ammo: 0, reloadLeft: undefined });
    combat.reload(hero, 'go', 2);
    run(1);
    expect(seen('cast')).toHaveLength(5);
  });

  test('a refused cast spends nothing', () => {
    const { go, enemy, state } = wielder({
      cooldown: 1,
      ammo: { capacity: 1 },
      target: { range: 50 },
      effects: [damage(1)],
    });
    expect([go().reason, go({ target: enemy(51) }).reason]).toEqual(['no_target', 'out_of_range']);
    expect(state()).toMatchObject({ ready: true, ammo: 1, charges: 1, cooldownLeft: 0 });
  });
});

describe('equipping', () => {
  test('cooldowns survive unequipping, and equipping again sets the level', () => {
    const { combat, hero, run, seen } = wielder({ cooldown: 1, effects: [blast([5, 9])] });
    combat.equip(hero, 'go');
    run(0.5);
    combat.unequip(hero, 'go');
    combat.equip(hero, 'go', { level: 2 });
    run(1);
    expect(seen('blast')).toMatchObject([
      { time: 0, radius: 5 },
      { time: 1, radius: 9 },
    ]);
  });

  test('with no cooldown it casts once a tick, along the aim or else the facing', () => {
    const { combat, hero, seen } = wielder({});
    combat.equip(hero, 'go');
    for (const fields of [{ facing: { x: 0, y: 2 } }, { aim: { x: -3, y: 0 } }, { aim: null }]) {
      combat.updateActor(hero, fields);
      combat.step();
    }
    expect(seen('cast').map(({ direction: { x, y } }) => [x, y])).toEqual([
      [0, 1],
      [-1, 0],
      [0, 1],
    ]);
  });

  test('a skill with a target waits for one that it may pick', () => {
    const { combat, hero, enemy, run, seen } = wielder({ cooldown: 9, target: { range: 50 } });
    combat.equip(hero, 'go');
    enemy(10, 0, { targetable: false });
    run(1);
    const target = enemy(50);
    run(1);
    expect(seen('cast')).toMatchObject([{ time: 1, target }]);
  });
});
