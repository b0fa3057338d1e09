import { type Bodies, type Clock, floats, ints, Table } from '@fusillade/ecs-core';
import type { Walkers } from '../walkers.ts';
import type { DiscCells } from './disc-cells.ts';

/** A mass of 0 counts as this, so that two such bodies still share a push. */
const LEAST_MASS = 1e-12;

/** What separation knows of each body that pushes, during a tick. They are in order of cell, so neighbours lie together. */
export const discTable = () =>
  new Table({
    actor: ints(),
    cell: ints(),
    /** Its motion over the tick, where that would leave it, and how far from there it may touch another. */
    motionX: floats(),
    motionY: floats(),
    x: floats(),
    y: floats(),
    z: floats(),
    reach: floats(),
    height: floats(),
    isBox: ints(),
    /** About its radius, whatever its shape. */
    size: floats(),
    /** 1 ÷ its mass. */
    lightness: floats(),
    /** Its wish, with the length of a whole step in place of the speed. */
    headingX: floats(),
    headingY: floats(),
    step: floats(),
    toGo: floats(),
    /** How hard it presses on those ahead. At 1 it stops walking. */
    brake: floats(),
    /** The result: how far from (x, y) it ends. */
    shiftX: floats(),
    shiftY: floats(),
  });

export type Discs = ReturnType<typeof discTable>['columns'];

export function loadDiscs(
  discs: Discs,
  cells: DiscCells,
  bodies: Bodies,
  walkers: Walkers,
  clock: Clock,
): void {
  const { Body, Motion, Position } = bodies;
  const pushers = cells.pushers.columns;
  const wishes = walkers.wishes.columns;
  const { mass } = walkers.columns;
  const { tickSeconds } = clock;
  for (let i = 0; i < cells.count; i++) {
    const actor = pushers.actor[i];
    const disc = pushers.disc[i];
    const sides = Body.halfWidth[actor] + Body.halfDepth[actor];
    discs.actor[disc] = actor;
    discs.cell[disc] = pushers.cell[i];
    discs.motionX[disc] = Motion.x[actor] * tickSeconds;
    discs.motionY[disc] = Motion.y[actor] * tickSeconds;
    discs.x[disc] = pushers.x[i];
    discs.y[disc] = pushers.y[i];
    discs.z[disc] = Position.z[actor];
    discs.reach[disc] = pushers.reach[i];
    discs.height[disc] = Body.height[actor];
    discs.isBox[disc] = +(sides > 0);
    discs.size[disc] = Body.radius[actor] + sides * 0.5;
    discs.lightness[disc] = Body.driven[actor] === 1 ? 0 : 1 / Math.max(mass[actor], LEAST_MASS);
    discs.headingX[disc] = wishes.headingX[actor];
    discs.headingY[disc] = wishes.headingY[actor];
    discs.step[disc] = wishes.speed[actor] * tickSeconds;
    discs.toGo[disc] = wishes.toGo[actor];
  }
  discs.brake.fill(0, 0, cells.count);
}

/** Adds each body's shift to its motion. Those that nothing has touched keep theirs to the last bit. */
export function storeDiscs(
  { actor, shiftX, shiftY }: Discs,
  count: number,
  { Motion }: Bodies,
  clock: Clock,
): void {
  const { x, y } = Motion;
  const { tickRate } = clock;
  for (let disc = 0; disc < count; disc++) {
    x[actor[disc]] += shiftX[disc] * tickRate;
    y[actor[disc]] += shiftY[disc] * tickRate;
  }
}
