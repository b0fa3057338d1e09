import fc from 'fast-check';
import { compareSnapshots, createCombat, defineContent, playScenario, recordCombat } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { arena, EAST } from '../arena.ts';
import { BESTIARY_LIMITS, randomBestiary, randomBestiaryCommand } from '../random-bestiary.ts';
import { obey, randomActor } from '../random-commands.ts';
import { MODIFIERS, SKILLS } from '../random-content.ts';
import { busyCombat, emptyBusyCombat, forAll, refusalOf, run } from './tools.ts';

const DROP = { dropRemoved: true };
const hurt = (amount) => ({ type: 'damage', amount });
const bolt = { path: { type: 'direction', speed: 60 }, damage: 10 };
const orb = { path: { type: 'circle', orbitRadius: 30, degreesPerSecond: 90, followOwner: true } };

/** Begins a fight with `kept` and `removed`, and restores it with only `kept`. */
function removing(removed, kept, begin, options) {
  const sections = ['projectiles', 'skills', 'modifiers'];
  const old = arena(
    Object.fromEntries(sections.map((key) => [key, { ...removed[key], ...kept[key] }])),
    options,
  );
  const hero = old.hero();
  const made = begin(old, hero);
  old.combat.step();
  const fight = arena(kept, options);
  const { dropped } = fight.combat.restore(old.combat.snapshot(), DROP);
  // What is left must be a save like any other.
  expect(arena(kept, options).combat.restore(fight.combat.snapshot())).toEqual({ dropped: [] });
  return { ...fight, hero, made, dropped };
}

describe('with dropRemoved', () => {
  test.each([
    ['straight', bolt],
    ['circling', orb],
  ])('a %s shot goes, and sets nothing off', (_, shot) => {
    const { dropped, made, combat, run, order } = removing(
      { projectiles: { gone: { ...shot, onDespawn: [{ skill: 'pop', when: ['removed'] }] } } },
      { skills: { pop: { effects: [] } } },
      ({ shoot }, owner) => shoot('gone', { owner }),
    );
    expect(dropped).toEqual([{ kind: 'projectile', key: 'projectiles.gone', handle: made }]);
    run(1);
    expect([combat.projectileCount, order()]).toEqual([0, []]);
  });

  test('a skill is unequipped, and its shot of a kept projectile flies on without it in its cause', () => {
    const { dropped, hero, run, seen } = removing(
      {
        skills: {
          wand: { cooldown: 0.2, target: { range: 99 }, effects: [{ type: 'fire', projectile: 'bolt' }] },
        },
      },
      { projectiles: { bolt } },
      ({ combat, enemy }, hero) => [enemy(50), combat.equip(hero, 'wand')],
    );
    expect(dropped).toEqual([{ kind: 'skill', key: 'skills.wand', handle: hero }]);
    run(2);
    expect(seen('cast')).toEqual([]);
    expect(seen('damage')).toMatchObject([{ amount: 10, cause: ['bolt'] }]);
  });

  test("a skill's orbs go with it, as when it is unequipped", () => {
    const { dropped, combat } = removing(
      { skills: { ward: { cooldown: 99, effects: [{ type: 'fire', projectile: 'orb', count: 2 }] } } },
      { projectiles: { orb } },
      ({ combat }, hero) => combat.equip(hero, 'ward'),
    );
    expect(dropped.map(({ key }) => key)).toEqual(['skills.ward', 'projectiles.orb', 'projectiles.orb']);
    expect(combat.projectileCount).toBe(0);
  });

  test('a windup goes, and a mere cooldown is not reported', () => {
    const { dropped, combat } = removing(
      { skills: { slam: { windup: 1, cooldown: 9, effects: [hurt(1)] } } },
      {},
      ({ combat }, hero) => combat.cast(hero, 'slam', { direction: EAST }),
    );
    expect([dropped, combat.windups()]).toEqual([
      [{ kind: 'windup', key: 'skills.slam', handle: undefined }],
      [],
    ]);
  });

  test('every stack of a modifier goes, and a shot in flight keeps its stats but not its added effects', () => {
    const { dropped, combat, hero, enemy, run, seen } = removing(
      { modifiers: { might: { stats: [{ stat: 'damage', add: 1 }], shots: { onHit: [hurt(100)] } } } },
      { projectiles: { bolt }, modifiers: { sting: { shots: { onHit: [hurt(1)] } } } },
      ({ combat, shoot }, owner) => {
        combat.addModifier(owner, 'might', { stacks: 3 });
        combat.addModifier(owner, 'sting');
        shoot('bolt', { owner });
      },
    );
    expect(dropped).toEqual([{ kind: 'modifier', key: 'modifiers.might', handle: hero }]);
    expect(combat.getModifiers(hero)).toMatchObject([{ name: 'sting' }]);
    expect(combat.getStat(hero, 'damage', 10)).toBe(10);
    enemy(30);
    run(1);
    expect(seen('damage').map(({ amount }) => amount)).toEqual([10 + 3, 1 + 3]);
  });

  test('orbs lose what a removed modifier gave them', () => {
    const { combat } = removing(
      { modifiers: { more: { stats: [{ stat: 'projectileCount', add: 2 }] } } },
      { projectiles: { orb }, skills: { ward: { effects: [{ type: 'fire', projectile: 'orb' }] } } },
      ({ combat }, hero) => [combat.addModifier(hero, 'more'), combat.cast(hero, 'ward')],
    );
    expect(combat.projectileCount).toBe(1);
  });

  test('a stun that has been removed holds no one', () => {
    const { run, seen } = removing(
      { modifiers: { stun: { stats: [{ stat: 'castRate', multiply: 0 }] } } },
      { skills: { wand: { cooldown: 9, effects: [] } } },
      ({ combat }, hero) => [combat.addModifier(hero, 'stun'), combat.equip(hero, 'wand')],
    );
    run(1);
    expect(seen('cast')).toHaveLength(1);
  });

  test('a busy fight opens with no content at all, and keeps its actors', () => {
    const busy = busyCombat(90);
    const empty = emptyBusyCombat({});
    const { dropped } = empty.restore(busy.snapshot(), DROP);
    expect(dropped.filter(({ kind }) => kind === 'projectile')).toHaveLength(busy.projectileCount);
    const summary = (combat) =>
      combat.actors().map(({ x, y, health, maxHealth }) => [x, y, (maxHealth - health).toFixed(6)]);
    expect(summary(empty)).toEqual(summary(busy));
    run(empty, 30);
    expect([empty.projectileCount, empty.zones(), empty.beams(), empty.windups()]).toEqual([0, [], [], []]);
  });

  test('nothing changes if nothing has been removed', () => {
    const [busy, other] = [busyCombat(90), emptyBusyCombat()];
    expect([other.restore(busy.snapshot(), DROP), other.hash()]).toEqual([{ dropped: [] }, busy.hash()]);
  });

  test('a recording starts from what is left', () => {
    const old = arena({ projectiles: { bolt } });
    old.shoot('bolt');
    const { combat, scenario } = recordCombat({ content: defineContent({}) });
    expect(combat.restore(old.combat.snapshot(), DROP).dropped).toHaveLength(1);
    combat.step();
    expect(playScenario(scenario()).divergence).toBeUndefined();
  });

  test('a save that is refused for another reason leaves the fight alone', () => {
    const old = arena({ projectiles: { bolt } }, { tickRate: 30 });
    old.shoot('bolt');
    const { combat, hero } = arena({});
    hero();
    const hash = combat.hash();
    expect(refusalOf(() => combat.restore(old.combat.snapshot(), DROP))).toMatchObject({
      code: 'invalid_save',
    });
    expect(combat.hash()).toBe(hash);
  });
});

test.each([[{ dropRemove: true }], [{ dropRemoved: 'yes' }]])('restore refuses the options %j', (options) => {
  const { combat } = arena({});
  expect(() => combat.restore(combat.snapshot(), options)).toThrow(/^restore: .*dropRemoved/);
});

/** The content without one definition, or any that names one that has gone. */
function without(data, name) {
  const left = structuredClone(data);
  for (const gone = [name]; gone.length > 0; ) {
    // A reading ends in the name.
    const quoted = `${gone.pop()}"`;
    for (const section of [left.projectiles, left.skills, left.modifiers, left.actors, left.pickups]) {
      for (const entry of Object.entries(section)) {
        if (!JSON.stringify(entry).includes(quoted)) continue;
        delete section[entry[0]];
        gone.push(entry[0]);
      }
    }
  }
  return left;
}

test('any fight opens without any definition, never names it again, and goes on the same after another save', () => {
  const actors = fc.array(randomActor, { minLength: 4, maxLength: 6 });
  const commands = fc.array(randomBestiaryCommand, { minLength: 10, maxLength: 20 });
  forAll(15, randomBestiary, fc.nat(), actors, commands, (data, pick, cast, before) => {
    const names = [data.projectiles, data.skills, data.modifiers, data.actors, data.pickups].flatMap(
      Object.keys,
    );
    const name = names[pick % names.length];
    const [old, patched, next] = [data, without(data, name), without(data, name)].map((data) =>
      createCombat({
        content: defineContent(data),
        procBudget: 3,
        maxProjectiles: 300,
        maxWaitingProcs: 60,
        ...BESTIARY_LIMITS,
      }),
    );
    const roster = cast.map((fields) => old.addActor(fields));
    old.equip(roster[0], SKILLS[0]);
    old.addModifier(roster[0], MODIFIERS[0]);
    for (const command of before) obey(old, roster, command);
    old.step();

    patched.restore(old.snapshot(), DROP);
    expect(next.restore(patched.snapshot())).toEqual({ dropped: [] });
    const causes = new Set();
    patched.events.on('damage', ({ cause }) => cause.map((link) => causes.add(link)));
    for (const combat of [patched, next]) run(combat, 60);
    expect(causes).not.toContain(name);
    expect(compareSnapshots(patched.snapshot(), next.snapshot())).toBeUndefined();
  });
});
