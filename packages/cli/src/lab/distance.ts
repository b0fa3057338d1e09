import type { Content } from 'fusillade';
import { type Build, type BuildPart, labelOf } from './build.ts';
import { ENCOUNTERS, type EncounterName } from './encounters.ts';
import { sum } from './statistics.ts';
import { type Conditions, runTrial } from './trial.ts';
import { isWave, type Opponent } from './waves.ts';

/** Pixels, furthest first. */
const DISTANCES = [200, 150, 100, 60, 30, 0];
/** Long enough for a wave to thin out, which is when some weapons begin to miss. */
const PROBE_SECONDS = 8;
/** The share of one skill's best damage that a build gives up to stand further back. */
const TOLERANCE = 0.2;

/**
 * Chooses where a build fights an encounter from, so that a sword is not judged at a bow's range: the furthest
 * distance at which its skills deal nearly their best. Modifiers have no say, so they are compared fairly.
 */
export function distanceFinder(
  content: Content,
  conditions: Conditions,
): (build: Build, opponent: Opponent) => number {
  const distances = DISTANCES.map((distance) => distance * conditions.scale);
  const known = new Map<string, number[]>();

  /** By distance: the skill's damage, as a share of its best. */
  function sharesOf(skill: BuildPart, encounter: EncounterName): number[] {
    const key = `${encounter} ${labelOf([skill])}`;
    const cached = known.get(key);
    if (cached) return cached;
    const damages = distances.map((distance) => {
      const trial = { build: [skill], encounter, distance, seed: 0 };
      return runTrial(content, trial, { ...conditions, seconds: PROBE_SECONDS }).damage;
    });
    const shares = damages.map((damage) => damage && damage / Math.max(...damages));
    known.set(key, shares);
    return shares;
  }

  return (build, opponent) => {
    // Actors that move would hide the build's range, so it is taken from enemies that stand still.
    const encounter = isWave(opponent) ? 'pack' : opponent;
    // Enemies that close in choose the distance themselves.
    if (ENCOUNTERS[encounter].advances) return distances[0];
    const shares = build
      .filter(({ section }) => section === 'skills')
      .map((skill) => sharesOf(skill, encounter));
    const scores = distances.map((_, i) => sum(shares.map((ofSkill) => ofSkill[i])));
    return distances[scores.findIndex((score) => score >= Math.max(...scores) - TOLERANCE)];
  };
}
