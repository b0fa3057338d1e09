import { expect, test } from 'vitest';
import { arena, EAST } from '../arena.ts';

/** Fires one rocket along a row of enemies, and gives the x of each blast, to the nearest enemy. */
function blasts(bonus, own = {}, row = [100, 200, 300, 400, 500], body = {}) {
  const world = arena({
    projectiles: {
      rocket: {
        path: { type: 'direction', speed: 400 },
        lifetime: 2,
        onDespawn: [{ skill: 'explode', when: ['spent'] }],
        ...own,
      },
    },
    skills: {
      launcher: { effects: [{ type: 'fire', projectile: 'rocket', muzzle: { up: 1 } }] },
      explode: { effects: [{ type: 'aoe_finish', radius: 20, effects: [{ type: 'damage', amount: 40 }] }] },
    },
    modifiers: { item: { stats: Object.entries(bonus).map(([stat, add]) => ({ stat, add })) } },
  });
  const hero = world.hero();
  for (const x of row) world.enemy(x, 0, { radius: 5, ...body });
  world.combat.addModifier(hero, 'item');
  world.combat.previewCast(hero, 'launcher', { direction: EAST });
  world.combat.cast(hero, 'launcher', { direction: EAST });
  world.run(3);
  return world.seen('blast').map(({ x }) => Math.round(x / 100) * 100);
}

test.each([
  [{}, {}, [100]],
  [{ pierce: 1 }, {}, [100, 200]],
  [{ pierce: 2 }, {}, [100, 200, 300]],
  [{ chains: 1 }, {}, [100, 200]],
  [{ forks: 1 }, {}, [100]],
  [{ pierce: 1, chains: 1 }, {}, [100, 200, 300]],
  [{}, { pierce: 3 }, [300]],
  [{ pierce: 1 }, { pierce: 3 }, [300, 400]],
  [{}, { chains: 2 }, [300]],
  [{ pierce: 1 }, { chains: 2 }, [300, 400]],
  [{ pierce: 1 }, { forks: 1 }, [100, 200]],
  [{ pierce: 1 }, { pierce: 255 }, []],
  [{ pierce: 1 }, { breaks: true }, [100]],
  [{ pierce: 1 }, { onDespawn: [{ skill: 'explode', when: ['wall'] }] }, []],
])('a bonus of %j on a rocket with %j explodes at %j', (bonus, own, expected) => {
  expect(blasts(bonus, own)).toEqual(expected);
});

test('a lone enemy takes one blast, whatever the bonus', () => {
  for (const stat of ['pierce', 'forks', 'chains']) expect(blasts({ [stat]: 1 }, {}, [100])).toEqual([100]);
  expect(blasts({ pierce: 1 }, { chains: 2 }, [100])).toEqual([100]);
});

test('a rebound from an invulnerable body is no bonus', () => {
  const thrown = { path: { type: 'ballistic', speed: 400, gravity: 0 } };
  expect(blasts({ pierce: 1 }, thrown, [100], { invulnerable: true })).toEqual([]);
});

test("+1 pierce leaves the README's rocket its 40 damage", () => {
  const world = arena({
    projectiles: {
      rocket: { path: { type: 'direction', speed: 400 }, radius: 4, onDespawn: [{ skill: 'explode' }] },
    },
    skills: {
      launcher: { cooldown: 1, target: { range: 500 }, effects: [{ type: 'fire', projectile: 'rocket' }] },
      explode: { effects: [{ type: 'aoe_finish', radius: 60, effects: [{ type: 'damage', amount: 40 }] }] },
    },
    modifiers: { drill: { stats: [{ stat: 'pierce', add: 1 }] } },
  });
  const hero = world.hero({ radius: 12 });
  const enemy = world.enemy(300, 0, { radius: 16, health: 100 });
  world.combat.addModifier(hero, 'drill');
  world.combat.cast(hero, 'launcher');
  world.run(11);
  expect(world.combat.getActor(enemy).health).toBe(60);
});
