import * as fusillade from 'fusillade';
import { expect, test } from 'vitest';
import { arena, EAST } from '../arena.ts';
import { bolt, fire, skill, stat } from '../builds/data.ts';

const DATA = {
  projectiles: { arrow: bolt() },
  skills: { shoot: skill(fire('arrow')) },
  modifiers: { might: stat('damage', { add: 1 }) },
};
const BODY = { x: 0, y: 0, radius: 1, team: 'player' };
const SHOT = { x: 0, y: 0, team: 'player', direction: EAST };
const BLOCK = { x: 0, y: 9, width: 2, depth: 2 };
const WALL = { x1: 9, y1: -9, x2: 9, y2: 9 };
const GUN = { gravity: 10, maxSpeed: 50 };
const KIND = { type: 'own', about: 'Nothing.', fields: {} };
const content = fusillade.defineContent(DATA);
const REFUSAL = expect.objectContaining({ code: 'unknown_name', given: 'hp' });

test.each(
  Object.entries({
    addActor: (_, more) => [{ ...BODY, ...more }],
    'addActor box': (_, more) => [{ x: 0, y: 0, team: 'player', box: { width: 1, depth: 1, ...more } }],
    updateActor: (actor, more) => [actor, { x: 5, ...more }],
    'updateActor aim': (actor, more) => [actor, { aim: { at: EAST, ...more } }],
    damage: (actor, more) => [actor, 1, more],
    spawn: (_, more) => ['arrow', { ...SHOT, ...more }],
    previewSpawn: (_, more) => ['arrow', { ...SHOT, ...more }],
    cast: (actor, more) => [actor, 'shoot', more],
    previewCast: (actor, more) => [actor, 'shoot', more],
    equip: (actor, more) => [actor, 'shoot', more],
    addModifier: (actor, more) => [actor, 'might', more],
    getStat: (actor, more) => [actor, 'damage', 1, more],
    explainStat: (actor, more) => [actor, 'damage', 1, more],
    clear: (_, more) => [more],
    addWall: (_, more) => [{ ...WALL, ...more }],
    addBox: (_, more) => [{ ...BLOCK, ...more }],
    addLiquid: (_, more) => [{ ...BLOCK, surface: 1, ...more }],
    setTiles: (_, more) => [{ data: [[1]], tileSize: 1, ...more }],
    setTerrain: (_, more) => [{ heights: [0, 1], spacing: 1, ...more }],
    actorsInRadius: (_, more) => [{ ...BODY, ...more }],
    nearestEnemy: (_, more) => [{ x: 0, y: 0, team: 'player', ...more }],
    raycast: (_, more) => [{ from: EAST, to: EAST, ...more }],
  }),
)('%s refuses an unknown option, and changes nothing', (name, argumentsOf) => {
  const { combat, hero } = arena(DATA);
  const actor = hero();
  const call = (more) => combat[name.split(' ')[0]](...argumentsOf(actor, more));
  const before = combat.hash();
  expect(() => call({ hp: 10 })).toThrow(REFUSAL);
  expect(combat.hash()).toBe(before);
  call({});
});

test.each(
  Object.entries({
    createCombat: (more) => [{ content, ...more }],
    recordCombat: (more) => [{ content, checkpointEvery: 2, ...more }],
    defineContent: (more) => [{}, more],
    parseContent: (more) => ['{}', more],
    contentSchema: (more) => [more],
    playScenario: (more) => [{ scenario: 1, content: {}, commands: [], ticks: 1 }, more],
    solveArc: (more) => [{ from: EAST, to: { x: 5, y: 0 }, speed: 9, gravity: 1, ...more }],
    launchVelocity: (more) => [{ angleDegrees: 45, power: 50, maxSpeed: 9, ...more }],
    createGunner: (more) => [{ ...GUN, ...more }],
    'createGunner memory': (more) => [{ ...GUN, memory: { ...fusillade.createGunner(GUN).memory, ...more } }],
    definePath: (more) => [{ ...KIND, start() {}, locate() {}, ...more }],
    definePattern: (more) => [{ ...KIND, place() {}, ...more }],
    defineEffect: (more) => [{ ...KIND, apply() {}, ...more }],
  }),
)('%s refuses an unknown option', (name, argumentsOf) => {
  const { [name.split(' ')[0]]: call } = fusillade;
  expect(() => call(...argumentsOf({ hp: 10 }))).toThrow(REFUSAL);
  call(...argumentsOf({}));
});

test.each([
  ['definePath', { drops: true }, /unknown option "drops"\. Expected one of .*"hasGravity"/],
  ['definePath', { hasGravty: true }, /Did you mean "hasGravity"\?/],
  ['definePattern', { fall: true }, /Did you mean "falls"\?/],
  ['defineEffect', { needTarget: true }, /Did you mean "needsTarget"\?/],
])('%s names what %o should have been', (name, more, message) => {
  const { [name]: define } = fusillade;
  expect(() => define({ ...KIND, ...more })).toThrow(message);
});

test('what a getter returns can be passed back', () => {
  const { combat, hero, shoot } = arena(DATA);
  const actor = hero({ health: 5 });
  combat.addModifier(actor, 'might', { level: 2 });
  combat.equip(actor, 'shoot', { level: 3 });
  combat.addWall(WALL);
  combat.addLiquid({ ...BLOCK, surface: 1 });
  combat.setTiles({ data: [[1]], tileSize: 1, y: 50 });
  combat.setTerrain({ heights: [0, 0], spacing: 1 });
  const shot = combat.getProjectile(shoot('arrow'));

  const twin = combat.addActor(combat.getActor(actor));
  combat.updateActor(twin, { ...combat.getActor(twin), x: 4 });
  combat.addModifier(twin, 'might', combat.getModifiers(actor)[0]);
  combat.equip(twin, 'shoot', combat.getSkill(actor, 'shoot'));
  combat.addWall(combat.walls()[0]);
  combat.addLiquid(combat.liquids()[0]);
  combat.setTiles(combat.getTiles());
  combat.setTerrain(combat.getTerrain());
  combat.spawn('arrow', shot);
  expect(combat.previewSpawn('arrow', shot).reason).toBe('wall');
  expect(combat.getActor(twin)).toMatchObject({ x: 4, health: 5 });
  expect([combat.getModifiers(twin)[0].level, combat.getSkill(twin, 'shoot').level]).toEqual([2, 3]);
  expect([combat.walls().length, combat.liquids().length, combat.projectileCount]).toEqual([2, 2, 2]);
});

test('any object with coordinates will do for a point', () => {
  const { combat, hero } = arena(DATA);
  const sprite = { x: 30, y: 40, texture: 'orc' };
  const actor = hero({ facing: sprite, aim: sprite });
  expect(combat.cast(actor, 'shoot', { at: sprite })).toEqual({ ok: true });
  expect(combat.getActor(actor).facing).toEqual({ x: expect.closeTo(0.6), y: expect.closeTo(0.8) });
});
