import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCombat, defineContent } from 'fusillade';
import { CROWDED_CONTENT, startCrowdedFight } from '../../packages/combat/test/saves/crowded-fight.js';

// A process can hold only about 13,000 WebAssembly memories.
test('20,000 small fights in one process agree, and leave a large one its SIMD kernels', () => {
  const content = defineContent(CROWDED_CONTENT);
  // Holding a column of each would keep its memory from being freed.
  const outcomes = Array.from({ length: 20_000 }, () => {
    const combat = createCombat({ content });
    combat.spawn('bolt', { x: 0, y: 0, team: 'heroes', direction: { x: 1, y: 0 } });
    combat.step();
    return {
      kernels: combat.kernels,
      x: combat.components.Position.x,
      shot: combat.liveProjectiles('bolt')[0],
    };
  });

  const large = createCombat({ content });
  const step = startCrowdedFight(large);
  while (large.tick < 10) step();
  assert.equal(large.kernels, 'simd');
  assert.deepEqual(
    new Set(outcomes.map(({ kernels, x, shot }) => `${kernels} ${x[shot]}`)),
    new Set(['plain 10']),
  );
});
