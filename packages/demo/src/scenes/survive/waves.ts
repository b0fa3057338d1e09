import type { Combat, Handle, Point } from 'fusillade';
import { drawFrom } from '../../game/chance.ts';
import { distance } from '../../game/maths.ts';
import { FLOORS, TILE_SIZE } from './map.ts';
import type { Run } from './state.ts';

interface Wave {
  /** Arrivals a second. */
  readonly rate: number;
  /** Each arrival is one of these actors. */
  readonly types: readonly string[];
}

/** The last comes with the boss, and lasts as long as it does. */
export const WAVES: readonly Wave[] = [
  { rate: 3.5, types: ['runner'] },
  { rate: 5, types: ['runner', 'runner', 'runner', 'spitter'] },
  { rate: 6, types: ['swarmer', 'swarmer', 'swarmer', 'runner', 'runner', 'slime', 'brute'] },
  { rate: 7, types: ['swarmer', 'swarmer', 'runner', 'runner', 'bat', 'spitter', 'brute'] },
  { rate: 2.5, types: ['runner', 'swarmer'] },
];

export const ENEMY_TYPES = ['boss', ...new Set(WAVES.flatMap(({ types }) => types))];

const WAVE_SECONDS = 18;
const ARRIVAL_DISTANCE = 470;
const MOST_ACTORS = 110;

/** From 0. */
export const waveAt = (time: number) => Math.min(WAVES.length - 1, Math.floor(time / WAVE_SECONDS));

export const isBossWave = (time: number) => waveAt(time) === WAVES.length - 1;

export function tickWaves({ combat, state }: Run, hero: Point): void {
  const { rate, types } = WAVES[waveAt(combat.time)];
  const arrivalsBy = (tick: number) => Math.floor((rate * tick) / combat.tickRate);
  const isDue = arrivalsBy(combat.tick + 1) > arrivalsBy(combat.tick);
  if (isDue && combat.actors().length < MOST_ACTORS) addEnemy(combat, drawFrom(combat, [...types]), hero);
  if (isBossWave(combat.time) && !state.boss) state.boss = addEnemy(combat, 'boss', hero);
}

/** On some floor that is about `away` from the hero. */
export function addEnemy(combat: Combat, type: string, hero: Point, away = ARRIVAL_DISTANCE): Handle {
  const ring = FLOORS.filter((floor) => Math.abs(distance(floor, hero) - away) < TILE_SIZE);
  return combat.addActor({ ...drawFrom(combat, ring.length > 0 ? ring : [...FLOORS]), type, team: 'enemy' });
}
