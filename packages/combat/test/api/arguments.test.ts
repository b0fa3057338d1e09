import {
  contentSchema,
  createCombat,
  defineContent,
  FusilladeError,
  openScenario,
  parseContent,
} from 'fusillade';
import { describe, expect, test } from 'vitest';
import { arena, EAST } from '../arena.ts';
import { bolt, damage, fire, skill, stat } from '../builds/data.ts';

const DATA = {
  damageTypes: ['fire'],
  projectiles: { arrow: bolt() },
  skills: { shoot: { cooldown: 1, ...skill(fire('arrow')) } },
  modifiers: { might: stat('damage', { add: 1 }) },
};
const BODY = { x: 0, y: 0, radius: 1, team: 'player' };
const SHOT = { x: 0, y: 0, team: 'player', direction: EAST };
const WALL = { x1: 9, y1: -9, x2: 9, y2: 9 };
const ACTOR = Symbol('the actor');
const { NaN: NAN } = Number;

function errorOf(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
}

/** All that can be seen of a fight, with the next handle and the next tick's events. */
function outcome({ combat, order }, actor) {
  const next = combat.addActor(BODY);
  combat.step();
  return [
    next,
    order(),
    combat.actors(),
    combat.walls(),
    combat.getModifiers(actor),
    combat.getSkill(actor, 'shoot'),
  ];
}

describe('a bad argument throws before anything changes', () => {
  test.each([
    ['addActor', [{ ...BODY, x: NAN }], NAN],
    ['addActor', [{ ...BODY, y: undefined }], undefined],
    ['addActor', [{ ...BODY, radius: -1 }], -1],
    ['addActor', [{ ...BODY, team: 7 }], 7],
    ['addActor', [{ ...BODY, health: 0 }], 0],
    ['addActor', [{ ...BODY, health: 9, maxHealth: 5 }], 9],
    ['addActor', [{ ...BODY, box: { width: 1, depth: 1 } }], 1],
    ['addActor', [null], null],
    ['updateActor', [ACTOR, { x: 5, vy: Infinity }], Infinity],
    ['updateActor', [ACTOR, { x: 5, team: 'other', driven: 1 }], 1],
    ['updateActor', [ACTOR, { x: 5, aim: { x: NAN, y: 0 } }], NAN],
    ['updateActor', [ACTOR, { x: 5, aim: { traget: 1 } }], { traget: 1 }],
    ['updateActor', [ACTOR, { x: 5, aim: [0, 1] }], [0, 1]],
    ['addActor', [{ ...BODY, aim: { y: 1 } }], { y: 1 }],
    ['cast', [ACTOR, 'shoot', [0, 1]], [0, 1]],
    ['clear', [['player']], ['player']],
    ['removeActor', [undefined], undefined],
    ['damage', [ACTOR, -1], -1],
    ['damage', [ACTOR, 1, { source: 'me' }], 'me'],
    ['heal', [ACTOR, NAN], NAN],
    ['addWall', [{ ...WALL, y2: '9' }], '9'],
    ['addWall', [{ ...WALL, height: -1 }], -1],
    ['spawn', ['arrow', { ...SHOT, team: undefined }], undefined],
    ['spawn', ['arrow', { ...SHOT, at: EAST }], 2],
    ['spawn', ['arrow', { ...SHOT, direction: { x: 1, y: NAN } }], NAN],
    ['cast', [ACTOR, 'shoot', { level: 0 }], 0],
    ['cast', [ACTOR, 'shoot', { at: EAST, direction: EAST }], 2],
    ['cast', [ACTOR, 'shoot', EAST], EAST],
    ['equip', [ACTOR, 'shoot', { level: 1.5 }], 1.5],
    ['reload', [ACTOR, 'shoot', -1], -1],
    ['addModifier', [ACTOR, 'might', { level: NAN }], NAN],
    ['getStat', [ACTOR, 'damage'], undefined],
    ['actorsInRadius', [{ x: 0, y: 0, radius: -1 }], -1],
    ['nearestEnemy', [{ x: 0, y: 0 }], undefined],
    ['raycast', [{ from: EAST }], undefined],
    ['clear', ['player'], 'player'],
    ['advance', [-1], -1],
    ['advance', [1, 'input'], 'input'],
    ['addActor', [{ ...BODY, helth: 5 }], 'helth', 'health'],
    ['damage', [ACTOR, 1, { type: 'fier' }], 'fier', 'fire'],
    ['spawn', ['arow', SHOT], 'arow', 'arrow'],
    ['spawn', [2, SHOT], 2, 'arrow'],
    ['cast', [ACTOR, 'shot'], 'shot', 'shoot'],
    ['cast', [ACTOR, '__proto__'], '__proto__', 'shoot'],
    ['cast', [ACTOR, 'shoot', { traget: 1 }], 'traget', 'target'],
    ['addModifier', [ACTOR, 'mihgt'], 'mihgt', 'might'],
    ['getStat', [ACTOR, 'damge', 1], 'damge', 'damage'],
  ])('%s, case %#', (call, values, given, meant) => {
    const [scene, control] = [arena(DATA), arena(DATA)];
    const [actor] = [scene, control].map(({ hero }) => hero({ health: 5, maxHealth: 9 }));
    const error = errorOf(() =>
      scene.combat[call](...values.map((value) => (value === ACTOR ? actor : value))),
    );
    expect(error).toBeInstanceOf(FusilladeError);
    expect(error).toMatchObject({
      code: meant ? 'unknown_name' : 'invalid_argument',
      given,
      expected: expect.any(String),
    });
    expect(error.message).toMatch(new RegExp(`^${call}: .*${meant ? `"${meant}"` : '(must be|give)'}`));
    expect(outcome(scene, actor)).toEqual(outcome(control, actor));
  });

  test.each([
    { content: DATA },
    { tickRate: 0 },
    { seed: NAN },
    { maxProjectiles: 1.5 },
    { allies: ['a', 'b'] },
    { procBudget: 0 },
  ])('createCombat, case %#', (options) => {
    const error = errorOf(() => createCombat({ content: defineContent({}), ...options }));
    expect(error).toMatchObject({ code: 'invalid_argument', given: Object.values(options)[0] });
  });
});

describe.each([
  ['defineContent', (options) => defineContent({}, options)],
  ['parseContent', (options) => parseContent('{}', options)],
  ['contentSchema', contentSchema],
  ['openScenario', (options) => openScenario({ scenario: 1, content: {}, commands: [], ticks: 1 }, options)],
])('%s', (name, call) => {
  test.each([
    [null, 'invalid_argument'],
    [[], 'invalid_argument'],
    [{ kinds: 7 }, 'invalid_argument'],
    [{ kind: [] }, 'unknown_name'],
  ])('refuses the options %j', (options, code) => {
    expect(errorOf(() => call(options))).toMatchObject({ code, message: expect.stringContaining(name) });
  });
});

test('parseContent refuses an onWarning that is no function, even with nothing to warn of', () => {
  const error = errorOf(() => parseContent('{}', { onWarning: true }));
  expect(error).toMatchObject({ code: 'invalid_argument', given: true });
});

test('inspect accepts a ProjectileID for a name', () => {
  const content = defineContent({
    projectiles: { dart: bolt({ onHit: [damage(3)] }), spear: bolt({ onHit: [damage(8)] }) },
  });
  const damages = Object.values(content.ProjectileID).map((id) => content.inspect(id).totalDamage);
  expect(damages).toEqual([3, 8]);
  expect(errorOf(() => content.inspect(0))).toMatchObject({ code: 'unknown_name', given: 0 });
});

test("a stale handle is no error, and never touches the slot's next tenant", () => {
  const { combat, hero, shoot } = arena(DATA);
  const [actor, shot, wall] = [hero(), shoot('arrow'), combat.addWall(WALL)];
  const { entity } = combat.getActor(actor);
  const removeAll = () => [combat.removeActor(actor), combat.despawn(shot), combat.removeWall(wall)];
  removeAll();
  const [tenant, newShot] = [hero({ health: 5, maxHealth: 9 }), shoot('arrow'), combat.addWall(WALL)];
  combat.addModifier(tenant, 'might');
  const before = combat.getActor(tenant);
  expect(before.entity).toBe(entity);

  removeAll();
  for (const stale of [actor, newShot, 0, -1, 2 ** 53]) {
    combat.updateActor(stale, { x: 9, health: 0 });
    combat.damage(stale, 1);
    combat.heal(stale, 1);
    combat.equip(stale, 'shoot');
    combat.unequip(stale, 'shoot');
    combat.reload(stale, 'shoot');
    combat.removeModifier(stale, 'might');
    combat.removeActor(stale);
    expect(combat.addModifier(stale, 'might')).toBe(false);
    expect([
      combat.cast(stale, 'shoot').reason,
      combat.cast(tenant, 'shoot', { target: stale }).reason,
    ]).toEqual(['stale', 'stale']);
    expect([
      combat.getActor(stale),
      combat.getSkill(stale, 'shoot'),
      shoot('arrow', { owner: stale }),
    ]).toEqual([undefined, undefined, undefined]);
    expect([combat.getModifiers(stale), combat.getStat(stale, 'damage', 3)]).toEqual([[], 3]);
  }
  combat.despawn(tenant);
  expect([combat.getActor(tenant), combat.getProjectile(shot)]).toEqual([before, undefined]);
  expect([combat.projectileCount, combat.walls().length, combat.getStat(tenant, 'damage', 3)]).toEqual([
    1, 1, 4,
  ]);
});

test('at maxProjectiles a spawn or a cast is refused whole, and overflow says so', () => {
  const { combat, hero, shoot, seen } = arena(
    { ...DATA, skills: { shoot: { cooldown: 1, effects: [fire('arrow'), fire('arrow', { count: 2 })] } } },
    { maxProjectiles: 3 },
  );
  const actor = hero();
  shoot('arrow');
  expect(combat.cast(actor, 'shoot')).toEqual({ ok: false, reason: 'overflow' });
  expect([combat.projectileCount, combat.getSkill(actor, 'shoot').ready]).toEqual([1, true]);
  expect([shoot('arrow'), shoot('arrow'), shoot('arrow')]).toEqual([
    expect.any(Number),
    expect.any(Number),
    undefined,
  ]);
  combat.step();
  combat.step();
  expect(seen('overflow')).toMatchObject([{ tick: 1, limit: 'maxProjectiles', refused: 4 }]);
});
