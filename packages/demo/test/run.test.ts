import { createCombat, defineContent, parseContent } from 'fusillade';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { printContent } from '../src/content/print.ts';
import { listed } from '../src/game/meta.ts';
import { fromBase64 } from '../src/play/base64.ts';
import { content as data } from '../src/scenes/survive/content.ts';
import { byUpgrade, onHealthTaken } from '../src/scenes/survive/damage.ts';
import { improvementsOf } from '../src/scenes/survive/improvements.ts';
import { progressOf, State } from '../src/scenes/survive/state.ts';
import { isUseful } from '../src/scenes/survive/usefulness.ts';
import { games } from './games.ts';
import saved from './run-0.1.0.json' with { type: 'json' };

const content = parseContent(printContent(data));

test('damage is counted without overkill', () => {
  const combat = createCombat({ content: defineContent({}) });
  const add = () => combat.addActor({ x: 0, y: 0, radius: 1, team: 'enemy', health: 20 });
  const wounded = add();
  combat.damage(wounded, 15);
  combat.step();
  const amounts: number[] = [];
  onHealthTaken(combat, ({ amount }) => amounts.push(amount));
  const newcomer = add();
  combat.damage(wounded, 100);
  combat.damage(newcomer, 12);
  combat.heal(newcomer, 2);
  combat.damage(newcomer, 100);
  combat.step();
  expect(amounts).toEqual([5, 12, 10]);
});

test('damage goes under the titles of weapons and items', () => {
  const { match, run } = games.survive();
  match.combat.addModifier(match.state.hero, 'powder_keg');
  match.combat.equip(match.state.hero, 'turrets');
  run(600);
  const titles = byUpgrade(match.state.tally, content).map(({ cause }) => cause);
  expect(titles).toEqual(expect.arrayContaining(['Arrow', 'Powder keg', 'Turrets']));
  expect(titles.join()).not.toMatch(/_|›/);
});

test('a run that 0.1.0 saved carries on in the map, with all that it had', () => {
  const { match, play, run } = games.survive();
  const { combat } = match;
  expect(match.resume({ bytes: fromBase64(saved.fight), state: v.parse(State, saved.state) })).toEqual([]);
  // It may be saved again before its first tick.
  expect(v.parse(State, JSON.parse(JSON.stringify(match.state)))).toEqual(match.state);
  const living = () =>
    combat
      .actors()
      .flatMap(({ alive, kind, health }) => (alive ? `${kind} ${health}` : []))
      .sort();
  const before = living();

  play();
  const { level, experience, kills, gems } = saved.state;
  expect(combat.getData('progress')).toMatchObject({ level, experience, kills });
  expect(combat.pickups()).toHaveLength(gems.reduce((sum, { worth }) => sum + worth, 0));
  expect(living()).toEqual(before);
  expect(combat.actors().every(({ solid }) => solid)).toBe(true);
  expect(combat.getActor(match.state.boss)?.type).toBe('boss');

  run(600);
  expect(progressOf(match).level).toBeGreaterThan(level);
  expect(progressOf(match).kills).toBeGreaterThan(kills);
});

test.each([
  ['arrow', 1, ['Damage 16 → 20']],
  ['arrow', 2, ['Pierce 2 → 3', 'Damage 20 → 24']],
  ['splitting_bolt', 1, ['Damage 16 → 20', 'Shots 6 → 7', 'Bolt splinter damage 8 → 10']],
])('a card for %s at level %i says what improves', (weapon, level, expected) => {
  expect(improvementsOf(content, weapon, level)).toEqual(expected);
});

test('every weapon gains something from its second level', () => {
  const weapons = [...listed(content.skills, 'weapon').keys()];
  expect(weapons.filter((weapon) => improvementsOf(content, weapon, 1).length === 0)).toEqual([]);
});

test.each([
  ['siege_manual', 'arrow', false],
  ['siege_manual', 'mortar', true],
  ['black_powder', 'arrow', false],
  ['black_powder', 'exploding_arrow', true],
  ['winter_quiver', 'shotgun', false],
  ['winter_quiver', 'arrow', true],
  ['bodkin_point', 'orbiting_blades', false],
  ['homing_shots', 'mortar', false],
  ['more_projectiles', 'greatsword', false],
  ['conductor', 'chain_lightning', true],
  ['whetstone', 'greatsword', true],
  ['rubber_shots', 'arrow', true],
  ['rubber_shots', 'greatsword', false],
  ['dragon_scale', 'arrow', false],
  ['last_word', 'arrow', false],
])('whether %s is of use with %s is %s', (item, weapon, expected) => {
  expect(isUseful(content, content.modifiers[item], [weapon])).toBe(expected);
});
