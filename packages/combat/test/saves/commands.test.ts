import { createCombat, defineContent, playScenario, recordCombat } from 'fusillade';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/commands.ts';
import { EVERY_COMMAND, SMALL_CONTENT, setUp } from './every-command.ts';

const content = defineContent(SMALL_CONTENT);
const STRANGER = { x: 0, y: 0, team: 'strangers' };

/** The recorder handles these itself. */
const TIME_TRAVEL = ['step', 'advance', 'restore'];

const EVERY_READ = {
  getActor: ({ hero }) => [hero],
  actors: () => [],
  getProjectile: ({ shot }) => [shot],
  liveProjectiles: () => ['bolt'],
  getSkill: ({ hero }) => [hero, 'prayer'],
  getModifiers: ({ hero }) => [hero],
  getStat: ({ hero }) => [hero, 'damage', 1, { skill: 'prayer' }],
  explainStat: ({ hero }) => [hero, 'damage', 1, { skill: 'prayer' }],
  walls: () => [],
  isTileSolid: () => [1, 0],
  getTiles: () => [],
  getTerrain: () => [],
  groundHeight: () => [1, 2],
  liquids: () => [],
  previewSpawn: () => ['bolt', { ...STRANGER, direction: { x: 1, y: 0 } }],
  previewCast: ({ foe }) => [foe, 'wand'],
  actorsInRadius: () => [{ ...STRANGER, radius: 99 }],
  nearestEnemy: () => [STRANGER],
  raycast: () => [{ from: { x: -9, y: 0 }, to: { x: 99, y: 0 }, team: 'strangers' }],
  getPickup: ({ gem }) => [gem],
  pickups: () => [],
  livePickups: () => ['gem'],
  getData: () => ['wave'],
  zones: () => [],
  beams: () => [],
  windups: () => [],
  snapshot: () => [],
  hash: () => [],
};

function changesHash(use) {
  const combat = createCombat({ content });
  const things = setUp(combat);
  const before = combat.hash();
  use(combat, things);
  return combat.hash() !== before;
}

test('every call of a combat is tried here, so a new one cannot be overlooked', () => {
  const calls = Object.entries(createCombat({ content })).filter(([, value]) => typeof value === 'function');
  const tried = [...Object.keys(EVERY_COMMAND), ...Object.keys(EVERY_READ), ...TIME_TRAVEL];
  expect(calls.map(([name]) => name).sort()).toEqual(tried.sort());
});

test('COMMANDS names exactly the calls that change the hash', () => {
  const reads = Object.entries(EVERY_READ).map(([name, argsOf]) => [
    name,
    (combat, things) => combat[name](...argsOf(things)),
  ]);
  const changing = [...Object.entries(EVERY_COMMAND), ...reads].filter(([, use]) => changesHash(use));
  expect(changing.map(([name]) => name).sort()).toEqual([...COMMANDS].sort());
});

test('each is recorded, has its usual effect, and plays back from JSON text', () => {
  const { combat, scenario } = recordCombat({ content });
  const plain = createCombat({ content });
  for (const each of [combat, plain]) {
    const things = setUp(each);
    for (const give of Object.values(EVERY_COMMAND)) give(each, things);
    each.updateActor(things.hero, { vx: 1 });
    each.step();
  }
  const player = playScenario(JSON.stringify(scenario()));

  expect(new Set(scenario().commands.map(({ call }) => call))).toEqual(new Set(COMMANDS));
  expect(player.divergence).toBeUndefined();
  expect([combat.hash(), player.combat.hash()]).toEqual([plain.hash(), plain.hash()]);
});
