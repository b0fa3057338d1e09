import { expect, test } from 'vitest';
import { hurt, STUN, smallWorld } from './small-world.ts';

const effects = [hurt(1, { to: 'self' })];

test('an equipped skill with a short cooldown casts several times in one tick, until it is unequipped', () => {
  const { skills, skill, actor, run, health } = smallWorld({ cooldown: 0.025, effects });
  skills.slots.equip(actor, skill.id, 1);
  run(0.1);
  expect(health()).toBe(96);
  skills.slots.unequip(actor, skill.id);
  run(1);
  expect(health()).toBe(96);
});

test('charges come back one at a time', () => {
  const { cast, run } = smallWorld({ cooldown: 1, charges: 2, effects });
  expect([cast(), cast(), cast()]).toEqual([undefined, undefined, 'cooldown']);
  run(1);
  expect([cast(), cast()]).toEqual([undefined, 'cooldown']);
});

test('a magazine is refilled once it has been empty for its reload time', () => {
  const { cast, run } = smallWorld({ ammo: { capacity: 2, reload: 0.5 }, effects });
  expect([cast(), cast(), cast()]).toEqual([undefined, undefined, 'no_ammo']);
  run(0.4);
  expect(cast()).toBe('no_ammo');
  run(0.1);
  expect([cast(), cast(), cast()]).toEqual([undefined, undefined, 'no_ammo']);
});

test('a stun pauses a cooldown', () => {
  const { cast, run, give } = smallWorld(
    { cooldown: 1, effects },
    { modifiers: { stun: { ...STUN, duration: 0.5 } } },
  );
  cast();
  give('stun');
  run(1.4);
  expect(cast()).toBe('cooldown');
  run(0.1);
  expect(cast()).toBeUndefined();
});
