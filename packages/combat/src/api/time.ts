import { FusilladeError } from '@fusillade/ecs-core';
import { Arguments } from '../arguments.ts';
import type { Engine } from '../engine.ts';
import type { EventDelivery } from '../event-delivery.ts';
import { runTick } from '../tick.ts';
import type { WorldView } from '../world-view.ts';

type Needs = Pick<Engine, 'core' | 'level' | 'projectiles' | 'skills' | 'guard'>;

export interface TimeApi {
  /** Runs one tick, then delivers its events and those of the commands before it. The first is tick 1. */
  step(): void;
  /**
   * Runs the whole ticks that a frame's time pays for, and returns the remainder, from 0 to 1, for
   * interpolation. A frame counts for `maxCatchUp` seconds at most, so a long pause is skipped.
   * @param beforeTick Where the game's input and AI run. Returning `false` pauses, and drops the frame's time.
   */
  advance(seconds: number, beforeTick?: () => unknown): number;
}

/** Of a tick. Frames of exactly one tick's length must each run one, whatever the rounding. */
const SLACK = 1e-6;

export function timeApi(
  parts: Needs,
  delivery: EventDelivery,
  world: WorldView,
  maxCatchUp: number,
): TimeApi {
  const { core, guard } = parts;
  const { log, clock } = core;
  const check = new Arguments('advance');
  /** Ticks owed. It belongs to the frame loop, and is no part of the fight's state. */
  const frames = { backlog: 0 };

  function requireOutside(): void {
    guard.requireIdle();
    if (!delivery.isRunning) return;
    throw new FusilladeError('invalid_state', 'A listener may give any command except step and advance.', {
      given: 'a step inside a listener',
      expected: 'a step between ticks',
    });
  }

  function deliver(onlyOverdue: boolean): void {
    try {
      world.updateAndCommit();
    } finally {
      delivery.run(onlyOverdue);
    }
  }

  /** Listeners finish with the last tick before the next begins, as they would have without the restore. */
  function finishLastTick(): void {
    if (log.isOverdue) deliver(true);
  }

  function step(): void {
    requireOutside();
    finishLastTick();
    log.mute(delivery.events);
    guard.run(runTick, parts);
    deliver(false);
  }

  function advance(seconds: number, beforeTick?: () => unknown): number {
    requireOutside();
    if (!(Number.isFinite(seconds) && seconds >= 0))
      check.refuse('seconds', seconds, 'a finite number, 0 or more');
    if (beforeTick !== undefined && typeof beforeTick !== 'function')
      check.refuse('beforeTick', beforeTick, 'a function');
    // Whole ticks that an error has left over count against the limit too.
    const most = Math.max(maxCatchUp, clock.tickSeconds) * clock.tickRate + (frames.backlog % 1);
    frames.backlog = Math.min(frames.backlog + seconds * clock.tickRate, most);
    while (frames.backlog >= 1 - SLACK) {
      finishLastTick();
      // Just short of a tick, so that a paused game is drawn where it stands.
      if (beforeTick?.() === false) frames.backlog = 1 - 2 * SLACK;
      else {
        frames.backlog -= 1;
        step();
      }
    }
    return Math.max(0, frames.backlog);
  }

  return { step, advance };
}
