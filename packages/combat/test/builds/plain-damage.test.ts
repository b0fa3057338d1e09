import fc from 'fast-check';
import { defineEffect } from 'fusillade';
import { expect, test } from 'vitest';
import { arena } from '../arena.ts';

const { FUZZ_SEED = 1, FUZZ_RUNS = 60 } = process.env;

/** It changes nothing, but a list that has it is not plain damage, and so is run with an invocation. */
const nothing = defineEffect({ type: 'nothing', about: 'Nothing.', fields: {}, apply() {} });

const AREAS = [
  { type: 'aoe_finish', radius: 60, edgeScale: 0.25 },
  { type: 'aoe_finish', radius: 60, falloff: [1, 2, 0.5], hits: 'all' },
  { type: 'melee_arc', radius: 60, degrees: 200, falloff: [2, 1] },
  { type: 'chain_lightning', range: 60, jumps: 3, falloff: 0.2 },
  { type: 'beam', length: 90, width: 40 },
  { type: 'ground_zone', radius: 50, interval: 0.1, duration: 0.3, onEntry: true },
  { type: 'ground_zone', radius: 50, interval: 0.1, duration: 0.3, stacks: false },
];
const DEFENCES = {
  blocking: { stats: [{ stat: 'blockChance', add: 0.5 }] },
  immune: { invulnerable: true },
  shielded: { absorb: { amount: 15 } },
  thorny: { triggers: [{ on: 'hurt', effects: [{ type: 'damage', amount: 1 }] }] },
  undying: { triggers: [{ on: 'lethal', consume: true, skill: 'burst' }] },
};

const coordinate = fc.integer({ min: -2, max: 3 }).map((step) => 15 * step);
const fights = fc.record({
  area: fc.constantFrom(...AREAS),
  from: fc.constantFrom('cast', 'hit', 'periodic', 'gained'),
  enemies: fc.array(fc.tuple(coordinate, coordinate, fc.subarray(Object.keys(DEFENCES))), { minLength: 3 }),
});

function eventsOf({ area, from, enemies }, ...more) {
  const hurt = { type: 'damage', amount: 10, critChance: 0.3, lifeSteal: 0.1, procCoefficient: 0.5 };
  const effects = [{ ...area, effects: [hurt, ...more] }];
  const sharp = (condition) => ({ stat: 'damage', increase: 0.5, if: condition });
  const { combat, hero, enemy, shoot, run, order, seen } = arena(
    {
      projectiles: {
        dart: { path: { type: 'direction', speed: 100 }, radius: 20, pierce: 3, onHit: effects },
      },
      skills: { burst: { effects } },
      modifiers: {
        ...DEFENCES,
        keen: { stats: [{ behind: true }, { flown: { above: 5 } }, { hits: { above: 0 } }].map(sharp) },
        periodic: { duration: 0.3, periodic: { interval: 0.1, effects } },
        gained: { triggers: [{ on: 'gained', effects }] },
      },
    },
    { kinds: [nothing] },
  );
  const caster = hero({ health: 1000 });
  for (const name of ['keen', 'blocking']) combat.addModifier(caster, name);
  for (const [x, y, defences] of enemies) {
    const added = enemy(x, y, { health: 30, radius: 5 });
    for (const name of defences) combat.addModifier(added, name);
  }
  if (from === 'cast') combat.cast(caster, 'burst', { at: { x: 15, y: 0 } });
  else if (from === 'hit') shoot('dart', { owner: caster });
  else combat.addModifier(caster, from);
  run(0.5);
  return { order: order(), damage: seen('damage'), block: seen('block'), heal: seen('heal') };
}

test("an area's plain damage is the same with an invocation for each victim as without", () => {
  let dealings = 0;
  const isSame = fc.property(fights, (fight) => {
    const events = eventsOf(fight);
    expect(events).toEqual(eventsOf(fight, { type: 'nothing' }));
    dealings += events.damage.length;
  });
  fc.assert(isSame, { seed: Number(FUZZ_SEED), numRuns: Number(FUZZ_RUNS) });
  expect(dealings).toBeGreaterThan(100);
});
