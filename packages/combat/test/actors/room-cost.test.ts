import { describe, expect, it } from 'vitest';
import { addHero, fightOf, listen } from './tools.ts';

describe.each([{ type: 'summon', actor: 'post' }, { type: 'teleport' }])(
  'the search for room for a $type',
  (effect) => {
    /** 1,200 casters of radius 10 each send a body to the origin, in one tick. */
    function raid(wallX) {
      const combat = fightOf(
        {
          actors: { post: { radius: 10 } },
          skills: { raid: { cooldown: 9, target: {}, effects: [effect] } },
        },
        { procBudget: 8192 },
      );
      combat.addWall({ x1: wallX, y1: -100, x2: wallX, y2: 100 });
      addHero(combat, { radius: 1, solid: false });
      for (let i = 0; i < 1200; i++)
        combat.equip(combat.addActor({ x: -300, y: 30 * i, radius: 10, team: 'enemy' }), 'raid');
      const overflows = listen(combat, 'overflow');
      combat.step();
      return { overflows, arrived: combat.actors().filter(({ x, radius }) => radius === 10 && x > -300) };
    }

    // Each tries at least 32 directions and 32 distances, which is 16 units. 1,200 × 16 overspends by more than 8,192.
    it('is reported when it overspends, and still finds the nearest room', () => {
      const { overflows, arrived } = raid(9);
      expect(overflows[0]).toMatchObject({ limit: 'procBudget', refused: 0, skill: 'raid' });
      expect(arrived).toHaveLength(1200);
      expect(arrived.filter(({ x, y }) => Math.hypot(x + 1, y) > 1e-6)).toEqual([]);
    });

    it('costs nothing where the body fits', () => {
      const { overflows, arrived } = raid(11);
      expect(overflows).toEqual([]);
      expect(arrived).toHaveLength(1200);
    });
  },
);
