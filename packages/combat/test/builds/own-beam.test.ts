import fc from 'fast-check';
import { createCombat, defineContent } from 'fusillade';
import { expect, test } from 'vitest';
import { withOwnBeams } from '../own-beam.ts';
import { obey, randomActor, randomCommand } from '../random-commands.ts';
import { randomContent, SKILLS } from '../random-content.ts';
import { BUSY_CONTENT, startBusyFight } from '../saves/busy-fight.js';
import { forAll } from '../saves/tools.ts';

/** Plays a fight with the built-in beam and with a game's own, expects the same hits, and returns them. */
function sameHits(data, play) {
  const [builtIn, own] = [defineContent(data), withOwnBeams(data)].map((content) => {
    const combat = createCombat({ content, seed: 1, maxProjectiles: 300 });
    const hits = [];
    combat.events.on('damage', ({ tick, target, amount, cause }) =>
      hits.push({ tick, place: combat.actors().findIndex(({ actor }) => actor === target), amount, cause }),
    );
    play(combat);
    return hits;
  });
  expect(own).toEqual(builtIn);
  return own;
}

const laser = (more) => ({ type: 'beam', length: 100, effects: [{ type: 'damage', amount: 1 }], ...more });
const lasting = { duration: 1, interval: 0.25 };
const EAST = { direction: { x: 1, y: 0 } };

/** Actors 1 and 2 are east of the hero, 3 is north and 4 is west. */
test.each([
  ['goes through all in its line', { effects: [laser()] }, EAST, () => {}, [1, 2]],
  ['stops at its pierce', { effects: [laser({ pierce: 1 })] }, EAST, () => {}, [1]],
  ['sweeps', { effects: [laser({ ...lasting, degreesPerSecond: 360 })] }, EAST, () => {}, [3, 4, 1, 2]],
  [
    'follows the standing aim',
    { effects: [laser(lasting)] },
    EAST,
    (combat, [hero]) => combat.updateActor(hero, { aim: { x: -1, y: 0 } }),
    [1, 2, 4, 4, 4],
  ],
  [
    'follows its target',
    { target: {}, effects: [laser(lasting)] },
    {},
    (combat, [, nearest]) => combat.updateActor(nearest, { x: 0, y: -30 }),
    [1, 2, 1, 1, 1],
  ],
])("a game's own beam %s, as the built-in one does", (_name, skill, aim, meddle, expected) => {
  const hits = sameHits({ skills: { laser: skill } }, (combat) => {
    const places = [
      [0, 0],
      [30, 0],
      [60, 0],
      [0, 40],
      [-50, 0],
    ];
    const actors = places.map(([x, y], i) =>
      combat.addActor({ x, y, radius: 5, team: i ? 'enemy' : 'player' }),
    );
    combat.cast(actors[0], 'laser', aim);
    while (combat.tick < 70) {
      if (combat.tick === 20) meddle(combat, actors);
      combat.step();
    }
  });
  expect(hits.map(({ place }) => place)).toEqual(expected);
});

test.each([
  ['behind a wall', {}, { x1: 15, y1: -10, x2: 15, y2: 10 }],
  ['above it', { z: 20 }, undefined],
])('it is not aimed at an actor %s', (_name, fields, wall) => {
  const hits = sameHits({ skills: { laser: { target: {}, effects: [laser()] } } }, (combat) => {
    const hero = combat.addActor({ x: 0, y: 0, radius: 5, team: 'player' });
    combat.addActor({ x: 30, y: 0, radius: 5, team: 'enemy', ...fields });
    combat.addActor({ x: -80, y: 0, radius: 5, team: 'enemy' });
    if (wall) combat.addWall(wall);
    combat.cast(hero, 'laser');
    combat.step();
  });
  expect(hits.map(({ place }) => place)).toEqual([2]);
});

test('it has the same hits in the busy fight', () => {
  const hits = sameHits(BUSY_CONTENT, (combat) => {
    const step = startBusyFight(combat);
    while (combat.tick < 200) step();
  });
  expect(hits.filter(({ cause }) => cause[0] === 'laser').length).toBeGreaterThan(0);
});

test('it has the same hits in random fights', () => {
  const cast = fc.array(randomActor, { minLength: 4, maxLength: 8 });
  const commands = fc.array(randomCommand, { minLength: 30, maxLength: 50 });
  const withBeams = randomContent.filter(({ skills }) =>
    JSON.stringify(skills[SKILLS[0]]).includes('"beam"'),
  );
  forAll(15, withBeams, cast, commands, (data, fields, orders) => {
    sameHits(data, (combat) => {
      const actors = fields.map((each) => combat.addActor(each));
      for (const actor of actors) combat.equip(actor, SKILLS[0]);
      for (const order of orders) obey(combat, actors, order);
    });
  });
});
