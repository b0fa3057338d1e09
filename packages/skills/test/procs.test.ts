import { expect, test } from 'vitest';
import { hurt, smallWorld } from './small-world.ts';

function withProcs(count, procBudget) {
  const world = smallWorld({ effects: [hurt(1, { to: 'self' })] }, { procBudget });
  for (let i = 0; i < count; i++) world.using((use) => world.skills.procs.enqueue(use, world.skill.id));
  return world;
}

test('procs stop at the budget, which only the end of a tick renews', () => {
  const { skills, settle, run, health } = withProcs(5, 2);
  settle();
  settle();
  const healths = [health()];
  for (let i = 0; i < 3; i++) {
    run(0.1);
    healths.push(health());
  }
  expect(healths).toEqual([98, 98, 96, 95]);
  expect(skills.casts.table.rows.size).toBe(0);
});

test('procs that have waited for 2 seconds are dropped, and the game is told', () => {
  const { run, health, events } = withProcs(50, 1);
  run(3);
  // One runs in each of the 20 ticks that begin before then.
  expect(health()).toBe(80);
  expect(events('overflow')).toMatchObject([{ limit: 'procBudget', refused: 30, skill: 'only' }]);
});

test("an actor's own cast does not wait behind them", () => {
  const { settle, cast, health } = withProcs(5, 1);
  settle();
  cast();
  expect(health()).toBe(98);
});
