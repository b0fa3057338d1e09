import { type Combat, type Content, createCombat } from 'fusillade';
import { Arena } from './arena.ts';
import { type Build, outfit } from './build.ts';
import { ENCOUNTERS, ENEMY_TEAM, seededRandom } from './encounters.ts';
import { shieldHero } from './hero-shield.ts';
import { Meter, type Reading } from './meter.ts';
import { Skirmish } from './skirmish.ts';
import { THINK_INTERVAL } from './walk.ts';
import { isWave, type Opponent, type Troop } from './waves.ts';
import { WoundMeter } from './wounds.ts';

/** Pixels from the hero to the first of a wave of actors. */
const ARRIVAL = 200;

/** What all the fights of a run have in common. */
export interface Conditions {
  seconds: number;
  tickRate: number;
  /** The game's length for one pixel. */
  scale: number;
  /** Of every enemy, in place of the encounter's own. */
  health?: number;
  /** These three are for waves of the content's own actors. */
  hero?: Troop;
  heroHealth?: number;
  arrival?: number;
}

/** One fight. Its reading depends on nothing else, so any thread may run it. */
export interface Trial {
  build: Build;
  encounter: Opponent;
  distance: number;
  seed: number;
}

/** The content must have been read `withHeroShield`. */
export function runTrial(content: Content, trial: Trial, conditions: Conditions): Reading {
  const { seconds, tickRate } = conditions;
  const combat = createCombat({ content, seed: trial.seed, tickRate });
  const stage = setStage(combat, trial, conditions);
  const isMortal = isWave(trial.encounter);
  const meter = new Meter(combat, isMortal ? stage.hero : undefined);
  const hero = isMortal ? new WoundMeter(combat, stage.hero) : undefined;
  const outfitHero = () => outfit(combat, stage.hero, trial.build);
  if (isMortal) outfitHero();
  else shieldHero(combat, stage.hero, outfitHero);

  const damageBySecond: number[] = [];
  const ticks = Math.max(1, Math.round(seconds * tickRate));
  const ticksPerThought = Math.max(1, Math.floor(THINK_INTERVAL * tickRate));
  while (combat.tick < ticks && !hero?.isDead) {
    if (meter.living(ENEMY_TEAM) === 0 && !isCorpseCasting(combat)) {
      stage.sendWave();
      meter.takeRollCall();
    } else if (combat.tick % ticksPerThought === 0) {
      meter.takeRollCall();
      stage.think();
    }
    hero?.readHealth();
    combat.step();
    if (hero && combat.tick % tickRate === 0) damageBySecond.push(meter.against(ENEMY_TEAM).damage);
  }
  return { ...meter.against(ENEMY_TEAM), ...(hero && { wounds: hero.wounds, damageBySecond }) };
}

/** It may be about to split. */
const isCorpseCasting = (combat: Combat) =>
  combat
    .windups()
    .some(({ team, owner }) => team === ENEMY_TEAM && !(owner && combat.getActor(owner)?.alive));

function setStage(combat: Combat, { encounter, distance, seed }: Trial, conditions: Conditions) {
  const { scale, health, hero, heroHealth, arrival = ARRIVAL * scale } = conditions;
  const staging = { distance, scale, random: seededRandom(seed) };
  if (isWave(encounter))
    return new Skirmish(combat, { ...staging, wave: encounter, health, hero, heroHealth, arrival });
  const stock = ENCOUNTERS[encounter];
  return new Arena(combat, { ...staging, encounter: { ...stock, health: health ?? stock.health } });
}
