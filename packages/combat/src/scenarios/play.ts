import { FusilladeError, type Kind, show } from '@fusillade/ecs-core';
import { Arguments } from '../arguments.ts';
import { type Combat, createCombat } from '../combat.ts';
import { type ContentOptions, defineContent, readKinds } from '../content/content.ts';
import type { ContentData } from '../content/types.ts';
import { fromBase64 } from '../saves/text.ts';
import { fromJson } from './json.ts';
import { readScenario, refuseScenario, type Scenario } from './scenario.ts';

/** The first checkpoint that a replay did not match. */
export interface Divergence {
  tick: number;
  /** The last checkpoint that it did match. The fights parted after that one. */
  lastAgreed: number | undefined;
  expected: string;
  actual: string;
}

export interface ScenarioPlayer {
  /** Listen to it and read it. A command of your own makes it diverge. */
  readonly combat: Combat;
  /** The scenario's last tick. */
  readonly ticks: number;
  /** The scenario's `meta`. */
  readonly meta: unknown;
  readonly divergence: Divergence | undefined;
  /** Runs a tick and gives the commands that follow it. False, having done nothing, at the end. */
  step(): boolean;
}

/** Sets up a scenario, given as data or as JSON text, and gives the commands that come before its first tick. */
export function openScenario(given: Scenario | string, options?: ContentOptions<Kind>): ScenarioPlayer {
  const kinds = readKinds(new Arguments('openScenario', ['kinds']), options);
  const {
    content: data,
    seed,
    options: settings,
    start,
    commands,
    checkpoints = [],
    ticks,
    meta,
  } = readScenario(given);
  const content = defineContent(data as ContentData, { kinds });
  const combat = blaming('options', () => createCombat({ ...settings, content, seed })) as unknown as Combat;
  if (start !== undefined) blaming('start', () => combat.restore(fromBase64(start)));
  const earliest = Math.min(ticks, commands[0]?.tick ?? ticks, checkpoints[0]?.tick ?? ticks);
  if (earliest < combat.tick)
    refuseScenario('start', `it is at tick ${combat.tick}, after tick ${earliest}.`, combat.tick);

  const handles = new Map<string, unknown>();
  let nextCommand = 0;
  let nextCheckpoint = 0;
  let divergence: Divergence | undefined;

  function catchUp(): void {
    const due = Math.min(
      commands[nextCommand]?.tick ?? Infinity,
      checkpoints[nextCheckpoint]?.tick ?? Infinity,
    );
    if (due < combat.tick) {
      const message = `The scenario's combat has been stepped past tick ${due}, where it had something to do. Step the player instead.`;
      throw new FusilladeError('invalid_state', message, { given: combat.tick, expected: `tick ${due}` });
    }
    for (; commands[nextCommand]?.tick === combat.tick; nextCommand++) {
      const { call, args, as } = commands[nextCommand];
      const path = `commands[${nextCommand}]`;
      const handleOf = (name: string) =>
        handles.has(name)
          ? (handles.get(name) ?? 0)
          : refuseScenario(path, `no earlier command has "as": ${show(name)}.`, name);
      const values = args.map((value) => fromJson(value, handleOf));
      const result = blaming(path, () => Reflect.apply(combat[call], combat, values));
      if (as !== undefined) handles.set(as, result);
    }
    for (; checkpoints[nextCheckpoint]?.tick === combat.tick; nextCheckpoint++) {
      const { tick, hash: expected } = checkpoints[nextCheckpoint];
      const actual = divergence ? expected : combat.hash();
      if (actual !== expected)
        divergence = { tick, lastAgreed: checkpoints[nextCheckpoint - 1]?.tick, expected, actual };
    }
  }

  catchUp();
  return {
    combat,
    ticks,
    meta,
    get divergence() {
      return divergence;
    },
    step() {
      // A listener that threw will have cut the last call short.
      catchUp();
      if (combat.tick >= ticks) return false;
      combat.step();
      catchUp();
      return true;
    },
  };
}

/** Plays a scenario to its end, or to the first tick that diverges. */
export function playScenario(given: Scenario | string, options?: ContentOptions<Kind>): ScenarioPlayer {
  const player = openScenario(given, options);
  while (!player.divergence && player.step());
  return player;
}

/** Says where in the scenario a refusal comes from. */
function blaming<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof FusilladeError) refuseScenario(path, error.message, error.given, error);
    throw error;
  }
}
