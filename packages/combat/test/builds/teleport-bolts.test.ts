import { expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { fire, skill } from './data.ts';

test.each([
  [false, 0],
  [true, 150],
])('with airburst %s, a bolt that expires leaves its caster at %d', (airburst, x) => {
  const { combat, hero, run } = arena({
    projectiles: {
      bolt: { path: { type: 'direction', speed: 100 }, lifetime: 1.5, onDespawn: [{ skill: 'arrive' }] },
    },
    skills: { blink: skill(fire('bolt')), arrive: skill({ type: 'teleport', airburst }) },
  });
  const caster = hero();
  combat.cast(caster, 'blink');
  run(2);
  expect(combat.getActor(caster).x).toBeCloseTo(x, 9);
});
