import { FusilladeError, show } from '@fusillade/ecs-core';
import * as v from 'valibot';
import { COMMANDS } from '../commands.ts';
import { extendPath } from '../content/problems.ts';

export const SCENARIO_VERSION = 1;
/** Nearly two days at 60 ticks a second. */
export const LONGEST_SCENARIO = 10_000_000;

export interface ScenarioCommand {
  /** It is given after this tick and before the next, so 0 is before the first. */
  tick: number;
  call: (typeof COMMANDS)[number];
  /** As JSON. Infinity is `{ "$number": "Infinity" }`, and `{ "$handle": "hero" }` is what the command named so returned. */
  args: unknown[];
  /** Names the handle that it returns. */
  as?: string;
}

/** A fight as plain JSON. */
export interface Scenario {
  /** The format's version. */
  scenario: number;
  /** The version of Fusillade that recorded it. If left out, 0.1.0, unless that release would have refused it. */
  release?: string;
  /** As `defineContent` takes it. */
  content: unknown;
  seed?: number | string;
  /** The rest of `createCombat`'s options. */
  options?: Record<string, unknown>;
  /** A snapshot to start from, in base 64. */
  start?: string;
  /** Names for handles in that snapshot. */
  startHandles?: Record<string, number>;
  /** In order of tick. */
  commands: ScenarioCommand[];
  /** In order of tick: the hash after that tick and its commands. */
  checkpoints?: { tick: number; hash: string }[];
  /** The last tick. */
  ticks: number;
  /** The game's own data, such as who played. The simulation never reads it. */
  meta?: unknown;
}

const tick = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LONGEST_SCENARIO));

const scenarioSchema = v.strictObject({
  $schema: v.optional(v.string()),
  scenario: v.literal(SCENARIO_VERSION),
  release: v.optional(v.pipe(v.string(), v.regex(/^\d+\.\d+\.\d+[\w.+-]{0,40}$/, 'Expected a version'))),
  content: v.unknown(),
  seed: v.optional(v.union([v.number(), v.string()])),
  options: v.optional(v.record(v.string(), v.unknown())),
  start: v.optional(
    v.pipe(
      v.string(),
      v.regex(/^[A-Za-z0-9+/]*={0,2}$/, 'Expected base 64'),
      v.check((text) => text.length % 4 === 0, 'It is truncated'),
    ),
  ),
  startHandles: v.optional(v.record(v.string(), v.pipe(v.number(), v.integer()))),
  commands: v.array(
    v.strictObject({
      tick,
      call: v.picklist(COMMANDS),
      args: v.array(v.unknown()),
      as: v.optional(v.string()),
    }),
  ),
  checkpoints: v.optional(v.array(v.strictObject({ tick, hash: v.string() }))),
  ticks: tick,
  meta: v.optional(v.unknown()),
});

export function refuseScenario(path: string, reason: string, given: unknown, cause?: FusilladeError): never {
  const message = `The scenario cannot be played: ${path && `${path}: `}${reason}`;
  const error = new FusilladeError('invalid_scenario', message, {
    given,
    expected: cause?.expected ?? 'a scenario',
  });
  throw Object.assign(error, cause && { cause });
}

/** Checks everything but the content and the commands' arguments. It takes the data, or its JSON text. */
export function readScenario(given: unknown): Scenario {
  const data = typeof given === 'string' ? parseJson(given) : given;
  const version = (data as Partial<Scenario> | null | undefined)?.scenario;
  if (typeof version !== 'number')
    refuseScenario('', `it is ${show(data)} with no "scenario" version, so it is not a scenario.`, data);
  if (version > SCENARIO_VERSION) {
    refuseScenario(
      '',
      `it is from a newer Fusillade: its format is ${version}, and this release reads ${SCENARIO_VERSION}.`,
      version,
    );
  }
  const result = v.safeParse(scenarioSchema, data, { abortEarly: true });
  if (!result.success) {
    const [{ path = [], message, input }] = result.issues;
    refuseScenario(
      path.map(({ key }) => key).reduce<string>(extendPath, ''),
      `${message.slice(0, 400)}.`,
      input,
    );
  }
  const scenario: Scenario = result.output;
  for (const list of ['commands', 'checkpoints'] as const) {
    let previous = 0;
    for (const [i, { tick }] of (scenario[list] ?? []).entries()) {
      if (tick < previous || tick > scenario.ticks) {
        refuseScenario(
          `${list}[${i}].tick`,
          `expected a tick from ${previous} to ${scenario.ticks}, found ${tick}.`,
          tick,
        );
      }
      previous = tick;
    }
  }
  return scenario;
}

function parseJson(text: string): unknown {
  // An editor may have put a byte-order mark first, and `trim` counts that as space.
  const result = v.safeParse(v.pipe(v.string(), v.parseJson()), text.trim());
  return result.success
    ? result.output
    : refuseScenario('', `it is not JSON. ${result.issues[0].message}`, text);
}
