import { defineContent, defineEffect, definePath, definePattern, field } from 'fusillade';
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

test.each([Number.NaN, -5, undefined])('an amount of %s from an effect leaves health alone', (amount) => {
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
