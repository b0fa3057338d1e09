import { type Combat, type Content, createCombat } from 'fusillade';
import { Arena } from './arena.ts';
import { type Build, outfit } from './build.ts';
import { ENCOUNTERS, ENEMY_TEAM, HERO, seededRandom } from './encounters.ts';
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

export function runTrial(content: Content, trial: Trial, conditions: Conditions): Reading {
  const { encounter, distance, seed } = trial;
  const { tickRate, scale, health, hero, heroHealth, arrival = ARRIVAL * scale } = conditions;
  const create = () => createCombat({ content, seed, tickRate });
  const staging = () => ({ distance, scale, random: seededRandom(seed) });
  if (isWave(encounter)) {
    const combat = create();
    const skirmish = new Skirmish(combat, {
      ...staging(),
      wave: encounter,
      health,
      hero,
      heroHealth,
      arrival,
    });
    return fight(combat, skirmish, trial, conditions);
  }
  const stock = { ...ENCOUNTERS[encounter], health: health ?? ENCOUNTERS[encounter].health };
  const fightStock = (heroHealth: number | undefined) => {
    const combat = create();
    const arena = new Arena(combat, { ...staging(), encounter: stock, heroHealth });
    return { reading: fight(combat, arena, trial, conditions), isSound: !arena.hasLostHero };
  };
  // Items may read the hero's health. It goes without only if its own build would kill it outright.
  const { reading, isSound } = fightStock(HERO.health);
  return isSound ? reading : fightStock(undefined).reading;
}

function fight(
  combat: Combat,
  stage: Arena | Skirmish,
  trial: Trial,
  { seconds, tickRate }: Conditions,
): Reading {
  const isMortal = stage instanceof Skirmish;
  const meter = new Meter(combat, isMortal ? stage.hero : undefined);
  const hero = isMortal ? new WoundMeter(combat, stage.hero) : undefined;
  outfit(combat, stage.hero, trial.build);

  // One of the dead may be about to split.
  const isWaveOver = () =>
    meter.living(ENEMY_TEAM) === 0 && !combat.windups().some(({ team }) => team === ENEMY_TEAM);
  const damageBySecond: number[] = [];
  const ticks = Math.max(1, Math.round(seconds * tickRate));
  const ticksPerThought = Math.max(1, Math.floor(THINK_INTERVAL * tickRate));
  while (combat.tick < ticks && !(isMortal ? hero?.isDead : stage.hasLostHero)) {
    if (isWaveOver()) {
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
