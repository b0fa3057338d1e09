import { MAX_AMOUNT } from '@fusillade/ecs-core';
import type { Arguments } from '../arguments.ts';
import type { MoveData } from '../content/types.ts';
import type { Engine } from '../engine.ts';
import { toPlainJson } from '../game-state/plain-json.ts';

/** How an actor takes part in the crowd. */
export interface WalkerFields {
  /** It slides along walls, and keeps apart from other solid actors. True by default only if it has a `type`. */
  readonly solid?: boolean;
  /** Of two solid actors, the lighter gives way more. A `fixed` one never does. Default 1. */
  readonly mass?: number | 'fixed';
  /** Walls, boxes and tiles do not stop it. */
  readonly passesWalls?: boolean;
  /** Lengths a second that a move takes it, before the `moveSpeed` stat. */
  readonly speed?: number;
  /** A move in place of its definition's. With `null` the game sets its velocity. */
  readonly move?: MoveData | { readonly type: string & {}; readonly [field: string]: unknown } | null;
}

export const WALKER_KEYS = ['solid', 'mass', 'passesWalls', 'speed', 'move'];

export function checkWalker(
  { content }: Pick<Engine, 'content'>,
  check: Arguments,
  fields: WalkerFields,
): void {
  const { solid, mass, passesWalls, speed, move } = fields;
  if (solid !== undefined) check.boolean('solid', solid);
  if (passesWalls !== undefined) check.boolean('passesWalls', passesWalls);
  if (speed !== undefined) check.length('speed', speed);
  if (typeof mass === 'string') check.choice('mass', mass, ['fixed']);
  else if (mass !== undefined) check.number('mass', mass, 0, MAX_AMOUNT);
  if (move !== undefined && move !== null)
    content.readActorField(check, 'move', JSON.parse(toPlainJson(check, 'move', move)));
}

/** An actor that is given only the defaults stays out of the crowd. */
export function writeWalker(
  { skills }: Pick<Engine, 'skills'>,
  actor: number,
  fields: WalkerFields & { vx?: number; vy?: number },
): void {
  const { walkers } = skills.crowd;
  const { solid, mass, passesWalls, speed, move, vx, vy } = fields;
  if (solid || passesWalls || speed || move || (mass ?? 1) !== 1) walkers.enlist(actor);
  if (!walkers.rows.has(actor)) return;
  const { columns } = walkers;
  if (solid !== undefined) columns.solid[actor] = Number(solid);
  if (mass !== undefined) columns.mass[actor] = mass === 'fixed' ? Infinity : mass;
  if (passesWalls !== undefined) columns.passesWalls[actor] = Number(passesWalls);
  if (speed !== undefined) columns.speed[actor] = speed;
  if (vx !== undefined) columns.ownX[actor] = vx;
  if (vy !== undefined) columns.ownY[actor] = vy;
  if (move !== undefined) skills.walking.setOwnMove(actor, JSON.stringify(move));
  skills.crowd.walls.eject(actor);
}

export function describeWalker({ skills }: Pick<Engine, 'skills'>, actor: number) {
  const { rows, columns } = skills.crowd.walkers;
  const has = rows.has(actor);
  const mass = has ? columns.mass[actor] : 1;
  return {
    solid: has && columns.solid[actor] === 1,
    mass: mass === Infinity ? ('fixed' as const) : mass,
    passesWalls: has && columns.passesWalls[actor] === 1,
    speed: has ? columns.speed[actor] : 0,
  };
}
