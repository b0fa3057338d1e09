import { defineEffect, definePath, definePattern } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { arena, EAST } from '../arena.ts';
import { blast, bolt, damage, fire, skill, trigger } from '../builds/data.ts';

const INVALID_STATE = expect.objectContaining({ code: 'invalid_state' });

/** A fight whose own effect, pattern and path all call `hook.act`. */
function scene() {
  const hook = { act() {} };
  const own = { type: 'own', about: 'Calls the test.', fields: {} };
  const kinds = [
    defineEffect({ ...own, apply: () => hook.act() }),
    definePattern({ ...own, place: () => hook.act() }),
    definePath({ ...own, start: () => hook.act(), locate() {} }),
  ];
  const data = {
    projectiles: {
      odd: { path: { type: 'own' } },
      bolt: bolt({ onDespawn: [{ skill: 'effect', when: ['removed'] }] }),
    },
    skills: {
      effect: skill(blast(99, damage(1), { type: 'own' })),
      pattern: skill(fire('bolt', { pattern: { type: 'own' } })),
    },
    modifiers: { thorns: trigger('hurt', 'effect') },
  };
  const fight = arena(data, { kinds });
  const hero = fight.hero();
  fight.enemy(9, 9, { health: 50 });
  fight.combat.addModifier(hero, 'thorns');
  return { ...fight, hook, hero };
}

describe.each([
  ['a tick', ({ combat, hero }) => [combat.equip(hero, 'effect'), combat.step()]],
  ['cast', ({ combat, hero }) => combat.cast(hero, 'effect')],
  ['a pattern in cast', ({ combat, hero }) => combat.cast(hero, 'pattern', { direction: EAST })],
  ['previewCast', ({ combat, hero }) => combat.previewCast(hero, 'pattern', { seconds: 0.1 })],
  ['spawn', ({ shoot }) => shoot('odd')],
  ['despawn', ({ combat, shoot }) => combat.despawn(shoot('bolt'))],
  ['a proc of damage', ({ combat, hero }) => combat.damage(hero, 1)],
])('under %s', (_, provoke) => {
  test('a command from a kind is refused, and a read is not', () => {
    const fight = scene();
    const { combat, hero, hook } = fight;
    const saved = combat.snapshot();
    let calls = 0;
    hook.act = () => {
      expect(() => combat.removeActor(hero)).toThrow(INVALID_STATE);
      expect(() => combat.restore(saved)).toThrow(INVALID_STATE);
      expect(() => combat.step()).toThrow(INVALID_STATE);
      expect(combat.getActor(hero).alive).toBe(true);
      calls++;
    };
    provoke(fight);
    expect(calls).toBeGreaterThan(0);
  });

  test('after an error the fight refuses commands, until a restore recovers it', () => {
    const [fight, control] = [scene(), scene()];
    const { combat, hero, hook } = fight;
    const saved = combat.snapshot();
    hook.act = () => {
      throw new Error('a bug');
    };
    expect(() => provoke(fight)).toThrow('a bug');
    for (const call of [combat.step, combat.snapshot, combat.hash, () => combat.heal(hero, 1)])
      expect(call).toThrow(INVALID_STATE);
    expect(() => combat.restore(new Uint8Array(3))).toThrow(
      expect.objectContaining({ code: 'invalid_save' }),
    );
    expect(combat.step).toThrow(INVALID_STATE);

    hook.act = () => {};
    combat.restore(saved);
    for (const each of [fight, control]) {
      provoke(each);
      each.run(0.1);
    }
    expect(combat.hash()).toBe(control.combat.hash());
    expect(fight.order()).toEqual(control.order());
  });
});

test("a path's start that reads the rest of its volley finds no earlier shot's state", () => {
  const speeds = [];
  const path = definePath({
    type: 'own',
    about: 'Keeps its speed in its state.',
    fields: {},
    state: ['speed'],
    start(shot, _launch, _settings, { state }) {
      const live = [...combat.liveProjectiles('odd')];
      speeds.push(live.map((other) => combat.getProjectile(combat.components.Entity.handle[other]).vx));
      state.speed[shot] = 7;
    },
    locate(shot, pose, { state }) {
      pose.forward = state.speed[shot] * pose.age;
    },
    velocity(shot, pose, { state }) {
      pose.forward = state.speed[shot];
    },
  });
  const { combat } = arena({ projectiles: { odd: { path: { type: 'own' } } } }, { kinds: [path] });
  const pair = { team: 'player', count: 2, x: [0, 0], y: [0, 9], vx: [1, 1], vy: [0, 0] };

  combat.spawnMany('odd', pair);
  combat.clear();
  combat.spawnMany('odd', pair);

  const volley = [
    [0, 0],
    [7, 0],
  ];
  expect(speeds).toEqual([...volley, ...volley]);
});
