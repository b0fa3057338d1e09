import { approach } from '../../game/maths.ts';
import { shoot, walk, walkTo } from './archer.ts';
import type { Tool } from './content.ts';
import type { Archery, ArcName } from './state.ts';

interface Shot {
  readonly tool: Tool;
  readonly arc: ArcName;
  readonly x: number;
  readonly z: number;
  /** Seconds to wait first, if not the usual. */
  readonly after?: number;
}

type Step = Shot | { readonly walkTo: number };

const USUAL_SECONDS = 0.9;
/** A walk that is blocked is given up after this. */
const LONGEST_WALK_SECONDS = 4;
const AIMING_SPEED = 1100;

/** One of everything, ending where it began. */
const STEPS: readonly Step[] = [
  { tool: 'arrow', arc: 'flat', x: 570, z: 135, after: 0.3 },
  { tool: 'arrow', arc: 'flat', x: 640, z: 205 },
  { tool: 'arrow', arc: 'lobbed', x: 735, z: 140 },
  { tool: 'bobber', arc: 'flat', x: 340, z: 108 },
  { tool: 'arrow', arc: 'lobbed', x: 440, z: 108 },
  { tool: 'arrow', arc: 'flat', x: 245, z: 115 },
  { tool: 'grenade', arc: 'flat', x: 630, z: 190 },
  { tool: 'arrow', arc: 'flat', x: 500, z: 375 },
  { walkTo: 255 },
  { tool: 'pearl', arc: 'lobbed', x: 880, z: 215 },
  { tool: 'arrow', arc: 'flat', x: 735, z: 140, after: 3 },
  { tool: 'grenade', arc: 'flat', x: 690, z: 120 },
  { tool: 'pearl', arc: 'lobbed', x: 612, z: 120, after: 1.5 },
  { tool: 'arrow', arc: 'flat', x: 500, z: 375, after: 3.2 },
  { walkTo: 130 },
];

export function tickRoutine(game: Archery): void {
  const { combat, state } = game;
  const step = STEPS[state.routine.step % STEPS.length];
  const waited = combat.time - state.routine.since;
  const isDone =
    'walkTo' in step
      ? walkTo(game, step.walkTo) || waited > LONGEST_WALK_SECONDS
      : takeShot(game, step, waited);
  if (isDone) state.routine = { step: state.routine.step + 1, since: combat.time };
}

/** Swings the aim round, and shoots when the time comes. Returns whether it has. */
function takeShot(game: Archery, { tool, arc, x, z, after = USUAL_SECONDS }: Shot, waited: number): boolean {
  const { aim } = game.state;
  const swing = AIMING_SPEED / game.combat.tickRate;
  walk(game, 0);
  Object.assign(game.state, {
    tool,
    arc,
    aim: { x: approach(aim.x, x, swing), z: approach(aim.z, z, swing) },
  });
  if (waited < after) return false;
  shoot(game);
  return true;
}
