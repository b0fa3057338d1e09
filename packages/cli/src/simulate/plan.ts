import type { Content } from 'fusillade';
import { UsageError } from '../host.ts';
import { type Build, type BuildPart, labelOf, parseBuild, weaponsOf } from '../lab/build.ts';
import { ENCOUNTER_NAMES } from '../lab/encounters.ts';
import { isWave, nameOf, type Opponent, parseHero, parseOpponents, type Troop } from '../lab/waves.ts';
import { counted } from '../text.ts';
import type { SimulateOptions, Sweep } from './options.ts';

const MOST_FIGHTS = 200_000;
const SEEDS = { ofBuilds: 20, ofSurvey: 3 };

/** A build as it was given, at one level of any sweep. */
export interface Variant {
  label: string;
  level: number | null;
  build: Build;
  /** The plan's, but for the level of an enemy that is swept. */
  encounters: Opponent[];
}

/** Every variant fights every encounter on every seed: by itself, and then with each candidate. */
export interface Plan {
  variants: Variant[];
  candidates: BuildPart[];
  encounters: Opponent[];
  hero: Troop | undefined;
  seeds: number[];
}

export function planRun(content: Content, options: SimulateOptions): Plan {
  const { sweep, rank, firstSeed } = options;
  const listed = options.encounter?.flatMap((text) => parseOpponents(text, content)) ?? ENCOUNTER_NAMES;
  const encounters = [...new Map(listed.map((opponent) => [nameOf(opponent), opponent])).values()];
  if ((options.hero ?? options.heroHealth) !== undefined && !encounters.some(isWave)) {
    throw new UsageError(
      '--hero and --hero-health are for fights against actors. Name some, as in --encounter "bat*8".',
    );
  }
  const { seeds = options.build ? SEEDS.ofBuilds : SEEDS.ofSurvey } = options;
  const given = options.build?.map((text) => parseBuild(text, content)) ?? weaponsOf(content);
  const builds = new Map(given.map((build) => [labelOf(build), build]));
  if (builds.size === 0)
    throw new UsageError('the content has no weapon to simulate. Name a skill with --build.');

  // A modifier with a duration is an ailment or a buff, which would run out early in the fight.
  // One that an actor is defined with is a part of that actor, and no item.
  const innate = Object.values(content.actors)
    .flatMap(({ modifiers = [] }) => modifiers)
    .map((entry) => (typeof entry === 'string' ? entry : entry.modifier));
  const permanent = Object.keys(content.modifiers).filter(
    (name) => content.modifiers[name].duration === undefined && !innate.includes(name),
  );
  if (rank && permanent.length === 0) throw new UsageError('the content has no permanent modifier to rank.');
  const candidates = rank
    ? permanent.map((name): BuildPart => ({ section: 'modifiers', name, stacks: 1 }))
    : [];

  const fights =
    builds.size * (sweep?.levels.length ?? 1) * (1 + candidates.length) * encounters.length * seeds;
  if (fights > MOST_FIGHTS) {
    const limit = MOST_FIGHTS.toLocaleString('en');
    throw new UsageError(
      `that is ${counted(fights, 'fight')}, and the limit is ${limit}. Use fewer seeds, builds or encounters.`,
    );
  }
  return {
    variants: [...builds].flatMap(([label, build]) =>
      sweep ? swept({ label, build, encounters }, sweep) : [{ label, level: null, build, encounters }],
    ),
    candidates,
    encounters,
    hero: options.hero === undefined ? undefined : parseHero(options.hero, content),
    seeds: Array.from({ length: seeds }, (_, i) => firstSeed + i),
  };
}

function swept({ label, build, encounters }: Omit<Variant, 'level'>, { name, levels }: Sweep): Variant[] {
  const isSwept = (part: BuildPart) =>
    name === undefined ? part.section === 'skills' && part.level === undefined : part.name === name;
  if (!build.some(isSwept)) {
    const isEnemy = ({ type }: Troop) => name === type || name === `actors/${type}`;
    if (encounters.filter(isWave).flat().some(isEnemy)) {
      const at = (level: number) => (opponent: Opponent) =>
        isWave(opponent) ? opponent.map((troop) => (isEnemy(troop) ? { ...troop, level } : troop)) : opponent;
      return levels.map((level) => ({ label, level, build, encounters: encounters.map(at(level)) }));
    }
    const missing = name === undefined ? 'skill without a level of its own' : `"${name}"`;
    throw new UsageError(`--sweep: the build "${label}" has no ${missing}.`);
  }
  return levels.map((level) => ({
    label,
    level,
    build: build.map((part) => (isSwept(part) ? { ...part, level } : part)),
    encounters,
  }));
}
