import { KERNEL_CHOICES, type KernelChoice } from '@fusillade/ecs-core';
import { Arguments } from './arguments.ts';
import { type Compiled, type Content, compiledOf } from './content/content.ts';
import type { Names } from './content/types.ts';
import type { EngineOptions } from './engine.ts';

export interface CombatOptions<N extends Names = Names> {
  /** From `defineContent`. */
  readonly content: Content<N>;
  /** Any number or text. The same content, seed and commands give the same fight. Default 0. */
  readonly seed?: number | string;
  /** Ticks a second. Default 60. */
  readonly tickRate?: number;
  /** Past this a cast is refused, and `overflow` says so. Default 250,000. */
  readonly maxProjectiles?: number;
  /** With this many actors in the fight, summons are refused, and `overflow` says so. Default 25,000. */
  readonly maxActors?: number;
  /** Past this a drop is refused, and `overflow` says so. Default 250,000. */
  readonly maxPickups?: number;
  /** Groups of teams that are allies of each other, such as `[['player', 'pets']]`. */
  readonly allies?: readonly (readonly string[])[];
  /** Follow-on work in a tick, past which procs wait for the next. A cast, a shot, its hit and an area's victim are 1 each. Default 8,192. */
  readonly procBudget?: number;
  /** How much unspent budget is saved for a busy tick. Default 8,192, or 0 if you give a `procBudget`. */
  readonly procReserve?: number;
  /** Past this many waiting, the actor with the most loses its oldest, and `overflow` says so. Default 262,144. */
  readonly maxWaitingProcs?: number;
  /** The most seconds that one `advance` simulates, though never less than a tick. Default 0.25. */
  readonly maxCatchUp?: number;
  /** With the default, `auto`, a large fight runs on WebAssembly SIMD where it can. No outcome depends on it. */
  readonly kernels?: KernelChoice;
}

const DEFAULTS = {
  seed: 0,
  tickRate: 60,
  maxProjectiles: 250_000,
  maxActors: 25_000,
  maxPickups: 250_000,
  allies: [],
  procBudget: 8192,
  procReserve: 8192,
  maxWaitingProcs: 262_144,
  maxCatchUp: 0.25,
  kernels: 'auto' as KernelChoice,
};

export const OPTION_KEYS = ['content', ...Object.keys(DEFAULTS)] as (keyof CombatOptions)[];

export const MOST_PROJECTILES = 4_000_000;
const MOST_ALLIED_TEAMS = 1024;

export function readOptions(
  options: CombatOptions,
): EngineOptions & { content: Compiled; maxCatchUp: number } {
  const check = new Arguments('createCombat', OPTION_KEYS);
  const given = Object.entries(check.options(options)).filter(([, value]) => value !== undefined);
  const {
    content,
    seed,
    tickRate,
    maxProjectiles,
    maxActors,
    maxPickups,
    allies,
    procBudget,
    procReserve,
    maxWaitingProcs,
    maxCatchUp,
    kernels,
  } = {
    ...DEFAULTS,
    // A game that sets a budget means it as the most for any tick.
    ...(options.procBudget !== undefined && { procReserve: 0 }),
    ...(Object.fromEntries(given) as Partial<CombatOptions>),
  };
  if (typeof seed !== 'string' && !Number.isFinite(seed))
    check.refuse('seed', seed, 'a finite number or a string');
  return {
    content: compiledOf(content) ?? check.refuse('content', content, 'the result of defineContent'),
    seed,
    tickRate: check.number('tickRate', tickRate, 1, 10_000),
    maxProjectiles: check.integer('maxProjectiles', maxProjectiles, 0, MOST_PROJECTILES),
    maxActors: check.integer('maxActors', maxActors, 0, 1e6),
    maxPickups: check.integer('maxPickups', maxPickups, 0, 1e6),
    allies: readAllies(check, allies),
    procBudget: check.integer('procBudget', procBudget, 1, 1e9),
    procReserve: check.integer('procReserve', procReserve, 0, 1e9),
    maxWaitingProcs: check.integer('maxWaitingProcs', maxWaitingProcs, 1, 1e7),
    maxCatchUp: check.number('maxCatchUp', maxCatchUp, 0.001, 3600),
    kernels: check.choice('kernels', kernels, KERNEL_CHOICES),
  };
}

function readAllies(check: Arguments, allies: unknown): string[][] {
  const isGroup = (group: unknown) => Array.isArray(group) && group.every((team) => typeof team === 'string');
  if (!Array.isArray(allies) || !allies.every(isGroup)) {
    return check.refuse('allies', allies, "a list of groups of teams, such as [['player', 'pets']]");
  }
  check.integer('the number of allied teams', new Set(allies.flat()).size, 0, MOST_ALLIED_TEAMS);
  return allies;
}
