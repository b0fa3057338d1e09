import { expect, test } from 'vitest';
import { hurt, near, STUN, smallWorld, stat } from './small-world.ts';

const sting = hurt(1, { to: 'self' });

test('a cast is refused while its caster is stunned or dead', () => {
  const stunned = smallWorld({ effects: [sting] }, { modifiers: { stun: STUN } });
  stunned.give('stun');
  const dead = smallWorld({ effects: [sting] });
  dead.strike(dead.actor, 100);
  expect([stunned.cast(), dead.cast()]).toEqual(['stunned', 'dead']);
});

test('a refused cast does not start the cooldown', () => {
  const { cast, addEnemy, health } = smallWorld({ cooldown: 5, target: { range: 20 }, effects: [hurt(1)] });
  const far = addEnemy(21);
  expect([cast(), cast({ target: far })]).toEqual(['no_target', 'out_of_range']);
  const close = addEnemy(20);
  expect([cast(), cast(), health(close)]).toEqual([undefined, 'cooldown', 99]);
});

test.each([
  ['closest', 0],
  ['furthest', 1],
  ['flanking', 2],
  ['weakest', 3],
  ['strongest', 4],
])('targeting picks the %s', (mode, index) => {
  const { cast, addEnemy, addAlly, strike, healths } = smallWorld({ target: { mode }, effects: [hurt(1)] });
  addAlly(1);
  const enemies = [addEnemy(10), addEnemy(90), addEnemy(0, 50), addEnemy(30), addEnemy(40)];
  const before = [80, 80, 80, 50, 100];
  for (const [i, enemy] of enemies.entries()) strike(enemy, 100 - before[i]);
  cast();
  expect(healths(enemies)).toEqual(before.map((health, i) => (i === index ? health - 1 : health)));
});

test('targeting skips an actor that its effects could not get to', () => {
  const { cast, addEnemy, addWall, healths } = smallWorld({
    target: {},
    effects: [{ type: 'beam', length: 100, effects: [hurt(1)] }],
  });
  const enemies = [addEnemy(10), addEnemy(-50)];
  addWall(5);
  cast();
  expect(healths(enemies)).toEqual([100, 99]);
});

test('an aim point is drawn back to the range, and the cast event says where to', () => {
  const { cast, events } = smallWorld({ target: { range: 50 }, effects: [sting] });
  cast({ at: { x: 60, y: 80 } });
  const [{ x, y, direction }] = events('cast');
  expect([x, y, direction.x, direction.y]).toEqual(near([30, 40, 0.6, 0.8]));
});

test('a windup holds the effects back, and haste shortens what is left of it', () => {
  const { cast, run, give, health } = smallWorld(
    { windup: 1, effects: [sting] },
    { modifiers: { haste: stat('castRate', { increase: 1 }) } },
  );
  cast();
  run(0.4);
  give('haste');
  run(0.2);
  expect(health()).toBe(100);
  run(0.1);
  expect(health()).toBe(99);
});

test.each([
  [true, 100],
  [false, 99],
])('a stun in a windup with interruptible: %s leaves a health of %d', (interruptible, left) => {
  const { cast, run, give, health } = smallWorld(
    { windup: 0.2, interruptible, effects: [sting] },
    { modifiers: { stun: STUN } },
  );
  cast();
  give('stun');
  run(1);
  expect(health()).toBe(left);
});

test('a cast lives as long as any of its descendants', () => {
  const { skills, skill, actor } = smallWorld({ effects: [] });
  const { casts } = skills;
  const first = casts.begin(actor, skill.id, 1, skill.id);
  const child = casts.derive(first, skill.id, skill.id);
  casts.release(first);
  expect([
    casts.ancestry.descendsFrom(child, skill.id),
    casts.ancestry.descendsFrom(first, skill.id),
  ]).toEqual([true, false]);
  expect(casts.table.rows.size).toBe(2);
  casts.release(child);
  expect(casts.table.rows.size).toBe(0);
});

test("a hold charges at its caster's present rate", () => {
  const { skills, skill, actor, give, run } = smallWorld(
    { charge: { seconds: 2 }, effects: [] },
    { modifiers: { haste: stat('castRate', { multiply: 3 }) } },
  );
  skills.casting.hold(actor, skill, 1, 0);
  run(0.4);
  give('haste');
  run(0.2);
  const charge = skills.slots.holds.chargeOf(skills.slots.find(actor, skill.id, 0), { seconds: 2 });
  expect(charge).toBeCloseTo((0.4 + 0.2 * 3) / 2, 9);
});
