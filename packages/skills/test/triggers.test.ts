import { expect, test } from 'vitest';
import { hurt, smallWorld } from './small-world.ts';

/** The actor holds one trigger, whose skill deals 1 to the other party. */
function holding(trigger, skill = { effects: [hurt(10)] }) {
  const world = smallWorld(skill, {
    others: { proc: { effects: [hurt(1)] } },
    modifiers: { item: { triggers: [{ skill: 'proc', ...trigger }] } },
  });
  world.give('item');
  const procs = () => world.events('cast').filter((cast) => cast.skill === 'proc').length;
  return { ...world, target: world.addEnemy(10), procs };
}

test.each([
  ['hit', 2],
  ['crit', 0],
  ['kill', 1],
  ['cast', 1],
  ['hurt', 3],
  ['death', 1],
])('a holder that casts, kills in two hits and dies in three fires its %s trigger %d times', (on, count) => {
  const { cast, strike, actor, target, procs } = holding({ on });
  cast({ target });
  strike(target, 500, actor);
  for (let i = 0; i < 3; i++) strike(actor, 40);
  expect(procs()).toBe(count);
});

test('a trigger is not set off by what it has caused', () => {
  const { cast, target, health } = holding({ on: 'hit' });
  cast({ target });
  expect(health(target)).toBe(89);
});

test('a cooldown locks it out', () => {
  const { cast, target, run, procs } = holding({ on: 'hit', cooldown: 0.3 });
  for (let i = 0; i < 7; i++) {
    cast({ target });
    run(0.1);
  }
  expect(procs()).toBe(3);
});

test("the damage's procCoefficient scales its chance", () => {
  const { cast, target, procs } = holding(
    { on: 'hit', chance: 0.25 },
    { effects: [hurt(1, { procCoefficient: 0 }), hurt(1, { procCoefficient: 4 })] },
  );
  for (let i = 0; i < 10; i++) cast({ target });
  expect(procs()).toBe(10);
});

test('a `lethal` trigger runs at once, and its holder lives if it is healed', () => {
  const mend = { type: 'heal', to: 'self', amount: 30 };
  const feather = { triggers: [{ on: 'lethal', consume: true, effects: [mend] }] };
  const { give, strike, actor, health, events } = smallWorld({ effects: [] }, { modifiers: { feather } });
  give('feather');
  strike(actor, 500);
  expect([health(), events('kill').length]).toEqual([30, 0]);
  strike(actor, 500);
  expect([health(), events('kill').length]).toEqual([0, 1]);
});

test('`gained` fires for each stack, and `expired` once, when the time is up', () => {
  const triggers = [
    { on: 'gained', effects: [hurt(1)] },
    { on: 'expired', effects: [hurt(10)] },
  ];
  const { give, run, health } = smallWorld(
    { effects: [] },
    { modifiers: { fuse: { duration: 0.5, maxStacks: 2, triggers } } },
  );
  for (let i = 0; i < 3; i++) give('fuse');
  run(0.4);
  expect(health()).toBe(98);
  run(0.2);
  expect(health()).toBe(88);
});

test('`healed` fires only if health is gained', () => {
  const { cast, strike, actor, procs } = holding(
    { on: 'healed' },
    { effects: [{ type: 'heal', to: 'self', amount: 5 }] },
  );
  cast();
  expect(procs()).toBe(0);
  strike(actor, 50);
  cast();
  expect(procs()).toBe(1);
});
