import { expect, test } from 'vitest';
import { listed } from '../src/game/meta.ts';
import { refit } from '../src/scenes/armoury/hero.ts';
import { SHOTS } from '../src/scenes/horde/rules.ts';
import { games } from './games.ts';

const MINUTE = 3600;

test('every weapon in the armoury finds something to hurt', () => {
  const { match, run } = games.armoury();
  for (const weapon of listed(match.combat.content.skills, 'weapon').keys()) {
    const hasHurt = () => match.state.tally.some(({ skill }) => skill === weapon);
    refit(match, { weapons: [weapon] });
    run(MINUTE, hasHurt);
    expect(hasHurt(), weapon).toBe(true);
  }
});

test('a run plays itself through upgrades and every pattern of the boss, to an end', () => {
  const { match, run } = games.survive();
  const shots = new Set<string>();
  match.combat.events.on('spawn', ({ name }) => shots.add(name));
  run(10 * MINUTE, () => match.state.end !== null);
  expect(match.state.end).not.toBeNull();
  expect(match.state.level).toBeGreaterThan(5);
  expect([...shots]).toEqual(expect.arrayContaining(['petal', 'serpent', 'needle']));
});

test('the gunners finish a round, and its craters stay for the next', () => {
  const { match, run } = games.artillery();
  const ground = () => Array.from(match.combat.getTerrain()?.heights ?? []);
  const untouched = ground();
  run(3 * MINUTE, () => match.state.phase === 'roundOver');
  const cratered = ground();
  run(MINUTE, () => match.state.round === 2);
  expect(match.state.tanks[0].wins + match.state.tanks[1].wins).toBe(1);
  expect(cratered).not.toEqual(untouched);
  expect(ground()).toEqual(cratered);
});

test('the archer’s routine shows off everything on the range', () => {
  const { match, run } = games.archery();
  const seen = new Set<string>();
  for (const event of ['hit', 'stick', 'pickup', 'liquid', 'bounce'] as const) {
    match.combat.events.on(event, ({ name }) => seen.add(`${name} ${event}`));
  }
  run(MINUTE / 2);
  const wanted = [
    'arrow hit',
    'arrow stick',
    'arrow pickup',
    'arrow liquid',
    'bobber pickup',
    'grenade bounce',
  ];
  expect([...seen]).toEqual(expect.arrayContaining(wanted));
  expect(match.state.teleports).toBeGreaterThanOrEqual(2);
});

test.each([
  [SHOTS.min, 500],
  [SHOTS.max, 220],
])('the horde settles at %i shots', (wanted, ticks) => {
  const { match, run } = games.horde();
  match.state.wanted = wanted;
  run(ticks);
  expect(match.combat.projectileCount / wanted).toBeCloseTo(1, 1);
});
