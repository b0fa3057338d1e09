import { expect, test } from 'vitest';
import { hurt, near, smallWorld } from './small-world.ts';

test('effects run in order, each by its own chance and on its own actor', () => {
  const { cast, addEnemy, events, healths, actor } = smallWorld({
    effects: [hurt(1), hurt(2, { chance: 0 }), hurt(4, { to: 'self' }), hurt(8)],
  });
  const target = addEnemy(10);
  cast({ target });
  expect(events('damage').map(({ amount }) => amount)).toEqual([1, 4, 8]);
  expect(healths([actor, target])).toEqual([96, 91]);
});

test('a skill that an effect casts runs after the rest of the list, and joins the cause', () => {
  const { cast, addEnemy, events } = smallWorld(
    { effects: [{ type: 'cast', skill: 'echo' }, hurt(1)] },
    { others: { echo: { effects: [hurt(2)] } } },
  );
  cast({ target: addEnemy(10) });
  expect(events('damage')).toMatchObject([
    { amount: 1, cause: ['only'] },
    { amount: 2, cause: ['only', 'echo'] },
  ]);
});

test('maxGenerations ends a skill that casts itself', () => {
  const { cast, health } = smallWorld({
    effects: [hurt(1, { to: 'self' }), { type: 'cast', skill: 'only', maxGenerations: 3 }],
  });
  cast();
  expect(health()).toBe(96);
});

test('a repeat pulses at each interval, the last at its very end, and then lets go of its cast', () => {
  const { skills, skill, using, run, addEnemy, events } = smallWorld({
    effects: [{ type: 'beam', length: 50, effects: [hurt(1)] }],
  });
  addEnemy(10);
  using((use) => skills.repeats.start(use, skill.at(1).effects[0], { interval: 0.25, duration: 0.75 }));
  run(2);
  expect(events('damage').map(({ time }) => time)).toEqual(near([0.25, 0.5, 0.75]));
  expect(skills.casts.table.rows.size).toBe(0);
});
