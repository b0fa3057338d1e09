import fc from 'fast-check';
import { createCombat, defineContent } from 'fusillade';
import { expect, test } from 'vitest';

const damage = (amount) => ({ type: 'damage', amount });

/** The damage that a skill at some level does to a row of enemies. */
function damageDone(data, { level, seconds, enemies = 1, tickRate = 60, equips = false }) {
  const combat = createCombat({ content: defineContent(data), tickRate });
  const hero = combat.addActor({ x: 0, y: 0, radius: 1, team: 'a' });
  for (let i = 1; i <= enemies; i++) combat.addActor({ x: 3 * i, y: 0, radius: 1, team: 'b' });
  let total = 0;
  combat.events.on('damage', ({ amount }) => (total += amount));
  if (equips) combat.equip(hero, 'skill', { level });
  else combat.cast(hero, 'skill', { level });
  while (combat.tick < seconds * tickRate) combat.step();
  return total;
}

test.each([
  [1, 2],
  [10, 20],
  [11, 20],
  [1000, 20],
])('an interval of 0.5 − 0.05 a level pulses, at level %i, %i times a second', (level, pulses) => {
  const interval = { base: 0.5, perLevel: -0.05 };
  const zone = { type: 'ground_zone', radius: 9, duration: 1, interval, effects: [damage(1)] };
  expect(damageDone({ skills: { skill: { effects: [zone] } } }, { level, seconds: 2 })).toBe(pulses);
});

test.each([30, 60, 144])(
  'a cooldown that would scale to 0 holds at 0.25, at %i ticks a second',
  (tickRate) => {
    const skill = { cooldown: { base: 1, perLevel: -0.25 }, target: {}, effects: [damage(1)] };
    expect(damageDone({ skills: { skill } }, { level: 5, seconds: 2, tickRate, equips: true })).toBe(8);
  },
);

function cooldownAt(cooldown, level) {
  const combat = createCombat({
    content: defineContent({ skills: { skill: { cooldown, target: {}, effects: [] } } }),
  });
  const hero = combat.addActor({ x: 0, y: 0, radius: 1, team: 'a' });
  combat.equip(hero, 'skill', { level });
  return combat.getSkill(hero, 'skill').cooldown;
}

test('a time holds its last value above zero, however its sum rounds', () => {
  const hundredths = fc.integer({ min: 1, max: 300 });
  const holds = (base, step, level) => {
    let expected = base;
    for (let i = 1; i < level && expected > step; i++) expected -= step;
    expect(cooldownAt({ base: base / 100, perLevel: -step / 100 }, level)).toBeCloseTo(expected / 100, 9);
  };
  fc.assert(fc.property(hundredths, hundredths, fc.integer({ min: 1, max: 40 }), holds), {
    seed: 1,
    numRuns: 50,
    examples: [[90, 30, 4]],
  });
});

test('a 0 that is written stays 0', () => {
  expect([cooldownAt([1, 0], 2), cooldownAt({ base: 0, perLevel: -1 }, 3)]).toEqual([0, 0]);
});

test.each([
  [{ base: 250, perLevel: 5 }, 254],
  [{ base: 1, perLevel: 1000 }, 254],
  [{ base: 255, perLevel: 1 }, 300],
  [[1, 255], 300],
])('a pierce of %j at level 2 hits %i of 300', (pierce, hits) => {
  const projectiles = { bolt: { path: { type: 'direction', speed: 1000 }, radius: 1, pierce, damage: 1 } };
  for (const effect of [
    { type: 'fire', projectile: 'bolt' },
    { type: 'beam', length: 1000, width: 1, pierce, effects: [damage(1)] },
  ]) {
    const data = { projectiles, skills: { skill: { effects: [effect] } } };
    expect(damageDone(data, { level: 2, seconds: 1, enemies: 300 })).toBe(hits);
  }
});
