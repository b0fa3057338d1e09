import type { Content } from 'fusillade';
import { type Build, type BuildPart, labelOf } from './build.ts';
import { type Conditions, runTrial } from './trial.ts';

/** Pixels, furthest first. */
const DISTANCES = [200, 150, 100, 60, 30, 0];
/** A short fight against a boss that outlasts it. */
const PROBE = { seconds: 4, health: 1e100 };

/**
 * Chooses where a build fights from, so that a sword is not judged at a bow's range: the furthest distance at
 * which the most of its skills deal over half of their best. Modifiers have no say, so they are compared fairly.
 */
export function distanceFinder(content: Content, conditions: Conditions): (build: Build) => number {
  const distances = DISTANCES.map((distance) => distance * conditions.scale);
  const known = new Map<string, boolean[]>();

  function probe(skill: BuildPart): boolean[] {
    const damages = distances.map((distance) => {
      const trial = { build: [skill], encounter: 'boss', distance, seed: 0 } as const;
      return runTrial(content, trial, { ...conditions, ...PROBE }).damage;
    });
    const suits = damages.map((damage) => damage > Math.max(...damages) / 2);
    known.set(labelOf([skill]), suits);
    return suits;
  }

  return (build) => {
    const skills = build.filter(({ section }) => section === 'skills');
    const verdicts = skills.map((skill) => known.get(labelOf([skill])) ?? probe(skill));
    const suited = distances.map((_, i) => verdicts.filter((suits) => suits[i]).length);
    return distances[suited.indexOf(Math.max(...suited))];
  };
}
