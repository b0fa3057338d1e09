import { expect, test } from 'vitest';
import { hurt, near, smallWorld, stat } from './small-world.ts';

test('stacks add, increase and multiply, up to maxStacks', () => {
  const might = { ...stat('damage', { add: 1, increase: 0.25, multiply: 2 }), maxStacks: 2 };
  const { cast, give, health } = smallWorld({ effects: [hurt(3, { to: 'self' })] }, { modifiers: { might } });
  for (let i = 0; i < 3; i++) give('might');
  cast();
  expect(health()).toBe(100 - (3 + 2) * 1.5 * 4);
});

test('a line with tags counts only for a skill that has one', () => {
  const modifiers = {
    fiery: stat('damage', { add: 1, tags: ['fire'] }),
    icy: stat('damage', { add: 10, tags: ['ice'] }),
  };
  const { cast, give, health } = smallWorld(
    { tags: ['fire'], effects: [hurt(1, { to: 'self' })] },
    { modifiers },
  );
  give('fiery');
  give('icy');
  cast();
  expect(health()).toBe(98);
});

test('a cast keeps the stats that it began with', () => {
  const { cast, give, run, events } = smallWorld(
    { windup: 0.5, effects: [hurt(1, { to: 'self' })] },
    { modifiers: { might: stat('damage', { add: 1 }) } },
  );
  for (let i = 0; i < 2; i++) {
    give('might');
    cast();
    run(0.1);
  }
  give('might');
  run(1);
  expect(events('damage').map(({ amount }) => amount)).toEqual([2, 3]);
});

const burning = { duration: 1, tags: ['fire'], periodic: { interval: 0.5, effects: [hurt([1, 5])] } };

test('an ailment pulses until it expires, and applying it again does not move its pulses', () => {
  const { give, run, events } = smallWorld({ effects: [] }, { modifiers: { burning } });
  give('burning');
  run(0.7);
  give('burning');
  run(3);
  expect(events('damage').map(({ time }) => time)).toEqual(near([0.5, 1, 1.5]));
  expect(events('modifierEnd')).toMatchObject([{ reason: 'expired', time: expect.closeTo(1.7, 6) }]);
});

test('a weaker application waits, and takes over for what is left of its time', () => {
  const { give, run, events, actor } = smallWorld({ effects: [] }, { modifiers: { burning } });
  give('burning', actor, 2);
  run(0.7);
  give('burning', actor, 1);
  run(3);
  expect(events('damage').map(({ amount }) => amount)).toEqual([5, 5, 1]);
});

test('an immunity sheds an ailment, and keeps it off', () => {
  const { give, run, health } = smallWorld(
    { effects: [] },
    { modifiers: { burning, ward: { immuneTo: ['fire'] } } },
  );
  expect([give('burning'), give('ward'), give('burning')]).toEqual([true, true, false]);
  run(1);
  expect(health()).toBe(100);
});

test('after a patch, stacks are brought within a lower `maxStacks`', () => {
  const { skills, actor, give } = smallWorld({ effects: [] }, { modifiers: { charm: { maxStacks: 2 } } });
  give('charm');
  const row = skills.held.first(actor);
  // This is how a save from before the patch would have it.
  skills.held.setStacks(row, 5);
  skills.modifiers.contentChanged();
  expect(skills.held.columns.stacks[row]).toBe(2);
});
