import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';

const near = (value) => expect.closeTo(value, 6);
const hurt = (amount) => ({ type: 'damage', amount });
const [left, right] = [{ slot: 'left' }, { slot: 'right' }];
const bolt = { path: { type: 'direction', speed: 100 }, damage: [10, 20] };
const fire = (projectile) => ({ type: 'fire', projectile });

const DATA = {
  projectiles: {
    bolt,
    slug: { ...bolt, ignoreStats: ['projectileCount', 'projectileSpeed', 'damage'] },
    orb: { path: { type: 'circle', orbitRadius: 2, degreesPerSecond: 90, followOwner: true } },
  },
  skills: {
    gun: { cooldown: 1, ammo: { capacity: 3 }, target: {}, effects: [fire('bolt')] },
    rifle: { cooldown: 1, ignoreStats: ['projectileCount', 'castRate'], effects: [fire('bolt')] },
    both: { effects: [fire('slug'), fire('bolt')] },
    halo: { cooldown: 9, effects: [{ type: 'aura', radius: 1, interval: 1, effects: [] }, fire('orb')] },
    zap: { effects: [hurt(1)] },
    bow: {
      cooldown: 1,
      charge: { seconds: 2 },
      target: {},
      effects: [hurt({ base: 10, per: { charge: 20 } })],
    },
    ray: { charge: { seconds: 0.31 }, effects: [] },
  },
  modifiers: {
    might: { stats: [{ stat: 'damage', multiply: 2 }] },
    more: {
      stats: [
        { stat: 'projectileCount', add: 1 },
        { stat: 'projectileSpeed', multiply: 2 },
      ],
    },
    haste: { stats: [{ stat: 'castRate', multiply: 2 }] },
    stun: { duration: 0.5, stats: [{ stat: 'castRate', multiply: 0 }] },
    shock: { triggers: [{ on: 'hit', skill: 'zap' }], shots: { onHit: [hurt(3)] } },
  },
};

function duel(tickRate = 60, health = 1000) {
  const fight = arena(DATA, { tickRate });
  return { ...fight, me: fight.hero(), foe: fight.enemy(10, 0, { health, radius: 5 }) };
}
const blows = (seen) => seen('damage').map(({ slot, amount }) => [slot, amount]);

describe('copies', () => {
  test('each has its own level, cooldown and ammunition, and its events name it', () => {
    const { combat, me, run, seen } = duel(60, 35);
    combat.equip(me, 'gun', left);
    run(0.5);
    combat.equip(me, 'gun', { ...right, level: 2 });
    run(0.75);
    expect(seen('cast')).toMatchObject([
      { ...left, time: 0 },
      { ...right, time: near(0.5) },
      { ...left, time: near(1) },
    ]);
    expect(blows(seen)).toEqual([
      ['left', 10],
      ['right', 20],
      ['left', 10],
    ]);
    expect(seen('kill')).toMatchObject([left]);
    const ammo = () => [left, right, {}].map((slot) => combat.getSkill(me, 'gun', slot).ammo);
    expect(ammo()).toEqual([1, 2, 3]);
    combat.reload(me, 'gun', { ...left, rounds: 1 });
    combat.reload(me, 'gun', right);
    expect(ammo()).toEqual([2, 3, 3]);
  });

  test('each has its own aura and orbs, which go when it is unequipped', () => {
    const { combat, me, run } = duel();
    for (const slot of [left, right]) combat.equip(me, 'halo', slot);
    run(0.1);
    expect([combat.zones().length, combat.projectileCount]).toEqual([2, 2]);
    combat.unequip(me, 'halo', right);
    expect([combat.zones().length, combat.projectileCount]).toEqual([1, 1]);
    expect(combat.getSkill(me, 'halo', left).equipped).toBe(true);
  });

  test('a fitted modifier changes one weapon: its stats, shots, triggers and rate', () => {
    const { combat, me, run, seen } = duel();
    for (const name of ['might', 'shock', 'haste']) combat.addModifier(me, name, left);
    combat.addModifier(me, 'might');
    for (const slot of [right, left]) {
      combat.cast(me, 'gun', slot);
      run(0.1);
    }
    expect(blows(seen)).toEqual([['right', 20], ...[40, 12, 4, 4].map((amount) => ['left', amount])]);
    expect([left, right].map((slot) => combat.getSkill(me, 'gun', slot).cooldown)).toEqual([0.5, 1]);
    expect([left, right, {}].map((slot) => combat.getStat(me, 'damage', 1, slot))).toEqual([4, 2, 2]);
    combat.removeModifier(me, 'might', left);
    expect(combat.getModifiers(me).map(({ name, slot }) => [name, slot])).toEqual([
      ['shock', 'left'],
      ['haste', 'left'],
      ['might', undefined],
    ]);
  });

  test('a read, a preview or a refusal with a new slot changes nothing, and a bad one is refused', () => {
    const { combat, me } = duel();
    combat.addModifier(me, 'might');
    const before = combat.hash();
    combat.getSkill(me, 'gun', left);
    expect(combat.previewCast(me, 'gun', left)).toHaveLength(1);
    expect(combat.cast(me, 'gun', { ...left, target: 12345 }).ok).toBe(false);
    expect(() => combat.equip(me, 'gun', { slot: 1 })).toThrow('equip: slot must be a string');
    expect(combat.hash()).toBe(before);
  });
});

test('ignoreStats opts a skill or a projectile out, but not out of a stun', () => {
  const { combat, me, run, seen } = duel();
  for (const name of ['more', 'might', 'haste']) combat.addModifier(me, name);
  combat.cast(me, 'rifle');
  expect([combat.projectileCount, combat.getSkill(me, 'rifle').cooldownLeft]).toEqual([1, 1]);
  run(1);
  combat.cast(me, 'both');
  run(1);
  expect(seen('damage').map(({ amount }) => amount)).toEqual([20, 20, 20, 10]);
  expect(seen('damage')[3].time).toBeCloseTo(1.05, 9);
  combat.addModifier(me, 'stun');
  expect(combat.cast(me, 'rifle').reason).toBe('stunned');
});

test('ignoreStats holds for a reload, and for a skill that another casts', () => {
  const { combat, hero, run } = arena({
    skills: {
      musket: { ammo: { capacity: 1, reload: 1 }, ignoreStats: ['reloadRate'], effects: [] },
      slam: { windup: 1, ignoreStats: ['castRate'], effects: [] },
      order: { effects: [{ type: 'cast', skill: 'slam' }] },
    },
    modifiers: { quick: { stats: ['castRate', 'reloadRate'].map((stat) => ({ stat, multiply: 4 })) } },
  });
  const me = hero();
  combat.addModifier(me, 'quick');
  for (const name of ['musket', 'order']) combat.cast(me, name);
  run(0.9);
  expect(combat.windups()).toMatchObject([{ remaining: expect.closeTo(0.1, 9) }]);
  expect(combat.cast(me, 'musket').ok).toBe(false);
  run(0.1);
  expect(combat.cast(me, 'musket').ok).toBe(true);
});

describe.each(RATES)('holding, at %i ticks a second', (rate) => {
  test.each([
    [0, 10],
    [0.5, 15],
    [3, 30],
  ])('for %f s deals %i, and the cooldown starts at the release', (seconds, amount) => {
    const { combat, me, run, seen } = duel(rate);
    expect(combat.hold(me, 'bow')).toEqual({ ok: true });
    run(seconds);
    combat.restore(combat.snapshot());
    expect(combat.getSkill(me, 'bow').charge).toBeCloseTo((amount - 10) / 20, 9);
    expect(combat.release(me, 'bow')).toEqual({ ok: true });
    expect(combat.getSkill(me, 'bow')).toMatchObject({ charge: undefined, cooldownLeft: near(1) });
    expect([combat.release(me, 'bow').reason, combat.hold(me, 'bow').reason]).toEqual([
      'not_held',
      'cooldown',
    ]);
    run(0.1);
    expect(seen('damage')).toMatchObject([{ amount: near(amount) }]);
  });

  test('equipped, it lets go when full, at the present rate', () => {
    const { combat, me, run, seen } = duel(rate);
    combat.equip(me, 'bow');
    run(4);
    combat.addModifier(me, 'haste');
    run(1);
    expect(seen('damage')).toMatchObject([2, 4.5].map((time) => ({ time: near(time), amount: 30 })));
  });

  test('with no cooldown one hold follows another, and a stun starts it again', () => {
    const { combat, me, run, seen } = duel(rate);
    combat.equip(me, 'ray');
    run(1);
    combat.addModifier(me, 'stun');
    run(1);
    expect(seen('cast').map(({ time }) => time)).toEqual([0.31, 0.62, 0.93, 1.81].map(near));
  });
});

test('a refused release ends the hold and spends nothing, and only a skill with a charge can be held', () => {
  const { combat, me, foe } = duel();
  combat.hold(me, 'bow');
  combat.removeActor(foe);
  expect(combat.release(me, 'bow').reason).toBe('no_target');
  expect(combat.getSkill(me, 'bow')).toMatchObject({ ready: true, charge: undefined });
  expect(() => combat.hold(me, 'gun')).toThrow('one with a "charge"');
});

test.each([7, 60, 144])(
  'a charged skill with no cooldown draws again as a stun ends, at %i Hz',
  (tickRate) => {
    const { combat, hero, run, seen } = arena(
      {
        skills: {
          bow: { charge: { seconds: 0.33 }, effects: [] },
          faint: { windup: 0.4, effects: [{ type: 'apply', modifier: 'stun', to: 'self' }] },
        },
        modifiers: { stun: { duration: 0.21, stats: [{ stat: 'castRate', multiply: 0 }] } },
      },
      { tickRate },
    );
    const archer = hero();
    combat.equip(archer, 'bow');
    combat.cast(archer, 'faint');
    run(1);
    const times = seen('cast').flatMap(({ skill, time }) => (skill === 'bow' ? time : []));
    expect(times).toEqual([0.33, 0.94].map((time) => expect.closeTo(time, 6)));
  },
);
