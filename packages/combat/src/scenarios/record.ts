import { NONE } from '@fusillade/ecs-core';
import { BUILT_IN_STATS } from '@fusillade/skills';
import { Arguments } from '../arguments.ts';
import { assembleCombat, type Combat } from '../combat.ts';
import { COMMANDS } from '../commands.ts';
import { type Compiled, type Content, compiledOf } from '../content/content.ts';
import { resistanceOf } from '../content/read.ts';
import type { Names } from '../content/types.ts';
import { type CombatOptions, OPTION_KEYS } from '../options.ts';
import { toBase64 } from '../saves/text.ts';
import { mapHandles } from './handle-arguments.ts';
import { HandleNames } from './handle-names.ts';
import { argumentsToJson, fromJson, toJson } from './json.ts';
import { RELEASE } from './release.ts';
import { LONGEST_SCENARIO, SCENARIO_VERSION, type Scenario, type ScenarioCommand } from './scenario.ts';

export interface RecordOptions<N extends Names = Names> extends CombatOptions<N> {
  /** Ticks between hash checkpoints. With the default, 1, a replay names the very tick at which it diverges. */
  readonly checkpointEvery?: number;
}

export interface Recording<N extends Names = Names> {
  /** An ordinary combat, whose commands are recorded. A `restore` restarts the recording, from that snapshot. */
  readonly combat: Combat<N>;
  /** The fight so far, as plain JSON data. Recording carries on. */
  scenario(): Scenario;
}

/** The first two have places of their own in a scenario, and no outcome depends on the third. */
const NOT_SETTINGS = ['content', 'seed', 'kernels'];

/** Starts a fight, as `createCombat` does, and records it. */
export function recordCombat<N extends Names>(options: RecordOptions<N>): Recording<N> {
  const check = new Arguments('recordCombat', [...OPTION_KEYS, 'checkpointEvery']);
  const { checkpointEvery, ...combatOptions } = check.options(options);
  const every = check.integer('checkpointEvery', checkpointEvery ?? 1, 1, LONGEST_SCENARIO);
  const { combat, view } = assembleCombat(combatOptions as CombatOptions);
  const settings = OPTION_KEYS.filter((key) => !NOT_SETTINGS.includes(key)).map((key) => [key, options[key]]);
  const header = JSON.stringify({
    scenario: SCENARIO_VERSION,
    release: RELEASE,
    content: dataOf(options.content),
    seed: options.seed,
    options: Object.fromEntries(settings),
  });
  let start: Uint8Array | undefined;
  let names = new HandleNames(combat);
  let commands: ScenarioCommand[] = [];
  let checkpoints: NonNullable<Scenario['checkpoints']> = [];

  /** A step may have recorded one for this tick and then thrown, or have gone on to deliver overdue events. */
  function dropStaleCheckpoint(): void {
    if (checkpoints.at(-1)?.tick === combat.tick) checkpoints.pop();
  }

  function checkpoint(): void {
    if (combat.tick % every !== 0) return;
    dropStaleCheckpoint();
    checkpoints.push({ tick: combat.tick, hash: combat.hash() });
  }

  function noting(call: ScenarioCommand['call']) {
    return (...given: unknown[]): unknown => {
      const json = argumentsToJson(call, given);
      while (json.length > 0 && json.at(-1) === undefined) json.pop();
      const unknown = new Set<number>();
      const args = mapHandles(call, json, (handle, kind) => {
        const reference = names.refer(handle, kind);
        if (reference === undefined) unknown.add(handle);
        return reference ?? { $handle: null };
      });
      // The arguments go through JSON, so the fight gets exactly what a replay will.
      const values = mapHandles(call, json, (handle) => (unknown.has(handle) ? NONE : handle));
      const result = Reflect.apply(
        combat[call],
        combat,
        values.map((value) => fromJson(value)),
      );
      const command = { tick: combat.tick, call, args };
      dropStaleCheckpoint();
      commands.push(command);
      names.note(command, result);
      return result;
    };
  }

  const recorded: Combat = Object.assign(
    Object.defineProperties({} as Combat, Object.getOwnPropertyDescriptors(combat)),
    {
      ...Object.fromEntries(COMMANDS.map((call) => [call, noting(call)])),
      step() {
        checkpoint();
        combat.step();
      },
      advance(seconds: number, beforeTick: () => unknown = () => true) {
        const noted = () => beforeTick() !== false && checkpoint();
        // Anything but a function is passed on, to be refused.
        return combat.advance(seconds, typeof beforeTick === 'function' ? noted : beforeTick);
      },
      restore(...args: Parameters<Combat['restore']>) {
        const report = combat.restore(...args);
        [start, names, commands, checkpoints] = [combat.snapshot(), new HandleNames(combat), [], []];
        return report;
      },
    },
  );

  return {
    combat: view.follow(recorded) as Combat<N>,
    scenario: () => ({
      ...JSON.parse(header),
      ...(start && { start: toBase64(start), startHandles: { ...names.startHandles } }),
      ticks: combat.tick,
      commands: JSON.parse(JSON.stringify(commands)),
      checkpoints: [
        ...checkpoints.filter(({ tick }) => tick < combat.tick),
        { tick: combat.tick, hash: combat.hash() },
      ].map((each) => ({ ...each })),
    }),
  };
}

function dataOf(content: Content): object {
  const { definitions, stats, damageTypes, resistances } = compiledOf(content) as Compiled;
  const implied = new Set([...[...resistances.keys()].map(resistanceOf)]);
  const sections = Object.entries(definitions).map(([section, named]) => [
    `${section}s`,
    Object.fromEntries(
      Array.from(named, ([name, { source }]) => [name, { ...(source as object), meta: plainMeta(source) }]),
    ),
  ]);
  return {
    ...Object.fromEntries(sections),
    stats: stats.slice(BUILT_IN_STATS.length).filter((stat) => !implied.has(stat)),
    damageTypes,
  };
}

/** A game may keep anything in `meta`, such as a texture, and only so much of it is JSON. */
const plainMeta = (source: unknown) => toJson((source as { meta?: unknown }).meta);
