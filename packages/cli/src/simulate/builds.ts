import { availableParallelism } from 'node:os';
import { type Content, parseContent } from 'fusillade';
import { readSources, type Sources } from '../content/sources.ts';
import type { Host } from '../host.ts';
import { distanceFinder } from '../lab/distance.ts';
import { ENCOUNTERS } from '../lab/encounters.ts';
import { figuresOf } from '../lab/figures.ts';
import { withHeroShield } from '../lab/hero-shield.ts';
import type { Reading } from '../lab/meter.ts';
import { runInWorkers } from '../lab/pool.ts';
import { bestFirst, gainsOver } from '../lab/ranking.ts';
import { type Conditions, runTrial, type Trial } from '../lab/trial.ts';
import { isStock, isWave, nameOf, type Opponent, sizeOf } from '../lab/waves.ts';
import type { BuildResult, Report } from '../report/report.ts';
import { counted } from '../text.ts';
import type { SimulateOptions } from './options.ts';
import { type Plan, planRun } from './plan.ts';
import { Progress } from './progress.ts';
import { describeTies } from './ties.ts';

/** A thread costs about as much to start and warm up as this many ticks do to run. */
const TICKS_PER_WORKER = 100_000;

export async function simulateBuilds(paths: string[], options: SimulateOptions, host: Host): Promise<Report> {
  const sources = await readSources(
    paths,
    { ...options, arsenal: options.arsenal || paths.length === 0 },
    host.folder,
  );
  const content = parseContent(sources.files, { kinds: sources.kinds });
  const plan = planRun(content, options);
  const { seconds, tickRate, scale, health, heroHealth, distance, firstSeed } = options;
  const conditions = { seconds, tickRate, scale, health, hero: plan.hero, heroHealth, arrival: distance };
  const staged = { ...sources, files: withHeroShield(sources.files) };
  const stagedContent = parseContent(staged.files, { kinds: sources.kinds });
  const findDistance = distanceFinder(stagedContent, conditions);
  // Every level of a sweep fights from where its first does, so that only the level differs.
  const firstLevels = new Map(plan.variants.toReversed().map(({ label, build }) => [label, build]));
  const distances = plan.variants.map(({ label, build }) =>
    plan.encounters.map((encounter) => distance ?? findDistance(firstLevels.get(label) ?? build, encounter)),
  );

  const trials = plan.variants.flatMap(({ build: own, encounters }, i) =>
    [own, ...plan.candidates.map((candidate) => [...own, candidate])].flatMap((build) =>
      encounters.flatMap((encounter, e) =>
        plan.seeds.map((seed) => ({ build, encounter, distance: distances[i][e], seed })),
      ),
    ),
  );
  const readings = await runTrials(
    trials,
    { content: stagedContent, sources: staged, conditions, workers: options.workers },
    host,
  );
  const byEncounter = chunks(readings, plan.seeds.length);
  const fights = chunks(chunks(byEncounter, plan.encounters.length), 1 + plan.candidates.length);
  return {
    seconds,
    tickRate,
    seeds: plan.seeds.length,
    firstSeed,
    encounters: plan.encounters.map((opponent) => ({
      name: nameOf(opponent),
      about: describe(opponent, health),
    })),
    builds: resultsOf(plan, distances, fights),
    notices: [...describeNamesakes(options, content), ...describeTies(plan, fights)],
  };
}

function describe(opponent: Opponent, health: number | undefined): string {
  if (!isWave(opponent))
    return `${ENCOUNTERS[opponent].about}, with ${health ?? ENCOUNTERS[opponent].health} health`;
  return `waves of ${counted(sizeOf(opponent), 'actor')}${health ? ` with ${health} health` : ''}, until the hero dies`;
}

/** A stock encounter that was asked for by a name that one of the actors has too. */
const describeNamesakes = ({ encounter = [] }: SimulateOptions, { actors }: Content) =>
  encounter
    .flatMap((text) => text.split(',').map((name) => name.trim()))
    .filter((name) => isStock(name) && Object.hasOwn(actors, name))
    .map((name) => `"${name}" is the stock encounter. For the actor of that name, write actors/${name}.`);

interface Run {
  content: Content;
  sources: Sources;
  conditions: Conditions;
  workers: number | undefined;
}

async function runTrials(
  trials: Trial[],
  { content, sources, conditions, workers }: Run,
  host: Host,
): Promise<Reading[]> {
  const worthwhile = Math.floor(
    (trials.length * conditions.seconds * conditions.tickRate) / TICKS_PER_WORKER,
  );
  const count = Math.min(trials.length, workers ?? Math.min(availableParallelism(), worthwhile));
  const progress = new Progress(host.stderr, trials.length, 'fights');
  try {
    if (count > 1) {
      const setup = { files: sources.files, kindsFile: sources.kindsFile, conditions };
      return await runInWorkers(trials, { url: host.workerUrl, count, setup }, () => progress.advance());
    }
    return trials.map((trial) => {
      const reading = runTrial(content, trial, conditions);
      progress.advance();
      return reading;
    });
  } finally {
    progress.finish();
  }
}

function resultsOf(
  { variants, candidates, encounters }: Plan,
  distances: number[][],
  byVariant: Reading[][][][],
): BuildResult[] {
  const against = (fights: Reading[][]) =>
    encounters.map((encounter, i) => ({ encounter: nameOf(encounter), ...figuresOf(fights[i]) }));
  return variants.map(({ label, level }, i) => {
    const [own, ...withCandidates] = byVariant[i];
    const modifiers = gainsOver(own, withCandidates)
      .map((gain, j) => ({ modifier: candidates[j].name, ...gain, against: against(withCandidates[j]) }))
      .sort(bestFirst);
    return {
      build: label,
      level,
      distance: distances[i][0],
      distances: distances[i],
      gain: gainsOver(byVariant[0][0], [own])[0].gain,
      against: against(own),
      modifiers,
    };
  });
}

const chunks = <T>(items: T[], size: number) =>
  Array.from({ length: items.length / size }, (_, i) => items.slice(i * size, (i + 1) * size));
