import fc from 'fast-check';
import { createCombat, defineContent } from 'fusillade';
import { expect, onTestFinished, test, vi } from 'vitest';
import { obey, randomActor, randomCommand } from '../random-commands.ts';
import { MODIFIERS, randomContent, SKILLS } from '../random-content.ts';
import { CROWDED_CONTENT, startCrowdedFight } from '../saves/crowded-fight.js';

const { FUZZ_SEED = 1, FUZZ_RUNS = 25 } = process.env;
const crowded = defineContent(CROWDED_CONTENT);

function expectSameOnBoth(options, play) {
  const [simd, plain] = ['simd', 'plain'].map((kernels) => {
    const combat = createCombat({ ...options, kernels });
    const hashes = play(combat);
    expect(combat.kernels).toBe(kernels);
    return hashes;
  });
  expect(simd).toEqual(plain);
}

function hashesOf(combat, ticks, layout) {
  const step = startCrowdedFight(combat, layout);
  return Array.from({ length: ticks }, () => {
    step();
    return combat.hash();
  });
}

test('both kinds of kernel give the same bits in random fights', () => {
  const cast = fc.array(randomActor, { minLength: 4, maxLength: 8 });
  const commands = fc.array(randomCommand, { minLength: 30, maxLength: 60 });
  const property = fc.property(randomContent, cast, commands, (data, fields, orders) =>
    expectSameOnBoth({ content: defineContent(data), maxProjectiles: 300 }, (combat) => {
      const actors = fields.map((each) => combat.addActor(each));
      combat.equip(actors[0], SKILLS[0]);
      combat.addModifier(actors[0], MODIFIERS[0]);
      return orders.map((order) => {
        obey(combat, actors, order);
        return combat.hash();
      });
    }),
  );
  fc.assert(property, { seed: Number(FUZZ_SEED), numRuns: Number(FUZZ_RUNS), endOnFailure: true });
});

test.each([
  { scale: 1, offset: 0 },
  { scale: 1e-3, offset: 0 },
  { scale: 1, offset: -9e8 },
  { scale: 1e4, offset: 1e8 },
])('and in a crowded fight that outgrows its memory, laid out as %o', (layout) =>
  expectSameOnBoth({ content: crowded }, (combat) => hashesOf(combat, 20, layout)),
);

test('a fight takes up SIMD by itself once it is large, and goes on the same', () => {
  const [auto, plain] = ['auto', 'plain'].map((kernels) => createCombat({ content: crowded, kernels }));
  expect(auto.kernels).toBe('plain');
  expect(hashesOf(auto, 12)).toEqual(hashesOf(plain, 12));
  expect(auto.kernels).toBe('simd');
});

test('a fight whose host runs out of WebAssembly memory goes on the same without it', () => {
  const [starved, plain] = ['simd', 'plain'].map((kernels) => createCombat({ content: crowded, kernels }));
  const refusal = vi.spyOn(WebAssembly, 'Memory').mockImplementation(
    class {
      constructor() {
        throw new RangeError('could not allocate memory');
      }
    },
  );
  onTestFinished(() => refusal.mockRestore());
  expect(hashesOf(starved, 12)).toEqual(hashesOf(plain, 12));
  expect(starved.kernels).toBe('plain');
});
