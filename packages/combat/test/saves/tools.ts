import fc from 'fast-check';
import { createCombat, defineContent, FusilladeError } from 'fusillade';
import { BUSY_CONTENT, BUSY_OPTIONS, startBusyFight } from './busy-fight.js';

export const emptyBusyCombat = (data = BUSY_CONTENT) =>
  createCombat({ ...BUSY_OPTIONS, content: defineContent(data) });

export function busyCombat(ticks) {
  const combat = emptyBusyCombat();
  const step = startBusyFight(combat);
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
