import { describe, expect, it } from 'vitest';
import { addBat, addHero, fightOf, listen, run } from './tools.ts';

const BATS = 6;
const gems = (fields) => ({ type: 'drop', pickup: 'gem', ...fields });

/** Kills some bats of 3 health at once, and lets all that follows play out. */
function massacre({ effects, on = 'death', windup = 0, procBudget = 8192, onKill = () => {} }) {
  const combat = fightOf(
    {
      actors: { bat: { radius: 1, health: 3, solid: false } },
      pickups: { gem: { radius: 1 } },
      skills: {
        nuke: { effects: [{ type: 'aoe_finish', radius: 999, effects: [{ type: 'damage', amount: 9 }] }] },
        last: { windup, effects },
      },
      modifiers: { item: { triggers: [{ on, skill: 'last' }] } },
    },
    { procBudget },
  );
  const hero = addHero(combat, { modifiers: on === 'kill' ? ['item'] : [] });
  for (let i = 1; i <= BATS; i++) addBat(combat, 100 * i, 0, { modifiers: ['item'] });
  const removals = listen(combat, 'actorRemoved');
  combat.events.on('kill', ({ target }) => onKill(combat, target));
  combat.cast(hero, 'nuke');
  run(combat, 1);
  return {
    removals,
    places: combat
      .pickups()
      .map(({ x }) => x)
      .sort((a, b) => a - b),
  };
}

const atEachBat = (count) =>
  Array.from({ length: BATS * count }, (_, i) => 100 * (1 + Math.floor(i / count)));

describe.each([{ procBudget: 1 }, { windup: 0.5 }])('a trigger that waits, with %o,', (wait) => {
  it('still reads the holder that has died, which is removed afterwards', () => {
    const { places, removals } = massacre({
      ...wait,
      effects: [gems({ to: 'self', count: { per: { 'self.maxHealth': 1 } } })],
    });
    expect([places, removals.length]).toEqual([atEachBat(3), BATS]);
  });

  it('still reads the victim of a kill', () => {
    const effects = [gems({ to: 'self', count: { per: { 'target.maxHealth': 1 } } })];
    expect(massacre({ ...wait, on: 'kill', effects }).places).toEqual(Array(3 * BATS).fill(0));
  });

  it("puts its `to: 'self'` effects where the holder fell, though the game has removed it", () => {
    const onKill = (combat, actor) => combat.removeActor(actor);
    expect(massacre({ ...wait, onKill, effects: [gems({ to: 'self' })] }).places).toEqual(atEachBat(1));
  });
});

it('a corpse does not wait for the zones that its death leaves', () => {
  const zone = { type: 'ground_zone', radius: 1, interval: 1, duration: 9, effects: [] };
  expect(massacre({ effects: [zone] }).removals.map(({ tick }) => tick)).toEqual(Array(BATS).fill(2));
});

it('a corpse goes even if the game says in every tick not to keep it', () => {
  const combat = fightOf();
  const bat = addBat(combat, 0, 0);
  combat.damage(bat, 99);
  for (let tick = 0; tick < 3; tick++) {
    combat.updateActor(bat, { keepCorpse: false });
    combat.step();
  }
  expect(combat.getActor(bat)).toBeUndefined();
});

it('a corpse that is kept makes no headway', () => {
  const combat = fightOf();
  addHero(combat);
  const bat = addBat(combat, 300, 400, { keepCorpse: true });
  run(combat, 1);
  combat.damage(bat, 99);
  combat.step();
  expect(combat.getActor(bat)).toMatchObject({ x: expect.closeTo(240), vx: 0, vy: 0 });
});
