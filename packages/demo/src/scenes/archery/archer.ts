import { type Place, type Refusal, solveArc } from 'fusillade';
import { ballisticsOf } from '../../game/ballistics.ts';
import { clamp } from '../../game/maths.ts';
import { PALISADE, RANGE_WIDTH } from './range.ts';
import type { Archery, ArcName } from './state.ts';

export const ARCHER_RADIUS = 11;
const WALKING_SPEED = 150;

/** Where shots leave from. The engine is asked, so that it follows an edit to the muzzle. */
export function muzzleOf({ combat, state }: Archery): Place | undefined {
  const [flight] = combat.previewCast(state.archer, state.tool, { direction: { x: 1, y: 0 }, seconds: 0 });
  return flight?.points[0];
}

/** The direction of each arc that meets the aim. Out of reach there is none, and both point straight at it. */
export function directionsOf(game: Archery): Record<ArcName, Place> & { isInReach: boolean } {
  const { combat, state } = game;
  const { x, y, z } = muzzleOf(game) ?? { x: 0, y: 0, z: 0 };
  const ballistics = ballisticsOf(combat.content, state.tool);
  const arcs = ballistics ? solveArc({ ...ballistics, from: { x, y, z }, to: { ...state.aim, y } }) : [];
  const direct = { x: state.aim.x - x, y: 0, z: state.aim.z - z };
  return {
    flat: arcs[0]?.velocity ?? direct,
    lobbed: arcs.at(-1)?.velocity ?? direct,
    isInReach: !ballistics || arcs.length > 0,
  };
}

/** Returns why it did not, having spent nothing. There is one fishing line, so a new bobber reels in the last. */
export function shoot(game: Archery): Refusal | undefined {
  const { combat } = game;
  const { archer, tool, arc } = game.state;
  const directions = directionsOf(game);
  if (!directions.isInReach) return 'out_of_range';
  const { handle } = combat.components.Entity;
  const reeled =
    tool === 'bobber' ? Array.from(combat.liveProjectiles(tool), (entity) => handle[entity]) : [];
  const result = combat.cast(archer, tool, { direction: directions[arc] });
  if (!result.ok) return result.reason;
  for (const bobber of reeled) combat.despawn(bobber);
  return undefined;
}

/** `way` is −1, 0 or 1. Keeping a walker out of walls is the game's job. */
export function walk({ combat, state }: Archery, way: number): void {
  const archer = combat.getActor(state.archer);
  if (!archer) return;
  const berth = PALISADE.width / 2 + ARCHER_RADIUS;
  const [left, right] =
    archer.x < PALISADE.x ? [20, PALISADE.x - berth] : [PALISADE.x + berth, RANGE_WIDTH - 20];
  const x = clamp(archer.x, left, right);
  // A pearl can leave it out of bounds, or up in the air.
  const z = combat.groundHeight(x);
  if (x !== archer.x || Math.abs(z - archer.z) > 1) combat.updateActor(state.archer, { x, z });
  const next = clamp(x + (way * WALKING_SPEED) / combat.tickRate, left, right);
  const vx = (next - x) * combat.tickRate;
  if (vx !== archer.vx) combat.updateActor(state.archer, { vx });
}

/** Returns whether it has arrived. */
export function walkTo(game: Archery, x: number): boolean {
  const gap = x - (game.combat.getActor(game.state.archer)?.x ?? x);
  const hasArrived = Math.abs(gap) < 3;
  walk(game, hasArrived ? 0 : Math.sign(gap));
  return hasArrived;
}
