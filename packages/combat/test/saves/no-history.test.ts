import { compareSnapshots, definePath } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { arena } from '../arena.ts';

const bolt = { path: { type: 'direction', speed: 60 }, radius: 1, lifetime: 5 };
const DIVING = { x: 60, y: 0, z: -6 };

// A combat knows which of its shots were steady. A new one has only the save.
describe('a combat with no history goes on the same', () => {
  function expectSameAfterRestore(data, { combat }, carryOn = (fight) => fight.step()) {
    const restored = arena(data).combat;
    restored.restore(combat.snapshot());
    for (let tick = 0; tick < 3; tick++) {
      for (const fight of [combat, restored]) carryOn(fight);
      expect(compareSnapshots(combat.snapshot(), restored.snapshot())).toBeUndefined();
      expect(restored.hash()).toBe(combat.hash());
    }
  }

  test('with a shot fired at a height of −0', () => {
    const data = { projectiles: { bolt } };
    const fight = arena(data);
    fight.combat.despawn(fight.shoot('bolt', { z: 9, velocity: DIVING }));
    fight.shoot('bolt', { z: -0 });
    expectSameAfterRestore(data, fight);
  });

  test('with a diving shot that a chain has just levelled', () => {
    const data = { projectiles: { bolt: { ...bolt, chains: 1 } } };
    const fight = arena(data);
    fight.enemy(10.5, 0, { radius: 2, height: 20 });
    fight.enemy(10, 50, { radius: 2, height: 20 });
    const shot = fight.shoot('bolt', { z: 9, velocity: DIVING });
    while (fight.seen('hit').length === 0) fight.combat.step();
    expect(fight.combat.getProjectile(shot).vz).toBe(0);
    expectSameAfterRestore(data, fight);
  });
});

test('a shot takes no arc height from the shells that its kind fired under older content', () => {
  const before = arena({ projectiles: { bolt: { path: { type: 'arc_mortar' } } } });
  before.shoot('bolt', { at: { x: 100, y: 0 } });
  before.run(0.5);
  const { combat, shoot } = arena({ projectiles: { bolt } });
  expect(combat.restore(before.combat.snapshot()).dropped).toHaveLength(1);
  expect(combat.getProjectile(shoot('bolt')).arcHeight).toBe(0);
});

test('a path that starts an endless leg when it is retuned still ends with its lifetime', () => {
  const hover = definePath({
    type: 'hover',
    about: 'Stays where it is.',
    fields: {},
    followsOwner: () => true,
    start() {},
    locate() {},
    retune(shot, _launch, _settings, { Flight }) {
      Flight.until[shot] = Infinity;
    },
  });
  const { combat, hero, shoot, run, seen } = arena(
    {
      projectiles: { wisp: { path: { type: 'hover' }, lifetime: 0.5 } },
      modifiers: { might: { stats: [{ stat: 'damage', add: 1 }] } },
    },
    { kinds: [hover] },
  );
  const owner = hero();
  shoot('wisp', { owner });
  combat.addModifier(owner, 'might');
  run(1);
  expect(seen('despawn')).toMatchObject([{ reason: 'expired', time: 0.5 }]);
});
