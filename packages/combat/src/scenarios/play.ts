import { FusilladeError, type Kind, show } from '@fusillade/ecs-core';
import * as v from 'valibot';
import { Arguments } from '../arguments.ts';
import { assembleCombat, type Combat } from '../combat.ts';
import { type ContentOptions, defineContent, readKinds } from '../content/content.ts';
import type { ContentData } from '../content/types.ts';
import type { CombatOptions } from '../options.ts';
import { fromBase64 } from '../saves/text.ts';
import { adaptScenario } from './adapt.ts';
import { RawHandles } from './first-release/raw-handles.ts';
import { nextHandleOf } from './first-release/rows.ts';
import { fromJson, type Referents } from './json.ts';
import { FIRST_RELEASE } from './release.ts';
import { readScenario, refuseScenario, type Scenario, type ScenarioCommand } from './scenario.ts';
import { findShot, sightingSchema } from './shots.ts';

/** The first checkpoint that a replay did not match. */
export interface Divergence {
  tick: number;
  /** The last checkpoint that it did match. The replay diverged after that one. */
  lastAgreed: number | undefined;
  expected: string;
  actual: string;
}

type AfterCommand = (call: ScenarioCommand['call'], args: readonly unknown[], result: unknown) => void;

export interface ScenarioOptions extends ContentOptions<Kind> {
  /**
   * Called before the first command, to read the fight and listen to it. Each command's events then arrive as
   * soon as it is given, so that they agree with the state, and the function that this returns is called next.
   * The events that a starting snapshot holds are dropped.
   */
  readonly watch?: (combat: Combat) => AfterCommand | undefined;
}

export interface ScenarioPlayer {
  /** Listen to it and read it. A command of your own makes it diverge. */
  readonly combat: Combat;
  /** The scenario's last tick. */
  readonly ticks: number;
  /** The scenario's `meta`. */
  readonly meta: unknown;
  /** The version of Fusillade that recorded it. */
  readonly release: string;
  /** True if another release recorded it. Its hashes are then not compared, and it never diverges. */
  readonly checkpointsSetAside: boolean;
  /** To show to the user, if its checkpoints are set aside or some of its options are ignored. */
  readonly notice: string | undefined;
  readonly divergence: Divergence | undefined;
  /** Runs a tick and gives the commands that follow it. False, having done nothing, at the end. */
  step(): boolean;
}

/** Sets up a scenario, given as data or as JSON text, and gives the commands that come before its first tick. */
export function openScenario(given: Scenario | string, options?: ScenarioOptions): ScenarioPlayer {
  const check = new Arguments('openScenario', ['kinds', 'watch']);
  const kinds = readKinds(check, options);
  const watch = options?.watch;
  if (watch !== undefined && typeof watch !== 'function') check.refuse('watch', watch, 'a function');
  const { scenario, release, checkpointsSetAside, notice } = adaptScenario(readScenario(given));
  const { content: data, seed, start, startHandles = {}, commands, checkpoints = [], ticks, meta } = scenario;
  const content = defineContent(data as ContentData, { kinds });
  const { combat, generations, deliverEvents } = withErrorPath('options', () =>
    startFight({ ...scenario.options, content, seed }),
  );
  if (start !== undefined) withErrorPath('start', () => combat.restore(fromBase64(start)));
  const earliest = Math.min(ticks, commands[0]?.tick ?? ticks, checkpoints[0]?.tick ?? ticks);
  if (earliest < combat.tick)
    refuseScenario('start', `it is at tick ${combat.tick}, after tick ${earliest}.`, combat.tick);

  const handles = new Map<string, unknown>(Object.entries(startHandles));
  const rawHandles =
    release === FIRST_RELEASE ? new RawHandles(combat, commands, nextHandleOf(generations)) : undefined;
  let nextCommand = 0;
  let nextCheckpoint = 0;
  let divergence: Divergence | undefined;
  // Nobody listens yet, so this drops the snapshot's events, whose outcome is already in the state.
  if (watch) deliverEvents();
  const afterCommand = watch?.(combat);

  function catchUp(): void {
    const due = Math.min(
      commands[nextCommand]?.tick ?? Infinity,
      checkpoints[nextCheckpoint]?.tick ?? Infinity,
    );
    if (due < combat.tick) {
      const message = `The scenario's combat has been stepped past tick ${due}, where it had something to do. Step the player instead.`;
      throw new FusilladeError('invalid_state', message, { given: combat.tick, expected: `tick ${due}` });
    }
    while (commands[nextCommand]?.tick === combat.tick) {
      const { call, args, as } = commands[nextCommand];
      const path = `commands[${nextCommand}]`;
      const referents = referentsFor(combat, handles, path);
      const values = (rawHandles?.translate(call, args) ?? args).map((value) => fromJson(value, referents));
      const result = withErrorPath(path, () => Reflect.apply(combat[call], combat, values));
      rawHandles?.note(nextCommand, values, result);
      if (as !== undefined) handles.set(as, result);
      nextCommand++;
      if (watch) deliverEvents();
      if (typeof afterCommand === 'function') afterCommand(call, values, result);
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
    release,
    checkpointsSetAside,
    notice,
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
export function playScenario(given: Scenario | string, options?: ScenarioOptions): ScenarioPlayer {
  const player = openScenario(given, options);
  while (!player.divergence && player.step());
  return player;
}

/** As `createCombat`, with a way to deliver the waiting events without a step. */
function startFight(options: CombatOptions) {
  const { combat, view, engine, delivery } = assembleCombat(options);
  return {
    combat: view.follow(combat),
    generations: engine.core.generations.state,
    deliverEvents() {
      // It counts as a command, as a step does, or the next spawn would add to an event that has been delivered.
      engine.guard.requireIdle();
      delivery.run();
    },
  };
}

function referentsFor(combat: Combat, handles: ReadonlyMap<string, unknown>, path: string): Referents {
  return {
    handle: (name) =>
      handles.has(name)
        ? (handles.get(name) ?? 0)
        : refuseScenario(path, `no earlier command has "as": ${show(name)}.`, name),
    shot: (sighting) =>
      v.is(sightingSchema, sighting)
        ? withErrorPath(path, () => findShot(combat, sighting))
        : refuseScenario(path, 'a shot is given by its name, team, x, y and z.', sighting),
  };
}

/** Says where in the scenario a refusal comes from. */
function withErrorPath<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof FusilladeError) refuseScenario(path, error.message, error.given, error);
    throw error;
  }
}
