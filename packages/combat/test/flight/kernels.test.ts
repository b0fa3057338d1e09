import fc from 'fast-check';
import { createCombat, defineContent } from 'fusillade';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BESTIARY_LIMITS, randomBestiary, randomBestiaryCommand } from '../random-bestiary.ts';
import { obey, randomActor } from '../random-commands.ts';
import { MODIFIERS, SKILLS } from '../random-content.ts';
import { CROWD_CONTENT, startPackedCrowd } from '../saves/busy-crowd.js';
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
  const commands = fc.array(randomBestiaryCommand, { minLength: 30, maxLength: 60 });
  const alliances = fc.constantFrom([], [['red', 'green']]);
  const property = fc.property(randomBestiary, cast, commands, alliances, (data, fields, orders, allies) =>
    expectSameOnBoth(
      { content: defineContent(data), maxProjectiles: 300, allies, ...BESTIARY_LIMITS },
      (combat) => {
        const actors = fields.map((each) => combat.addActor(each));
        combat.equip(actors[0], SKILLS[0]);
        combat.addModifier(actors[0], MODIFIERS[0]);
        return orders.map((order) => {
          obey(combat, actors, order);
          return combat.hash();
        });
      },
    ),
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

const between = (min, max) => fc.double({ min, max, noNaN: true });
const speed = between(0, 900);
test.each([
  { type: 'direction', speed, acceleration: between(-900, 900) },
  { type: 'homing', speed, turnDegreesPerSecond: between(0, 2000), lead: fc.boolean() },
  { type: 'boomerang', speed, range: between(1, 90) },
  { type: 'sine', speed, amplitude: between(-30, 30), frequency: fc.oneof(between(0, 1000), fc.nat(20)) },
  {
    type: 'circle',
    orbitRadius: between(0, 90),
    degreesPerSecond: between(-3600, 3600),
    expansion: fc.oneof(between(-50, 50), fc.constant(0)),
    followOwner: fc.boolean(),
  },
  { type: 'arc_mortar', arcTime: between(0.1, 3) },
  {
    type: 'ballistic',
    speed,
    gravity: between(0, 99),
    drag: fc.oneof(between(0, 20), fc.nat(2)),
    waterDrag: fc.nat(9),
  },
])('and for any shots on the path $type', ({ type, ...fields }) => {
  const coordinate = fc.integer({ min: -60, max: 60 });
  const point = fc.record({ x: coordinate, y: coordinate, z: fc.constantFrom(0, 0, 1, 40) });
  const shots = fc.array(fc.tuple(point, point, fc.boolean()), { minLength: 12, maxLength: 40 });
  const scene = fc.record({
    hits: fc.constantFrom('enemies', 'allies', 'all', 'others'),
    pierce: fc.constantFrom(1, 3),
    hasObstacles: fc.boolean(),
    amount: fc.constantFrom(1, { per: { flown: 0.1 } }),
    upset: fc.constantFrom('remove', 'hide', 'turncoat'),
  });
  const property = fc.property(fc.record(fields), scene, shots, (path, rules, launches) => {
    const { hits, pierce, hasObstacles, amount, upset } = rules;
    const shot = { path: { type, ...path }, hits, pierce, lifetime: 2, bounce: { count: 1 } };
    const content = defineContent({
      projectiles: { shot: { ...shot, onHit: [{ type: 'damage', amount }] } },
    });
    expectSameOnBoth({ content, tickRate: 10 }, (combat) => {
      const owner = combat.addActor({ x: 0, y: 0, vx: 9, radius: 1, team: 'player' });
      const [enemy] = [-50, 70].map((x) =>
        combat.addActor({ x, y: x, vy: -x, driven: x > 0, radius: 9, team: 'enemy' }),
      );
      if (hasObstacles) {
        combat.addWall({ x1: 80, y1: -99, x2: 80, y2: 99 });
        combat.addLiquid({ x: 0, y: 0, width: 60, depth: 60, surface: 20 });
      }
      return launches.map(([place, velocity, isOwned], index) => {
        combat.spawn('shot', { ...place, velocity, team: 'player', owner: isOwned ? owner : undefined });
        if (index === 8 && upset === 'remove') for (const actor of [enemy, owner]) combat.removeActor(actor);
        else if (index === 8)
          combat.updateActor(enemy, upset === 'hide' ? { targetable: false } : { team: 'player' });
        if (index % 2 === 1) combat.step();
        return combat.hash();
      });
    });
  });
  fc.assert(property, { seed: Number(FUZZ_SEED), numRuns: Number(FUZZ_RUNS), endOnFailure: true });
});

test('a fight takes up SIMD by itself once it is large, and goes on the same', () => {
  const [auto, plain] = ['auto', 'plain'].map((kernels) => createCombat({ content: crowded, kernels }));
  expect(auto.kernels).toBe('plain');
  expect(hashesOf(auto, 12)).toEqual(hashesOf(plain, 12));
  expect(auto.kernels).toBe('simd');
});

test('so does a crowd of walkers with no shots', () => {
  const [auto, plain] = ['auto', 'plain'].map((kernels) => {
    const combat = createCombat({ content: defineContent(CROWD_CONTENT), kernels });
    const step = startPackedCrowd(combat);
    const hashes = Array.from({ length: 60 }, () => {
      step();
      return combat.hash();
    });
    return [combat.kernels, hashes];
  });
  expect([auto, plain[0]]).toEqual([['simd', plain[1]], 'plain']);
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
