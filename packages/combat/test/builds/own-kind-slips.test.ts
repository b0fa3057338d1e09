import { builtInEffects, defineEffect, defineMove, definePath, definePattern } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { arena, EAST } from '../arena.ts';
import { column, damage, fire, skill, stat } from './data.ts';

const OWN = { type: 'own', about: 'A trial.', fields: {} };
const straight = { type: 'direction', speed: 100 };
const line = {
  start(shot, _launch, _settings, { Flight }) {
    Flight.speed[shot] = 100;
  },
  locate(shot, pose, { Flight }) {
    pose.forward = Flight.speed[shot] * pose.age;
  },
};

function shooting(kind, fields = {}) {
  const isPath = kind.family === 'path';
  return arena(
    {
      projectiles: { dart: { path: isPath ? { type: 'own' } : straight } },
      skills: { gun: skill({ ...fire('dart'), ...fields }) },
    },
    { kinds: [kind] },
  );
}

describe('NaN counts as 0, and the fight can be saved', () => {
  const turn = (shot) => {
    shot.degrees += (60 * shot.index) / (shot.count - 1);
  };
  const stall = (shot, { Flight }) => {
    Flight.speed[shot] = NaN;
  };
  const swerve = (shot, pose, context) => {
    line.locate(shot, pose, context);
    pose.side = NaN;
  };
  const bend = (shot, { Flight }) => {
    Flight.bend[shot] = Infinity;
  };
  const vanish = ({ shots }, { Position }) => {
    Position.y[shots[0]] = NaN;
  };

  test.each([
    ['from a pattern', definePattern({ ...OWN, place: turn }), { pattern: { type: 'own' } }, 50],
    ["from a path's locate", definePath({ ...OWN, ...line, locate: swerve }), {}, 50],
    ["from a path's steer", definePath({ ...OWN, ...line, steer: stall }), {}, 0],
    ['and an infinite bend as the greatest', definePath({ ...OWN, ...line, steer: bend }), {}, 50],
    ["from a path's move", definePath({ ...OWN, ...line, move: vanish }), {}, 0],
    [
      'but as a steady speed',
      definePath({ ...OWN, ...line, isStraight: true, steadySpeed: () => NaN }),
      {},
      50,
    ],
  ])('%s', (_, kind, fields, x) => {
    const { combat, hero, run, seen } = shooting(kind, fields);
    combat.cast(hero(), 'gun', { direction: EAST });
    run(0.5);
    const restored = shooting(kind, fields).combat;
    restored.restore(combat.snapshot());
    expect(restored.getProjectile(seen('spawn')[0].projectile)).toMatchObject({ x: expect.closeTo(x), y: 0 });
  });
});

test.each([
  ['a lead that returns false', { lead: () => false }, { ok: false, reason: 'out_of_range' }],
  ['a plan that returns nothing', { plan() {} }, { ok: true }],
])('only false refuses a cast: %s', (_, hooks, result) => {
  const { combat, hero, enemy } = shooting(definePath({ ...OWN, ...line, ...hooks }));
  expect(combat.cast(hero(), 'gun', { target: enemy(80) })).toMatchObject(result);
});

test.each([
  ['an origin', { plan: ({ origin }) => void Object.assign(origin, { y: NaN }) }],
  ['a speed', { plan: (launch) => void Object.assign(launch, { speed: Infinity }) }],
  ['a lifetime', { plan: (launch) => void Object.assign(launch, { lifetime: NaN }) }],
  ['a lead', { lead: ({ to }) => void Object.assign(to, { x: NaN }) }],
])('a shot is out of range if its path finds no number for %s', (_, hooks) => {
  const { combat, hero, enemy } = shooting(definePath({ ...OWN, ...line, ...hooks }));
  expect(combat.cast(hero(), 'gun', { target: enemy(80) })).toMatchObject({ reason: 'out_of_range' });
  expect(combat.projectileCount).toBe(0);
});

test("a trigger's shot whose lead is no number goes straight for its target", () => {
  const { combat, hero, enemy, run } = arena(
    {
      projectiles: { dart: { path: { type: 'own' }, damage: 5 } },
      skills: { stab: skill(damage(1)) },
      modifiers: { echo: { triggers: [{ on: 'hit', effects: [fire('dart')] }] } },
    },
    { kinds: [definePath({ ...OWN, ...line, lead: ({ to }) => void Object.assign(to, { x: NaN }) })] },
  );
  const [archer, target] = [hero(), enemy(0, 50, { radius: 1, health: 9 })];
  combat.addModifier(archer, 'echo');
  combat.cast(archer, 'stab', { target });
  run(1);
  expect(combat.getActor(target).health).toBe(3);
});

test('a chain whose path finds no heading goes straight for its next victim', () => {
  const chainTo = (_shot, _lead, { heading }) => Boolean(Object.assign(heading, { z: NaN }));
  const { combat, enemy, shoot, run } = arena(
    { projectiles: { dart: { path: { type: 'own' }, chains: 1, damage: 5 } } },
    { kinds: [definePath({ ...OWN, ...line, chainTo })] },
  );
  const foes = [enemy(20, 0, { radius: 1, health: 9 }), enemy(20, 30, { radius: 1, health: 9 })];
  shoot('dart');
  run(1);
  expect(foes.map((foe) => combat.getActor(foe).health)).toEqual([4, 4]);
});

test("what an effect keeps for nobody is forgotten, so a rollback can't differ", () => {
  const combo = defineEffect({
    ...OWN,
    state: ['hits'],
    apply: (use, _, context) => context.damage(use, 10 * ++context.state.hits[context.casterOf(use)]),
  });
  const { combat, enemy, shoot, run } = arena(
    { projectiles: { dart: { path: straight, onHit: [{ type: 'own' }] } } },
    { kinds: [combo] },
  );
  const foe = enemy(10, 0, { radius: 1, health: 100 });
  shoot('dart');
  const saved = combat.snapshot();
  const replay = () => {
    combat.restore(saved);
    run(0.5);
    return combat.getActor(foe).health;
  };
  expect([replay(), replay()]).toEqual([90, 90]);
});

test.each([
  ['blocked', stat('blockChance', { add: 1 }, { duration: 0.3 }), 100],
  ['invulnerable', { invulnerable: true, duration: 0.3 }, 100],
  ['taken', {}, 75],
])('a lasting effect on a target starts only if the hit is taken: %s', (_, guard, health) => {
  const bleed = defineEffect({
    ...OWN,
    needsTarget: true,
    apply: (use, _, context) => context.repeat(use, { interval: 0.5, duration: 1 }),
    pulse: (use, _, context) => context.damage(use, 10),
  });
  const { combat, enemy, shoot, run } = arena(
    { projectiles: { dart: { path: straight, onHit: [damage(5), { type: 'own' }] } }, modifiers: { guard } },
    { kinds: [bleed] },
  );
  const foe = enemy(10, 0, { radius: 1, health: 100 });
  combat.addModifier(foe, 'guard');
  shoot('dart');
  run(2);
  expect(combat.getActor(foe).health).toBe(health);
});

test('a teleport moves the origin though the effect has turned to its caster', () => {
  const origins = [];
  const blink = defineEffect({
    ...OWN,
    apply(use, _, context) {
      use.target = context.casterOf(use);
      context.teleport(use);
      origins.push({ ...use.origin });
    },
  });
  const { combat, hero } = arena({ skills: { blink: skill({ type: 'own' }) } }, { kinds: [blink] });
  combat.cast(hero(), 'blink', { at: { x: 50, y: 0 } });
  expect(column(origins, 'x')).toEqual([50]);
});

test.each([
  ['approach', 0],
  ['retreat', 500],
])('a move stands still if it has nobody to %s', (method, gap) => {
  const move = defineMove({
    ...OWN,
    steer: (_actor, _settings, steering) => steering[method](steering.enemy(), gap),
  });
  const { combat, run } = arena(
    { actors: { bat: { radius: 1, speed: 50, move: { type: 'own' } } } },
    { kinds: [move] },
  );
  const bat = combat.addActor({ type: 'bat', x: 100, y: 100, team: 'enemy' });
  run(1);
  expect(combat.getActor(bat)).toMatchObject({ x: 100, y: 100 });
});

test.each(Object.keys(builtInEffects))("a game's effect takes the place of the built-in %s", (type) => {
  let calls = 0;
  const own = defineEffect({ ...OWN, type, apply: () => void calls++ });
  const { combat, hero } = arena({ skills: { own: skill({ type }) } }, { kinds: [own] });
  combat.cast(hero(), 'own');
  expect(calls).toBe(1);
});

test("a projectile's damage is refused if the game's own damage effect takes other fields", () => {
  const kinds = [defineEffect({ ...OWN, type: 'damage', apply() {} })];
  const data = { projectiles: { dart: { path: straight, damage: 10 } } };
  expect(() => arena(data, { kinds })).toThrow('projectiles.dart.damage: it is short for "onHit" effects');
});

describe("the hooks of a volley, in a game's effect", () => {
  test("say what is missing if it lacks fire's fields", () => {
    const own = defineEffect({
      ...OWN,
      apply: (use, settings, context) => context.volleyReaches(use, settings),
    });
    const { combat, hero } = arena({ skills: { own: skill({ type: 'own' }) } }, { kinds: [own] });
    expect(() => combat.cast(hero(), 'own')).toThrow('volleyReaches, in the effect "own"');
  });

  test('aim, refuse and preview as the built-in ones do', () => {
    const own = defineEffect({ ...builtInEffects.fire, type: 'own', about: 'A copy.' });
    const gun = { target: {}, effects: [{ ...fire('dart'), type: 'own' }] };
    const { combat, hero, enemy } = arena(
      { projectiles: { dart: { path: straight } }, skills: { gun } },
      { kinds: [own], maxProjectiles: 1 },
    );
    combat.addWall({ x1: 5, y1: -5, x2: 5, y2: 5 });
    const archer = hero();
    enemy(10, 0, { radius: 1 });
    enemy(0, 20, { radius: 1 });
    expect(combat.previewCast(archer, 'gun')).toHaveLength(1);
    expect([combat.cast(archer, 'gun').ok, combat.cast(archer, 'gun').ok]).toEqual([true, false]);
    expect(
      combat.getProjectile(combat.components.Entity.handle[combat.liveProjectiles('dart')[0]]).direction,
    ).toMatchObject({ x: 0, y: 1 });
  });
});
