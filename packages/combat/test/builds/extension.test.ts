import { builtInEffects, defineContent, defineEffect, definePath, definePattern, field } from 'fusillade';
import { expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { bolt, column, damage, fire, skill, stat } from './data.ts';

const drift = definePath({
  type: 'drift',
  about: 'Slides sideways as it flies.',
  fields: { speed: field.speed('Forwards.'), slide: field.offset('Sideways.').default(50) },
  state: ['slide'],
  start(shot, launch, { speed, slide }, { Flight, state }) {
    Flight.speed[shot] = launch.speedFrom(speed);
    state.slide[shot] = slide;
  },
  locate(shot, pose, { Flight, state }) {
    pose.forward = Flight.speed[shot] * pose.age;
    pose.side = state.slide[shot] * pose.age;
  },
});

const stairs = definePattern({
  type: 'stairs',
  about: 'Each shot further to the side, and later.',
  fields: { step: field.length('Between shots.') },
  place(shot, { step }) {
    shot.side += shot.index * step;
    shot.delay += shot.index / 10;
  },
});

const everyThird = defineEffect({
  type: 'every_third',
  about: 'Runs its effects on every third hit on an actor.',
  fields: { effects: field.effects('What it does.') },
  state: ['count'],
  needsTarget: true,
  apply(use, { effects }, context) {
    if (++context.state.count[use.target] % 3 === 0) context.run(use, effects);
  },
});

const effect = (apply) => defineEffect({ type: 'own', about: 'For a test.', fields: {}, apply });

test("a game's path, pattern and effect work together, with stats and levels", () => {
  const { combat, hero, enemy, run, seen } = arena(
    {
      projectiles: {
        bolt: bolt({
          path: { type: 'drift', speed: 100 },
          lifetime: 3,
          onHit: [{ type: 'every_third', effects: [damage(7)] }],
        }),
      },
      skills: { shoot: skill(fire('bolt', { count: 2, pattern: { type: 'stairs', step: [1, 5] } })) },
      modifiers: { more: stat('projectileCount', { add: 1 }) },
    },
    { kinds: [drift, stairs, everyThird] },
  );
  const caster = hero();
  enemy(110, 50, { box: { width: 20, depth: 100 } });
  combat.addModifier(caster, 'more');
  combat.cast(caster, 'shoot', { level: 2 });
  run(2);
  expect(column(seen('hit'), 'y')).toEqual([50, 55, 60]);
  expect(column(seen('damage'), 'time')).toEqual([1.2]);
});

test("an effect's state starts at zero for a slot's next tenant", () => {
  const { combat, hero, enemy, seen } = arena(
    { skills: { poke: skill({ type: 'every_third', effects: [damage(7)] }) } },
    { kinds: [everyThird] },
  );
  const caster = hero();
  for (let i = 0; i < 2; i++) {
    const target = enemy(5);
    combat.cast(caster, 'poke', { target });
    combat.cast(caster, 'poke', { target });
    combat.removeActor(target);
  }
  combat.step();
  expect(seen('damage')).toEqual([]);
});

test('their fields are checked like any other, and their types must be new', () => {
  const data = { projectiles: { bolt: { path: { type: 'drift', sped: 1 } } } };
  expect(() => defineContent(data, { kinds: [drift] })).toThrow(/path.speed: missing.*Did you mean "speed"/s);
  expect(() => defineContent({}, { kinds: [{ ...stairs, type: 'fan' }] })).toThrow('already a pattern');
});

test.each([Number.NaN, -5])('an amount of %s from an effect leaves health alone', (amount) => {
  const own = effect((use, _, context) => [context.damage(use, amount), context.heal(use, amount)]);
  const { combat, hero, enemy } = arena({ skills: { go: skill({ type: 'own' }) } }, { kinds: [own] });
  const target = enemy(5, 0, { health: 5, maxHealth: 9 });
  combat.cast(hero(), 'go', { target });
  expect(combat.getActor(target).health).toBe(5);
});

test('a command from within a tick is refused', () => {
  const own = effect(() => combat.clear());
  const { combat, hero } = arena({ skills: { go: skill({ type: 'own' }) } }, { kinds: [own] });
  combat.equip(hero(), 'go');
  expect(() => combat.step()).toThrow(expect.objectContaining({ code: 'invalid_state' }));
});

test.each(['moveSpeed', 'damageTaken'])('`context.stat` follows %s, which no cast freezes', (name) => {
  const read = [];
  const { combat, hero } = arena(
    {
      skills: { probe: skill({ type: 'own' }) },
      modifiers: { item: stat(name, { multiply: 2 }), ruby: stat('damage', { add: 1 }) },
    },
    { kinds: [effect((use, _, context) => read.push(context.stat(use, name, 3)))] },
  );
  const caster = hero({ modifiers: ['ruby'] });
  for (const change of ['getModifiers', 'addModifier', 'removeModifier']) {
    combat[change](caster, 'item');
    combat.cast(caster, 'probe');
  }
  expect(read).toEqual([3, 6, 3]);
});

test('every hook is told `isToSelf` of its own effect, even after asking about another skill', () => {
  const told = {};
  const tell = (hook, use) => {
    told[hook] = use.isToSelf;
  };
  const own = defineEffect({
    type: 'own',
    about: 'For a test.',
    fields: { skill: field.skill('Another.') },
    refusal: (use) => tell('refusal', use),
    reaches: (use) => tell('reaches', use) ?? true,
    band(use, _settings, _context, band) {
      band.reach = 100;
      tell('band', use);
    },
    apply(use, { skill }, context) {
      context.sees(use, skill, use.target);
      tell('apply', use);
    },
  });
  const spell = { target: {}, effects: [{ type: 'own', skill: 'stab', to: 'self' }] };
  const { combat, hero, enemy } = arena({ skills: { spell, stab: skill(damage(1)) } }, { kinds: [own] });
  enemy(20);
  combat.cast(hero(), 'spell');
  expect(told).toEqual({ band: true, reaches: true, refusal: true, apply: true });
});

test.each(['sees', 'reaches'])('a search from within `%s` does not disturb the pick', (hook) => {
  const own = defineEffect({
    ...effect(() => {}),
    band(_use, _settings, _context, band) {
      if (hook === 'reaches') band.reach = 500;
    },
    [hook]: () =>
      combat.actorsInRadius({ x: 0, y: 0, radius: 500, team: 'player', hits: 'allies' }).length > 0,
  });
  const { combat, hero, enemy, seen } = arena(
    { skills: { zap: { target: {}, effects: [{ type: 'own' }] } } },
    { kinds: [own] },
  );
  combat.addWall({ x1: 900, y1: 0, x2: 900, y2: 9 });
  const [caster, , , near] = [hero(), hero({ x: 15 }), enemy(300), enemy(100)];
  combat.cast(caster, 'zap');
  combat.step();
  expect(column(seen('cast'), 'target')).toEqual([near]);
});

test('an effect that only names a skill makes no cycle with it', () => {
  const data = { skills: { dash: skill({ type: 'hasten', seconds: 1, skill: 'dash' }) } };
  const kindsWith = (more) => ({
    kinds: [defineEffect({ ...builtInEffects.refund, type: 'hasten', ...more })],
  });
  expect(() => defineContent(data, kindsWith({}))).not.toThrow();
  expect(() => defineContent(data, kindsWith({ onlyNamesSkills: false }))).toThrow('never ends');
});
