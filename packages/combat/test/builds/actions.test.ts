import { builtInEffects, createCombat, defineContent, defineEffect, field } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { CROWD_CONTENT, startBusyCrowd } from '../saves/busy-crowd.js';
import { BUSY_CONTENT, BUSY_OPTIONS, startBusyFight } from '../saves/busy-fight.js';

const HURT = [{ type: 'damage', amount: 10 }];
const REFERENCES = {
  hurt: field.effects('Some damage.'),
  pet: field.actor('An actor.'),
  loot: field.pickup('A pickup.'),
};
/** What content must give an effect that has the fields of each of these. */
const BUILT_IN_DATA = {
  fire: { projectile: 'dart' },
  beam: { length: 100, effects: HURT },
  ground_zone: { radius: 15, interval: 0.1, duration: 0.3, effects: HURT },
  aura: { radius: 15, interval: 0.1, effects: HURT },
};

/**
 * A hero at the origin casts a game's effect on the nearest of three enemies, at x = 20, 40 and 60, on ground 5 high.
 * `apply` gets the context, the use and the settings.
 */
function castOwn(apply, base) {
  const own = defineEffect({
    ...builtInEffects[base],
    type: 'own',
    about: "A game's effect.",
    fields: { ...builtInEffects[base]?.fields, ...REFERENCES },
    apply: (use, settings, context) => apply(context, use, settings),
  });
  const effect = { type: 'own', hurt: HURT, pet: 'wolf', loot: 'gem', ...BUILT_IN_DATA[base] };
  const fight = arena(
    {
      projectiles: { dart: { path: { type: 'direction', speed: 1 }, lifetime: 9 } },
      skills: { own: { effects: [effect] }, slow: { cooldown: 10, effects: [] } },
      actors: { wolf: { radius: 1, health: 1 } },
      pickups: { gem: { radius: 1 } },
    },
    { kinds: [own], maxActors: 20, maxPickups: 20, maxProjectiles: 20 },
  );
  const { combat } = fight;
  combat.setTerrain({ heights: new Float64Array(101).fill(5), spacing: 1, bedrock: 0 });
  combat.setTiles({ tileSize: 10, data: [[0], [0], [0], [0], [0], [1]] });
  const hero = fight.hero();
  const enemies = [20, 40, 60].map((x) => fight.enemy(x, 0, { health: 100 }));
  for (const y of [5, 10, 15])
    combat.spawn('dart', { x: 10, y, z: 6, direction: { x: 0, y: 1 }, team: 'enemy' });
  combat.cast(hero, 'slow');
  combat.cast(hero, 'own', { target: enemies[0] });
  const column = (name) => enemies.map((enemy) => combat.getActor(enemy)[name]);
  return { ...fight, hero, enemies, healths: () => column('health'), places: () => column('x') };
}

/** Each action, given one number for all of its own. */
const ACTIONS = {
  explode: (context, use, { hurt }, n) => context.explode(use, { radius: n, effects: hurt }),
  'explode with edgeScale': (context, use, { hurt }, n) =>
    context.explode(use, { radius: 50, edgeScale: n, effects: hurt }),
  'explode with falloff': (context, use, { hurt }, n) =>
    context.explode(use, { radius: 50, falloff: [n, 1, n], effects: hurt }),
  swing: (context, use, { hurt }, n) => context.swing(use, { radius: n, degrees: n, effects: hurt }),
  chain: (context, use, { hurt }, n) =>
    context.chain(use, { range: 25, jumps: n, falloff: n, effects: hurt }),
  flashBeam: (context, use, { hurt }, n) =>
    context.flashBeam(use, { length: n, width: n, pierce: n, hits: 'enemies' }, hurt),
  runInRadius: (context, use, { hurt }, n) => context.runInRadius(use, n, hurt),
  knockBack: (context, use, _, n) => context.knockBack(use, n),
  'knockBack with a duration': (context, use, _, n) => context.knockBack(use, 5, n),
  pull: (context, use, _, n) => context.pull(use, n),
  dig: (context, use, _, n) => context.dig(use, n, n),
  breakTiles: (context, use, _, n) => context.breakTiles(use, n),
  clearShots: (context, use, _, n) => context.clearShots(use, { radius: n, max: n }),
  reflectShots: (context, use, _, n) => context.reflectShots(use, { radius: n, degrees: n }),
  refund: (context, use, _, n) => context.refund(use, { seconds: n }),
  summon: (context, use, { pet }, n) => context.summon(use, { actor: pet, count: n }),
  'summon with limits': (context, use, { pet }, n) =>
    context.summon(use, { actor: pet, duration: n, max: n }),
  dropPickups: (context, use, { loot }, n) => context.dropPickups(use, loot, n),
  requestSpawn: (context, use, _, n) => context.requestSpawn(use, 'chest', n),
  fire: (context, use, _, n) => context.fire(use, n),
  sustainBeam: (context, use, _, n) => context.sustainBeam(use, n, n),
  'damage under a scale': (context, use, _, n) => {
    use.scale = n;
    context.damage(use, 1);
    context.heal(use, 1);
    use.scale = 1;
  },
};
const BASES = { fire: 'fire', sustainBeam: 'beam' };
const act = (name, n) => castOwn((...given) => ACTIONS[name](...given, n), BASES[name]);

describe("a game's effect, with numbers of its own,", () => {
  test.each([
    ['explode', 25, [90, 90, 100]],
    ['explode with edgeScale', 0, [90, 94, 98]],
    ['swing', 45, [90, 90, 100]],
    ['flashBeam', 30, [90, 90, 100]],
  ])('hurts through %s', (name, n, healths) => {
    expect(act(name, n).healths()).toEqual(healths.map((health) => expect.closeTo(health)));
  });

  test('chains', () => {
    const { healths } = castOwn((context, use, { hurt }) =>
      context.chain(use, { range: 25, jumps: 1, falloff: 0.5, effects: hurt }),
    );
    expect(healths()).toEqual([90, 95, 100]);
  });

  test.each([
    ['knockBack', 27],
    ['pull', 13],
  ])('moves its target through %s', (name, x) => {
    const { run, places } = act(name, 7);
    run(2);
    expect(places()[0]).toBeCloseTo(x);
  });

  test('pushes nobody if it has no target', () => {
    const { run, seen } = castOwn((context, use) => {
      use.target = 0;
      context.knockBack(use, 5);
      context.pull(use, 5);
    });
    run(0.1);
    expect(seen('displace')).toEqual([]);
  });

  test('teleports its caster', () => {
    const { combat, hero } = castOwn((context, use) => context.teleport(use));
    expect(combat.getActor(hero).x).toBeCloseTo(20);
  });

  test('digs, and breaks tiles', () => {
    expect(act('dig', 3).combat.groundHeight(20)).toBeCloseTo(2);
    const { run, seen } = act('breakTiles', 55);
    run(0.1);
    expect(seen('tileBreak')).toMatchObject([{ column: 0, row: 5 }]);
  });

  test('clears and reflects shots', () => {
    const cleared = castOwn((context, use) => context.clearShots(use, { radius: 50, max: 2 }));
    expect(cleared.combat.projectileCount).toBe(1);
    const { run, seen } = castOwn((context, use) => context.reflectShots(use, { radius: 15 }));
    run(0.1);
    expect(seen('reflect').map(({ y }) => y)).toEqual([5, 10]);
  });

  test('refunds a cooldown', () => {
    const { combat, hero } = act('refund', 4);
    expect(combat.getSkill(hero, 'slow').cooldownLeft).toBeCloseTo(6);
  });

  test('makes things', () => {
    expect(act('summon', 2).combat.actors()).toHaveLength(4 + 2);
    expect(act('dropPickups', 3).combat.livePickups('gem')).toHaveLength(3);
    expect(act('fire', 5).combat.projectileCount).toBe(3 + 5);
    const { run, seen } = act('requestSpawn', 4);
    run(0.1);
    expect(seen('spawnRequest')).toMatchObject([{ kind: 'chest', count: 4, x: 20 }]);
  });

  test('keeps up a beam', () => {
    const { combat, run, healths } = castOwn((context, use) => context.sustainBeam(use, 0.3, 0.1), 'beam');
    expect(combat.beams()).toHaveLength(1);
    run(1);
    expect(healths()).toEqual([70, 70, 70]);
  });
});

test.each(Object.keys(ACTIONS))('%s leaves a fight that saves and restores, whatever its numbers', (name) => {
  for (const n of [Number.NaN, Infinity, -Infinity, -1, 0, 0.5, 1e300]) {
    const { combat, run, healths, places } = act(name, n);
    for (let i = 0; i < 2; i++) {
      const hash = combat.hash();
      combat.restore(combat.snapshot());
      expect(combat.hash()).toBe(hash);
      run(0.05);
    }
    expect([...healths(), ...places()].filter((value) => !Number.isFinite(value))).toEqual([]);
  }
});

test.each([
  ['fire', 'fire', 'beam'],
  ['startZone', 'ground_zone', 'aura'],
  ['raiseAura', 'aura', 'beam'],
  ['runInZone', 'aura', 'fire'],
  ['sustainBeam', 'beam', undefined],
])('%s names the fields that it needs', (action, needed, base) => {
  expect(() =>
    castOwn((context, use) => context[action](use, ...(action === 'runInZone' ? [[]] : [1, 1])), base),
  ).toThrow(
    expect.objectContaining({
      code: 'invalid_state',
      message: expect.stringContaining(
        `${action}, in the effect "own": it needs "...builtInEffects.${needed}.fields"`,
      ),
    }),
  );
});

test.each([
  ['fight', BUSY_CONTENT, startBusyFight],
  ['crowd', CROWD_CONTENT, startBusyCrowd],
])("the busy %s is the same with a game's copies of the built-in effects", (_, data, start) => {
  // Blocks and the ranking of ailments know `damage` by its name.
  const copied = Object.keys(builtInEffects).filter((type) => type !== 'damage');
  const kinds = copied.map((type) => defineEffect({ ...builtInEffects[type], type: `own_${type}` }));
  const rename = (key, value) => (key === 'type' && copied.includes(value) ? `own_${value}` : value);

  const [builtIn, own] = [data, JSON.parse(JSON.stringify(data), rename)].map((each) => {
    const combat = createCombat({ ...BUSY_OPTIONS, content: defineContent(each, { kinds }) });
    const events = [];
    combat.events.listenerCount = () => 1;
    combat.events.emit = (...event) => events.push(event);
    const step = start(combat);
    while (combat.tick < 300) step();
    return events;
  });
  expect(builtIn.length).toBeGreaterThan(300);
  expect(own).toEqual(builtIn);
});

test.each([
  ['knockBack', [{ distance: 10 }], 'distance must be a number'],
  ['dropPickups', ['gem'], 'pickup must be the setting of a field.pickup, but is "gem"'],
  ['summon', [{ actor: 'wolf' }], 'actor must be the setting of a field.actor'],
  ['cast', ['slow'], 'skill must be the setting of a field.skill'],
  ['addModifier', ['mark'], 'must be the setting of a field.modifier'],
  ['requestSpawn', [7], 'kind must be a string'],
  ['explode', [{ radius: 5, effects: HURT }], 'effects must be the setting of a field.effects'],
  ['explode', [{ radius: 5 }], 'effects must be the setting of a field.effects'],
  ['explode', [{ raduis: 5, effects: [] }], 'unknown option "raduis". Did you mean "radius"?'],
  ['explode', [{ radius: 5, effects: [], hits: 'enemy' }], 'hits must be "enemies" or'],
  ['clearShots', [500], 'the options must be an object'],
  ['repeat', [{ interval: 1 }], 'duration must be a number'],
  ['sustainBeam', [2], 'interval must be a number'],
  ['fire', [], 'count must be a number'],
])('%s refuses %j, and names the effect', (method, given, message) => {
  const call = () => castOwn((context, use) => context[method](use, ...given));
  expect(call).toThrow(`${method}, in the effect "own": `);
  expect(call).toThrow(message);
});

test('a definition of another sort is refused, and so is a use that is missing or has been given NaN', () => {
  expect(() => castOwn((context, use, { pet }) => context.dropPickups(use, pet))).toThrow('but is "wolf"');
  expect(() => castOwn((context) => context.knockBack(5))).toThrow(
    "the first argument must be the effect's use",
  );
  for (const name of ['origin', 'spot', 'heading']) {
    const spoil = (context, use) => {
      use[name].y = Number.NaN;
      context.teleport(use);
    };
    expect(() => castOwn(spoil)).toThrow(`use.${name}.y must be a number`);
  }
});

test('an option that is left out has the default of its field, and an interval of NaN never comes', () => {
  expect(castOwn((context, use, { hurt }) => context.flashBeam(use, { length: 50 }, hurt)).healths()).toEqual(
    [90, 90, 100],
  );
  const { run, healths } = castOwn((context, use) => context.sustainBeam(use, 1, Number.NaN), 'beam');
  run(2);
  expect(healths()).toEqual([100, 100, 100]);
});

test("a built-in effect's fields may have other defaults, and serve another's action if they fit", () => {
  const { ground_zone } = builtInEffects;
  const radius = ground_zone.fields.radius.default(20);
  const both = defineEffect({
    ...ground_zone,
    type: 'both',
    fields: { ...ground_zone.fields, radius },
    apply(use, _settings, context) {
      context.startZone(use);
      context.raiseAura(use);
    },
  });
  const effects = [{ type: 'both', interval: 1, duration: 1, effects: HURT }];
  const { combat, hero } = arena({ skills: { both: { effects } } }, { kinds: [both] });
  combat.cast(hero(), 'both');
  expect(combat.zones()).toMatchObject([false, true].map((followsOwner) => ({ radius: 20, followsOwner })));
});

test("a game's effect deals only the damage types that the content declares, if it declares any", () => {
  function burn(type, declared) {
    const apply = (use, _, context) => context.damage(use, 1, type);
    const kinds = [defineEffect({ type: 'own', about: 'Burns.', fields: {}, apply })];
    const skills = { own: { target: { range: 50 }, effects: [{ type: 'own' }] } };
    const { combat, hero, enemy, seen } = arena({ skills, ...declared }, { kinds });
    enemy(10, 0, { health: 5 });
    combat.cast(hero(), 'own');
    combat.step();
    return seen('damage').map((damage) => damage.type);
  }
  const declared = { damageTypes: ['fire'] };
  expect([burn('fire', declared), burn('fier', {})]).toEqual([['fire'], ['fier']]);
  expect(() => burn('fier', declared)).toThrow('unknown damage type "fier". Did you mean "fire"?');
});
