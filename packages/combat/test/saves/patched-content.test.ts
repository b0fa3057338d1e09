import { describe, expect, test } from 'vitest';
import { arena, EAST } from '../arena.ts';
import { refusalOf } from './tools.ts';

const hurt = (amount) => ({ type: 'damage', amount });
const straight = (speed) => ({ type: 'direction', speed });
const zone = (effect, more) => ({
  type: 'ground_zone',
  radius: 50,
  duration: 1,
  interval: 1,
  effects: [effect],
  ...more,
});

/** Begins a fight under one content, and restores it under another. */
function patch(before, after, begin, options) {
  const old = arena(before, options);
  const hero = old.hero();
  const made = begin(old, hero);
  old.combat.step();
  const fight = arena(after, options);
  const { dropped } = fight.combat.restore(old.combat.snapshot());
  const amounts = () => fight.seen('damage').map(({ amount }) => amount);
  return { ...fight, hero, made, dropped, amounts };
}

/** The same, for a hero who has just cast a skill at an enemy. */
function patchSkill(before, after, rest) {
  const withEffects = (effects) => ({ ...rest, skills: { ...rest?.skills, spell: { effects } } });
  return patch(withEffects(before), withEffects(after), ({ combat, enemy }, hero) => {
    combat.cast(hero, 'spell', { target: enemy(10) });
    return [...combat.zones().map(({ zone }) => zone), ...combat.beams().map(({ beam }) => beam)];
  });
}

describe('numbers', () => {
  test('a shot in flight keeps its launch values, and a new one has the new', () => {
    const bolt = (speed, radius, lifetime, pierce) => ({
      projectiles: { bolt: { path: straight(speed), radius, lifetime, pierce } },
    });
    const fight = patch(bolt(60, 2, 1, 2), bolt(600, 9, 5, 1), ({ shoot }) => shoot('bolt'));
    fight.enemy(30);
    expect(fight.dropped).toEqual([]);
    expect(fight.combat.getProjectile(fight.made)).toMatchObject({ vx: 60, radius: 2 });
    expect(fight.combat.getProjectile(fight.shoot('bolt', { y: 99 }))).toMatchObject({ vx: 600, radius: 9 });
    fight.run(1);
    expect(fight.seen('despawn')).toMatchObject([{ reason: 'expired', hits: 1, x: expect.closeTo(60) }]);
  });

  test('a shot keeps the stats of its cast, and does what its effects now say', () => {
    const data = (amount, multiply) => ({
      projectiles: { bolt: { path: straight(60), onHit: [hurt(amount)] } },
      modifiers: { might: { stats: [{ stat: 'damage', multiply }] } },
    });
    const fight = patch(data(10, 2), data(7, 3), ({ combat, shoot }, owner) => {
      combat.addModifier(owner, 'might');
      shoot('bolt', { owner });
    });
    fight.enemy(30);
    fight.shoot('bolt', { owner: fight.hero });
    fight.run(1);
    expect(fight.amounts()).toEqual([7 * 2, 7 * 3]);
  });

  test('a held modifier takes its new stats and interval, and keeps the time that it has left', () => {
    const data = (multiply, duration, interval) => ({
      modifiers: {
        chill: {
          duration,
          stats: [{ stat: 'moveSpeed', multiply }],
          periodic: { interval, effects: [hurt(1)] },
        },
      },
    });
    const fight = patch(data(0.5, 1, 0.5), data(0.25, 9, 0.2), ({ combat }, hero) =>
      combat.addModifier(hero, 'chill'),
    );
    fight.combat.updateActor(fight.hero, { vx: 100 });
    fight.run(0.5);
    expect(fight.combat.getActor(fight.hero).x).toBeCloseTo(100 * 0.25 * 0.5);
    fight.run(2);
    expect(fight.amounts()).toHaveLength(5);
  });

  test('a skill that no longer needs ammunition fires again', () => {
    const data = (ammo) => ({ skills: { wand: { cooldown: 0.4, ammo, effects: [] } } });
    const fight = patch(data({ capacity: 1 }), data(), ({ combat }, hero) => combat.equip(hero, 'wand'));
    fight.run(1);
    expect(fight.seen('cast')).toHaveLength(2);
  });
});

test('added and reordered definitions, stats and damage types change nothing', () => {
  const [bolt, dart] = [3, 4].map((amount) => ({ path: straight(60), onHit: [hurt(amount)] }));
  const fight = patch(
    { projectiles: { bolt, dart } },
    { stats: ['luck'], damageTypes: ['fire'], projectiles: { extra: dart, dart, bolt } },
    ({ shoot }) => shoot('bolt'),
  );
  fight.enemy(30);
  expect([fight.dropped, fight.combat.getProjectile(fight.made).name]).toEqual([[], 'bolt']);
  fight.run(1);
  expect(fight.amounts()).toEqual([3]);
});

describe('live zones', () => {
  const [one, two, three] = [1, 2, 3].map((amount) => zone(hurt(amount)));
  const healing = zone({ type: 'heal', amount: 5 });

  test.each([
    ['edited', [one], [three], [3], []],
    ['moved down its list', [one], [healing, one], [1], []],
    ['removed', [one], [], [], [0]],
    ['removed, with another moving into its place', [healing, one], [one], [1], [0]],
    ['replaced by another kind', [one], [hurt(1)], [], [0]],
    ['replaced by a zone that does something else', [one], [healing], [], [0]],
    ['turned on allies', [one], [{ ...one, hits: 'all' }], [], [0]],
    ['swapped with its twin', [one, two], [two, one], [1, 2], []],
    ['given a twin in front', [one], [two, one], [1], []],
    ['removed from beside its twin', [one, two], [two], [2], [0]],
    ['one of two that are alike, removed', [one, one], [one], [1], [1]],
    ['edited and swapped with its twin', [one, two], [two, three], [3, 2], []],
    ['either the twin that was removed or the one that was edited', [one, two], [three], [], [0, 1]],
    ['either edited or twinned', [one], [two, three], [], [0]],
  ])('an effect that is %s', (_, before, after, pulses, lost) => {
    const { dropped, made, run, amounts, seen } = patchSkill(before, after);
    expect(dropped).toEqual(
      lost.map((i) => ({ kind: 'zone', key: `skills.spell.effects[${i}]`, handle: made[i] })),
    );
    run(2);
    expect(amounts()).toEqual(pulses);
    expect(seen('zoneEnd')).toHaveLength(before.length - lost.length);
  });

  test('an effect that has moved to another skill is not followed there', () => {
    const data = (spell, other) => ({ skills: { spell: { effects: spell }, other: { effects: other } } });
    const { dropped } = patch(data([one], []), data([], [one]), ({ combat }, hero) =>
      combat.cast(hero, 'spell'),
    );
    expect(dropped).toMatchObject([{ kind: 'zone', key: 'skills.spell.effects[0]' }]);
  });
});

describe('what else outlives its effect is dropped and reported', () => {
  const key = 'skills.spell.effects[0]';
  const projectiles = { bolt: { path: straight(60) }, dart: { path: straight(60) } };

  test('an aura, whose owner can then be removed', () => {
    const { dropped, made, combat, hero } = patchSkill([zone(hurt(1), { type: 'aura' })], []);
    expect(dropped).toEqual([{ kind: 'zone', key, handle: made[0] }]);
    combat.removeActor(hero);
    expect(combat.zones()).toEqual([]);
  });

  test('a beam', () => {
    const beam = { type: 'beam', length: 50, duration: 1, interval: 0.5, effects: [hurt(1)] };
    const { dropped, made, combat } = patchSkill([beam], [zone(hurt(1))]);
    expect([dropped, combat.beams()]).toEqual([[{ kind: 'beam', key, handle: made[0] }], []]);
  });

  test('each shot that a burst has still to fire', () => {
    const burst = (projectile) => ({
      type: 'fire',
      projectile,
      count: 3,
      pattern: { type: 'burst', interval: 0.2 },
    });
    const { dropped, run, seen } = patchSkill([burst('bolt')], [burst('dart')], { projectiles });
    expect(dropped).toEqual(Array(2).fill({ kind: 'burst', key, handle: undefined }));
    run(1);
    expect(seen('spawn')).toEqual([]);
  });

  test('a timer, whose shot flies on', () => {
    const data = (skill) => ({
      projectiles: { bolt: { path: straight(60), onTimer: [{ skill, interval: 0.2 }] } },
      skills: { tick: { effects: [] }, tock: { effects: [] } },
    });
    const { dropped, run, seen, combat } = patch(data('tick'), data('tock'), ({ shoot }) => shoot('bolt'));
    expect(dropped).toEqual([{ kind: 'timer', key: 'projectiles.bolt.onTimer[0]', handle: undefined }]);
    run(1);
    expect([seen('cast'), combat.projectileCount]).toEqual([[], 1]);
  });

  test('a waiting proc', () => {
    const blast = { type: 'aoe_finish', radius: 5, effects: [hurt(1)] };
    const data = (effects) => ({
      skills: { spell: { effects } },
      modifiers: { thorns: { triggers: [{ on: 'hurt', skill: 'spell' }] } },
    });
    const begin = ({ combat }, hero) => {
      combat.addModifier(hero, 'thorns');
      for (let i = 0; i < 3; i++) combat.damage(hero, 1);
    };
    const { dropped, run, seen } = patch(data([blast]), data([]), begin, { procBudget: 1 });
    expect(dropped).toContainEqual({ kind: 'proc', key, handle: undefined });
    run(1);
    expect(seen('blast')).toEqual([]);
  });

  test('a shot whose path has changed type, which sets nothing off', () => {
    const data = (path) => ({
      projectiles: {
        bolt: { path, onDespawn: [{ skill: 'pop', when: ['removed'] }] },
        dart: projectiles.dart,
      },
      skills: { pop: { effects: [] } },
    });
    const sine = { type: 'sine', speed: 60, amplitude: 5, frequency: 1 };
    const fight = patch(data(sine), data(straight(60)), ({ shoot }) => [shoot('bolt'), shoot('dart')]);
    expect(fight.dropped).toEqual([{ kind: 'projectile', key: 'projectiles.bolt', handle: fight.made[0] }]);
    fight.run(1);
    expect([fight.order(), fight.combat.projectileCount]).toEqual([[], 1]);
  });
});

test('orbs circle on when the effect that fired them has gone', () => {
  const orb = { path: { type: 'circle', orbitRadius: 30, degreesPerSecond: 90, followOwner: true } };
  const rest = {
    projectiles: { orb },
    modifiers: { more: { stats: [{ stat: 'projectileCount', add: 1 }] } },
  };
  const { dropped, combat, hero, run } = patchSkill(
    [{ type: 'fire', projectile: 'orb', count: 2 }],
    [],
    rest,
  );
  combat.addModifier(hero, 'more');
  run(0.1);
  expect([dropped, combat.projectileCount]).toEqual([[], 2]);
});

describe('a definition that has been removed', () => {
  const data = {
    projectiles: { bolt: { path: straight(60) } },
    skills: { wand: { cooldown: 9, effects: [] } },
    modifiers: { might: { stats: [{ stat: 'damage', add: 1 }] } },
  };

  test.each([
    ['projectiles.bolt', ({ shoot }) => shoot('bolt')],
    ['skills.wand', ({ combat }, hero) => combat.equip(hero, 'wand')],
    ['modifiers.might', ({ combat }, hero) => combat.addModifier(hero, 'might')],
  ])('refuses a save that has %s in use', (name, begin) => {
    expect(refusalOf(() => patch(data, {}, begin))).toMatchObject({ code: 'invalid_save', given: [name] });
  });

  test('does not matter if it was only used in the past', () => {
    const fight = patch(data, { modifiers: data.modifiers }, ({ combat, shoot }, hero) => {
      combat.addModifier(hero, 'might');
      combat.despawn(shoot('bolt', { owner: hero }));
      combat.cast(hero, 'wand', { direction: EAST });
    });
    fight.run(0.1);
    expect([fight.dropped, fight.combat.getStat(fight.hero, 'damage', 1)]).toEqual([[], 2]);
  });
});

test('a save that is made after a patch opens in turn', () => {
  const orb = { path: { type: 'circle', orbitRadius: 30, degreesPerSecond: 90, followOwner: true } };
  const effects = [{ type: 'fire', projectile: 'orb' }, zone(hurt(1), { type: 'aura', stacks: false })];
  const { combat } = patchSkill(effects, [], { projectiles: { orb } });
  const next = arena({ projectiles: { orb }, skills: { spell: { effects: [] } } }).combat;
  expect([next.restore(combat.snapshot()), next.hash()]).toEqual([{ dropped: [] }, combat.hash()]);
});

test("orbs and auras take up a modifier's new numbers at once", () => {
  const path = { type: 'circle', orbitRadius: 30, followOwner: true, degreesPerSecond: 90 };
  const withPower = (power) => ({
    projectiles: { orb: { path, lifetime: 100 } },
    skills: { halo: { effects: [zone(hurt(1), { type: 'aura' }), { type: 'fire', projectile: 'orb' }] } },
    modifiers: {
      item: {
        stats: [
          { stat: 'area', multiply: power },
          { stat: 'projectileCount', add: power },
        ],
      },
    },
  });
  const { combat } = patch(withPower(2), withPower(5), ({ combat }, hero) => {
    combat.addModifier(hero, 'item');
    combat.cast(hero, 'halo');
  });
  expect([combat.zones()[0].radius, combat.projectileCount]).toEqual([50 * 5, 1 + 5]);
});

describe("a modifier's new rules", () => {
  /** The hero holds so many stacks, and has then been hit so many times for 10. */
  function patchItem(before, after, stacks, hits = 0) {
    const contentOf = (item) => ({ modifiers: { item, poison: { tags: ['toxin'] } } });
    const scene = patch(contentOf(before), contentOf(after), ({ combat }, hero) => {
      for (let i = 0; i < stacks; i++) combat.addModifier(hero, 'item', { duration: 5 + i });
      combat.addModifier(hero, 'poison');
      for (let i = 0; i < hits; i++) combat.damage(hero, 10);
    });
    return { ...scene, held: scene.combat.getModifiers(scene.hero) };
  }

  test('a lower `every` fires once on the next hit', () => {
    const counter = (every) => ({
      triggers: [{ on: 'hurt', every, effects: [{ type: 'request_spawn', kind: 'coin' }] }],
    });
    const { combat, hero, seen } = patchItem(counter(20), counter(2), 1, 19);
    combat.damage(hero, 1);
    combat.step();
    expect(seen('spawnRequest')).toHaveLength(1);
  });

  test('a lower `maxStacks` trims independent stacks', () => {
    const bleed = (maxStacks) => ({ stacking: 'independent', maxStacks });
    expect(patchItem(bleed(5), bleed(2), 5).held[0]).toMatchObject({ name: 'item', stacks: 2 });
  });

  test.each([
    [1, 20],
    [3, 50],
  ])('independent shields that become shared, with %i stacks at most, hold %i', (maxStacks, shield) => {
    const absorb = { amount: 20 };
    const { held } = patchItem({ absorb, stacking: 'independent' }, { absorb, maxStacks }, 3, 1);
    expect(held[0]).toMatchObject({ stacks: maxStacks, shield, remaining: expect.closeTo(7 - 1 / 60) });
  });

  test('an empty shield that no longer refills ends', () => {
    const { held } = patchItem(
      { absorb: { amount: 20, rechargeAfter: 1 } },
      { absorb: { amount: 20 } },
      1,
      3,
    );
    expect(held.map(({ name }) => name)).toEqual(['poison']);
  });

  test('a new `immuneTo` sheds', () => {
    expect(patchItem({}, { immuneTo: ['toxin'] }, 1).held.map(({ name }) => name)).toEqual(['item']);
  });
});
