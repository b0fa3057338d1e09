import { expect, test } from 'vitest';
import { listed } from '../src/game/meta.ts';
import { ratesAt } from '../src/game/recent-damage.ts';
import { shoot } from '../src/scenes/archery/archer.ts';
import { refit } from '../src/scenes/armoury/hero.ts';
import { SHOTS } from '../src/scenes/horde/rules.ts';
import { byUpgrade } from '../src/scenes/survive/damage.ts';
import { progressOf } from '../src/scenes/survive/state.ts';
import { games } from './games.ts';

const MINUTE = 3600;

test('every weapon in the armoury finds something to hurt', () => {
  const { match, run } = games.armoury();
  for (const weapon of listed(match.combat.content.skills, 'weapon').keys()) {
    const { content } = match.combat;
    const hasHurt = () =>
      byUpgrade(ratesAt(match.state.damage, match.combat.time), content).some(
        ({ skill }) => skill === weapon,
      );
    refit(match, { weapons: [weapon] });
    run(MINUTE, hasHurt);
    expect(hasHurt(), weapon).toBe(true);
  }
});

test('a run plays itself through upgrades and every pattern of the boss, to an end', () => {
  const { match, run } = games.survive();
  const shots = new Set<string>();
  match.combat.events.on('spawn', ({ name }) => shots.add(name));
  run(10 * MINUTE, () => progressOf(match).end !== null);
  expect(progressOf(match).end).not.toBeNull();
  expect(progressOf(match).level).toBeGreaterThan(5);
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

test('a result waits for a player, however long', () => {
  const { match, run } = games.artillery();
  run(3 * MINUTE, () => match.state.phase === 'roundOver');
  match.state.isPlayer = true;
  run(MINUTE / 4);
  expect(match.state).toMatchObject({ phase: 'roundOver', round: 1 });
});

test('the match after the last terrain seed has the first', () => {
  const { match, run } = games.artillery();
  Object.assign(match.state, { seed: 100, phase: 'roundOver' });
  match.state.tanks[0].wins = 3;
  run(MINUTE, () => match.state.seed !== 100);
  expect(match.state.seed).toBe(1);
});

test('the archer keeps an arrow that could not reach, and says why not', () => {
  const { match } = games.archery();
  // At 680 a second against a gravity of 520, nothing rises more than 445.
  match.state.aim = { x: 130, z: 630 };
  expect(shoot(match)).toBe('out_of_range');
  expect(match.combat.getSkill(match.state.archer, 'arrow')?.ammo).toBe(12);
});

test.each([
  ['flat', 330],
  ['flat', 400],
  ['lobbed', 330],
  ['lobbed', 400],
] as const)('a bobber cast %s to %i floats until the next is cast', (arc, x) => {
  const { match } = games.archery();
  const { combat, state } = match;
  const bobbers = () =>
    Array.from(
      combat.liveProjectiles('bobber'),
      (entity) => combat.getProjectile(combat.components.Entity.handle[entity])?.state,
    );
  Object.assign(state, { tool: 'bobber', arc, aim: { x, z: 108 } });
  expect(shoot(match)).toBeUndefined();
  for (let tick = 0; tick < MINUTE; tick++) combat.step();
  expect(bobbers()).toEqual(['floating']);
  shoot(match);
  expect(bobbers()).toEqual(['flying']);
});
