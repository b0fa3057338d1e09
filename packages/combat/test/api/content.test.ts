import { ContentError, createCombat, defineContent } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { apply, blast, bolt, damage, fire, skill, stat, trigger } from '../builds/data.ts';

function problemsOf(data) {
  try {
    defineContent(data);
    return {};
  } catch (error) {
    expect(error).toBeInstanceOf(ContentError);
    expect(error.code).toBe('invalid_content');
    for (const { path, message } of error.problems) expect(error.message).toContain(`${path}: ${message}`);
    return Object.fromEntries(error.problems.map(({ path, message }) => [path, message]));
  }
}
const saying = (text) => expect.stringContaining(text);

test('one error lists every problem by path, with the nearest name for a typo', () => {
  expect(
    problemsOf({
      skils: {},
      damageTypes: ['fire'],
      projectiles: {
        arrow: { path: { type: 'directon' }, radius: -1, lifetme: 2, onDespawn: [{ skill: 'shot' }] },
        bare: {},
      },
      skills: {
        shoot: skill(
          fire('arow', { count: 1.5 }),
          damage(Number.NaN, { damageType: 'fier' }),
          apply('mihgt'),
        ),
      },
      modifiers: { might: { ...stat('damge', {}), ...trigger('kil', 'shoot') } },
    }),
  ).toEqual({
    skils: saying('"skills"?'),
    'projectiles.arrow.path.type': saying('"direction"?'),
    'projectiles.arrow.radius': saying('found -1'),
    'projectiles.arrow.lifetme': saying('"lifetime"?'),
    'projectiles.arrow.onDespawn[0].skill': saying('"shoot"?'),
    'projectiles.bare.path': saying('missing'),
    'skills.shoot.effects[0].projectile': saying('"arrow"?'),
    'skills.shoot.effects[0].count': saying('whole number'),
    'skills.shoot.effects[1].amount': saying('found NaN'),
    'skills.shoot.effects[1].damageType': saying('"fire"?'),
    'skills.shoot.effects[2].modifier': saying('"might"?'),
    'modifiers.might.stats[0].stat': saying('"damage"?'),
    'modifiers.might.triggers[0].on': saying('"kill"?'),
  });
});

const selfContaining = blast(1);
selfContaining.effects.push(selfContaining);

test.each([
  ['content', null],
  ['content', []],
  ['skills', { skills: [] }],
  ['skills.a', { skills: { a: 3 } }],
  ['skills.a', { skills: { a: skill(selfContaining) } }],
  ['stats', { stats: 'luck' }],
  ['skills.a.effects[0]', { skills: { a: skill(null) } }],
  ['skills.a.effects[0].amount', { skills: { a: skill(damage([])) } }],
  ['skills.a.effects[0].amount', { skills: { a: skill(damage('5')) } }],
  ['skills.a.effects[0].amount.perLevel', { skills: { a: skill(damage({ base: 1, perLevel: '1' })) } }],
  ['skills.a.effects[0].type', { skills: { a: skill({ type: 'constructor' }) } }],
  ['skills.a.effects[0].projectile', { skills: { a: skill(fire('toString')) } }],
  ['skills.a.effects[0]', { skills: { a: skill({ type: 'beam', length: 1, duration: 1, effects: [] }) } }],
  ['modifiers.a.periodic.interval', { modifiers: { a: { periodic: { interval: 0, effects: [] } } } }],
  ['modifiers.a.__proto__', JSON.parse('{ "modifiers": { "a": { "__proto__": { "duration": 1 } } } }')],
  ['modifiers.a.constructor', { modifiers: { a: { constructor: 1 } } }],
])('%s is the one problem in case %#', (path, data) => {
  expect(Object.keys(problemsOf(data))).toEqual([path]);
});

describe('cycles', () => {
  test.each([
    ['onDespawn', (limit) => ({ onDespawn: [{ skill: 'split', ...limit }] })],
    ['onTimer', (limit) => ({ onTimer: [{ skill: 'split', interval: 1, ...limit }] })],
    ['onHit', (limit) => ({ onHit: [blast(5, { type: 'cast', skill: 'split', ...limit })] })],
  ])('one through %s is named, with its cure, which works', (_, link) => {
    const data = (limit) => ({
      projectiles: { seed: bolt(link(limit)) },
      skills: { split: skill(fire('seed')) },
    });
    expect(Object.values(problemsOf(data({})))).toEqual([
      expect.stringMatching(/seed → split → seed.*maxGenerations/),
    ]);
    expect(problemsOf(data({ maxGenerations: 2 }))).toEqual({});
  });

  test('a loop through a trigger, and two ways to one skill, are not cycles', () => {
    expect(
      problemsOf({
        projectiles: {
          seed: bolt({ onHit: [apply('echo')], onDespawn: [{ skill: 'pop' }, { skill: 'pop' }] }),
        },
        skills: { shoot: skill(fire('seed')), pop: skill() },
        modifiers: { echo: trigger('hit', 'shoot') },
      }),
    ).toEqual({});
  });

  test('a chain of 5,000 despawn skills loads and runs without recursion', () => {
    const links = Array.from({ length: 5000 }, (_, i) => [
      `s${i}`,
      skill({ type: 'cast', skill: `s${i + 1}` }),
    ]);
    const { combat, hero, seen } = arena({
      skills: { ...Object.fromEntries(links), s5000: skill(blast(1)) },
    });
    combat.cast(hero(), 's0');
    combat.step();
    expect(seen('blast')).toMatchObject([{ skill: 's5000' }]);
  });
});

test.each(['__proto__', 'constructor', 'toString', '0', 'a.b', '🔥'])(
  '%s works as any kind of name',
  (name) => {
    const { combat, hero, enemy, run, seen } = arena({
      stats: [name],
      damageTypes: [name],
      projectiles: { [name]: bolt({ onHit: [damage(10, { damageType: name })] }) },
      skills: { [name]: { tags: [name], effects: [fire(name)] } },
      modifiers: {
        [name]: {
          stats: [
            { stat: name, add: 1 },
            { stat: 'damage', add: 1, tags: [name] },
          ],
        },
      },
    });
    const actor = hero({ team: name, kind: name });
    enemy(50);
    combat.addModifier(actor, name);
    combat.cast(actor, name);
    run(0.5);
    expect(seen('damage')).toMatchObject([{ amount: 11, type: name, cause: [name, name] }]);
    expect([combat.content.ProjectileID[name], combat.getStat(actor, name, 1)]).toEqual([1, 2]);
  },
);

test('every section may be left out', () => {
  const combat = createCombat({ content: defineContent({}) });
  combat.step();
  expect([combat.tick, combat.tickRate, combat.time]).toEqual([1, 60, 1 / 60]);
});

test('meta is handed back untouched, whatever it holds', () => {
  const meta = { sprite: () => 1 };
  meta.self = meta;
  expect(defineContent({ projectiles: { bolt: bolt({ meta }) } }).projectiles.bolt.meta).toBe(meta);
});

test('changing the data afterwards changes no fight', () => {
  const data = { skills: { hit: skill(damage([5, 6])) } };
  const { combat, hero, enemy, seen } = arena(data);
  data.skills.hit.effects[0].amount[0] = 99;
  combat.cast(hero(), 'hit', { target: enemy(5) });
  combat.step();
  expect(seen('damage')).toMatchObject([{ amount: 5 }]);
});
