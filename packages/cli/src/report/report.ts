import type { Divergence } from 'fusillade';
import type { Figures } from '../lab/figures.ts';
import type { Gain } from '../lab/ranking.ts';

/** Everything that a run found. `--json` prints it as it is. */
export interface Report {
  seconds: number;
  tickRate: number;
  seeds: number;
  /** Null for a scenario, which has its own. */
  firstSeed: number | null;
  encounters: { name: string; about: string }[];
  builds: BuildResult[];
  /** For a scenario: where the replay left the recording, or null if it never did. */
  divergence?: Divergence | null;
  /** For a scenario: the version of Fusillade that recorded it, and whether its hashes went unchecked for that. */
  release?: string;
  checkpointsSetAside?: boolean;
  /** What the reader should know about the run as a whole. */
  notices?: string[];
}

export interface BuildResult {
  build: string;
  /** In a sweep. */
  level: number | null;
  /** The distance against the first encounter, and against each. Null for a scenario. */
  distance: number | null;
  distances: number[] | null;
  /** To the first build's DPS, as a modifier's `gain` is. Null for a scenario, or if that deals nothing. */
  gain: number | null;
  /** In the order of the report's encounters. */
  against: Outcome[];
  /** With `--rank`, best first: by survival where that is measured, and then by damage. */
  modifiers: ModifierResult[];
}

export interface Outcome extends Figures {
  encounter: string;
}

export interface ModifierResult extends Gain {
  modifier: string;
  against: Outcome[];
}

export const titleOf = ({ build, level }: Pick<BuildResult, 'build' | 'level'>) =>
  level === null ? build : `${build}, level ${level}`;
