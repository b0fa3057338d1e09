import { expect, test } from 'vitest';
import { hurt, smallWorld } from '../small-world.ts';

test.each([
  [15, 0],
  [16, 1],
  [50, 3],
])("a shot that meets a pile of %i takes %i off the next tick's budget", (actors, cost) => {
  const procBudget = 8;
  const { skills, skill, place, addEnemy, fly, using, settle, health } = smallWorld(
    { effects: [hurt(1, { to: 'self' })] },
    { path: { type: 'direction', speed: 100 }, radius: 1, procBudget },
  );
  const runProcs = (count) => {
    for (let i = 0; i < count; i++) using((use) => skills.procs.enqueue(use, skill.id));
    settle();
  };
  for (let i = 0; i < actors; i++) addEnemy(20);
  place(15);
  fly(({ pileSweeps }) => {
    pileSweeps.chargeToNextTick();
    runProcs(procBudget);
  });
  expect(health()).toBe(100 - procBudget);
  runProcs(procBudget);
  expect(health()).toBe(100 - procBudget - (procBudget - cost));
});
