import type { Core, KernelChoice } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import { Blockers } from './flow/blockers.ts';
import { FlowFields } from './flow/flow-fields.ts';
import type { MoveKind } from './moves/move.ts';
import { Separation } from './separation/separation.ts';
import { Moves } from './steering/moves.ts';
import { Pilot, type Summoners } from './steering/pilot.ts';
import { Wayfinder } from './steering/wayfinder.ts';
import { Walkers } from './walkers.ts';
import { WallKeeper } from './walls/wall-keeper.ts';

/** The systems that move actors. With no `walkers`, their stages do nothing. */
export interface Crowd {
  readonly walkers: Walkers;
  readonly fields: FlowFields;
  readonly moves: Moves;
  readonly separation: Separation;
  readonly walls: WallKeeper;
}

export function createCrowd(
  core: Core,
  level: Level,
  kinds: readonly MoveKind[],
  summoners: Summoners,
  kernels: KernelChoice,
): Crowd {
  const walkers = new Walkers(core);
  const blockers = new Blockers(core, level, walkers);
  const fields = new FlowFields(core, level, blockers, walkers.thinkingTicks);
  const wayfinder = new Wayfinder(core.bodies, level, walkers, blockers, fields);
  const pilot = new Pilot(core, level, walkers, wayfinder, summoners);
  return {
    walkers,
    fields,
    moves: new Moves(core, wayfinder, walkers, pilot, kinds),
    separation: new Separation(core, level.terrain, walkers, kernels),
    walls: new WallKeeper(core, level, walkers),
  };
}
