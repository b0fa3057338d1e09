import { type Bodies, type Clock, floats, Table } from '@fusillade/ecs-core';
import type { Walkers } from '../walkers.ts';

/** A mass of 0 counts as this, so that two such bodies still share a push. */
const LEAST_MASS = 1e-12;

/** What separation knows of each walker during a tick, by actor. */
export const discTable = () =>
  new Table({
    /** Its motion over the tick, and where that would leave it. */
    motionX: floats(),
    motionY: floats(),
    x: floats(),
    y: floats(),
    /** About its radius, whatever its shape. */
    size: floats(),
    /** 1 ÷ its mass. */
    lightness: floats(),
    /** How hard it presses on those ahead. At 1 it stops walking. */
    brake: floats(),
    /** The result: how far from (x, y) it ends. */
    shiftX: floats(),
    shiftY: floats(),
  });

export type Discs = ReturnType<typeof discTable>['columns'];

export function loadDiscs(discs: Discs, bodies: Bodies, walkers: Walkers, clock: Clock): void {
  const { motionX, motionY, x, y, size, lightness, brake } = discs;
  const { Body, Motion, Position } = bodies;
  const { rows } = walkers;
  const { mass } = walkers.columns;
  for (let actor = rows.next(0); actor >= 0; actor = rows.next(actor + 1)) {
    const seconds = Body.driven[actor] === 0 ? clock.tickSeconds : 0;
    motionX[actor] = Motion.x[actor] * seconds;
    motionY[actor] = Motion.y[actor] * seconds;
    x[actor] = Position.x[actor] + motionX[actor];
    y[actor] = Position.y[actor] + motionY[actor];
    size[actor] = Body.radius[actor] + (Body.halfWidth[actor] + Body.halfDepth[actor]) * 0.5;
    lightness[actor] = seconds === 0 ? 0 : 1 / Math.max(mass[actor], LEAST_MASS);
    brake[actor] = 0;
  }
}

/** Adds each body's shift to its motion. Those that nothing has touched keep theirs to the last bit. */
export function storeDiscs(
  { shiftX, shiftY }: Discs,
  { Motion }: Bodies,
  { rows }: Walkers,
  clock: Clock,
): void {
  for (let actor = rows.next(0); actor >= 0; actor = rows.next(actor + 1)) {
    Motion.x[actor] += shiftX[actor] * clock.tickRate;
    Motion.y[actor] += shiftY[actor] * clock.tickRate;
  }
}
