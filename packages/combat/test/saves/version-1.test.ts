// The files in version-1/ stand for what players keep. If this fails, mend the engine and leave them alone.
import { readFileSync } from 'node:fs';
import { createCombat, defineContent, openScenario } from 'fusillade';
import { expect, test } from 'vitest';
import { run } from './tools.ts';
import { visibleState } from './visible-state.js';

const read = (name) => readFileSync(new URL(`version-1/${name}`, import.meta.url));
const [data, scenario, state] = ['content', 'scenario', 'state'].map((name) =>
  JSON.parse(read(`${name}.json`)),
);

function open() {
  const combat = createCombat({ ...scenario.options, content: defineContent(data) });
  return { combat, report: combat.restore(read('save.bin')) };
}

test('it opens whole, and looks as it did when it was saved', () => {
  const { combat, report } = open();
  // A later release may report more fields, or round a velocity differently.
  const roughly = (_, value) => (typeof value === 'number' ? expect.closeTo(value, 6) : value);
  expect(report).toEqual({ dropped: [] });
  expect(visibleState(combat)).toMatchObject(JSON.parse(read('state.json'), roughly));
});

test('its pending event is delivered', () => {
  const { combat } = open();
  const heals = [];
  combat.events.on('heal', (event) => heals.push(event));
  combat.step();
  expect(heals[0]).toMatchObject({ target: state.actors[0].actor, amount: 1, tick: state.tick + 1 });
});

test('the fight carries on: what was under way ends, and new shots do damage', () => {
  const { combat } = open();
  const ended = new Set();
  const causes = new Set();
  combat.events.on('despawn', ({ projectile }) => ended.add(projectile));
  combat.events.on('damage', ({ cause }) => causes.add(cause[0]));
  // No shot in this content lasts longer than an arrow's flight and its time in the ground.
  run(combat, 16 * 60);

  expect(state.projectiles.filter(({ projectile }) => !ended.has(projectile))).toEqual([]);
  expect([...causes]).toEqual(expect.arrayContaining(['rifle', 'shotgun', 'mortar', 'laser']));
  expect(JSON.stringify(visibleState(combat))).not.toContain('NaN');
  expect(open().combat.restore(combat.snapshot())).toEqual({ dropped: [] });
});

test('its scenario plays to the end, whether or not this release would hash it alike', () => {
  const player = openScenario(read('scenario.json').toString());
  while (player.step());
  const { tick, walls, tiles, liquids } = visibleState(player.combat);
  expect([tick, walls.length, liquids.length]).toEqual([
    state.tick,
    state.walls.length,
    state.liquids.length,
  ]);
  expect(tiles).toMatchObject(state.tiles);
});
