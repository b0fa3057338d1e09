import fc from 'fast-check';
import { createCombat, defineContent, FusilladeError } from 'fusillade';
import { ownBeam } from '../own-beam.ts';
import { BUSY_CONTENT, BUSY_OPTIONS, startBusyFight } from './busy-fight.js';

/** A game's own lasting effect. The busy fight itself has none, since it is also replayed from JSON alone. */
const searchlight = {
  cooldown: 0.7,
  effects: [
    {
      type: 'own_beam',
      length: 200,
      duration: 1.4,
      interval: 0.15,
      degreesPerSecond: 90,
      effects: [{ type: 'damage', amount: 1 }],
    },
  ],
};

export const busyContent = (data = BUSY_CONTENT) =>
  defineContent({ ...data, skills: { ...data.skills, searchlight } }, { kinds: [ownBeam] });

export const emptyBusyCombat = (data) => createCombat({ ...BUSY_OPTIONS, content: busyContent(data) });

export function busyCombat(ticks) {
  const combat = emptyBusyCombat();
  const step = startBusyFight(combat);
  combat.equip(combat.actors()[1].actor, 'searchlight');
  while (combat.tick < ticks) step();
  return combat;
}

export function run(combat, ticks) {
  for (let i = 0; i < ticks; i++) combat.step();
}

/** The FusilladeError that an action throws, if any. Any other error fails the test. */
export function refusalOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof FusilladeError) return error;
    throw error;
  }
}

const { FUZZ_SEED = 1, FUZZ_SCALE = 1 } = process.env;

/** Checks a property, given as its arbitraries and then its check. The environment can ask for a deeper search. */
export function forAll(runs, ...property) {
  const numRuns = runs * Number(FUZZ_SCALE);
  fc.assert(fc.property(...property), { seed: Number(FUZZ_SEED), numRuns, endOnFailure: true });
}
