import { type Content, createCombat } from 'fusillade';
import { Arena, ENEMY_TEAM, THINK_INTERVAL } from './arena.ts';
import { type Build, outfit } from './build.ts';
import { ENCOUNTERS, type EncounterName, seededRandom } from './encounters.ts';
import { Meter, type Reading } from './meter.ts';

/** What all the fights of a run have in common. */
export interface Conditions {
  seconds: number;
  tickRate: number;
  /** The game's length for one pixel. */
  scale: number;
  /** Of every enemy, in place of the encounter's own. */
  health?: number;
}

/** One fight. Its reading depends on nothing else, so any thread may run it. */
export interface Trial {
  build: Build;
  encounter: EncounterName;
  distance: number;
  seed: number;
}

export function runTrial(content: Content, trial: Trial, conditions: Conditions): Reading {
  const { seed, distance } = trial;
  const { seconds, tickRate, scale, health = ENCOUNTERS[trial.encounter].health } = conditions;
  const combat = createCombat({ content, seed, tickRate });
  const encounter = { ...ENCOUNTERS[trial.encounter], health };
  const arena = new Arena(combat, { encounter, distance, scale, random: seededRandom(seed) });
  const meter = new Meter(combat);
  outfit(combat, arena.hero, trial.build);

  const ticks = Math.max(1, Math.round(seconds * tickRate));
  const ticksPerThought = Math.max(1, Math.floor(THINK_INTERVAL * tickRate));
  while (combat.tick < ticks) {
    if (arena.isClear) {
      arena.sendWave();
      meter.takeRollCall();
    } else if (combat.tick % ticksPerThought === 0) arena.think();
    combat.step();
  }
  return meter.against(ENEMY_TEAM);
}
