import { NONE, Vector } from '@fusillade/ecs-core';
import { GROUND, type Level } from '@fusillade/level';
import { type Legs, Moment } from '../flight/legs.ts';
import type { CurveCast } from './curve-cast.ts';

const MOST_STEPS = 40;

/**
 * Moves a ground contact from the chord that found it on to the curve itself, by Newton's method.
 * A shallow landing turns a chord's small error in height into a large one in distance.
 */
export class Landing {
  private readonly point = new Vector();
  private readonly velocity = new Vector();
  private readonly moment = new Moment();
  private readonly legs: Legs;
  private readonly level: Level;

  constructor(legs: Legs, level: Level) {
    this.legs = legs;
    this.level = level;
  }

  refine(shot: number, cast: CurveCast): void {
    const { moment, level } = this;
    const { piece } = cast;
    if (!this.findTime(shot, cast)) return;
    piece.contactPoint(piece.start);
    piece.end.copy(this.point);
    piece.from = cast.time;
    piece.to = moment.time;
    piece.meetsGround = false;
    const meetsWallFirst = piece.to > piece.from && level.meets(piece);
    piece.meetsGround = true;
    if (!meetsWallFirst) {
      piece.start.copy(piece.end);
      piece.fraction = 1;
      piece.surface = GROUND;
      piece.wall = NONE;
      level.terrain.measure(piece.end).writeNormal(piece.normal);
    }
    cast.time = piece.from + (piece.to - piece.from) * piece.fraction;
  }

  /** Leaves the time in `moment` and the place in `point`. False if the curve does not land within the piece. */
  private findTime(shot: number, { piece, time }: CurveCast): boolean {
    const { point, velocity, moment, legs, level } = this;
    const precision = 1e-9 * (piece.to - piece.from) + 1e-15 * piece.to;
    moment.time = time;
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      legs.locate(shot, moment, point);
      legs.velocity(shot, moment, velocity);
      const { height, slopeX, slopeY } = level.terrain.measure(point);
      const sinking = slopeX * velocity.x + slopeY * velocity.y - velocity.z;
      if (!(sinking > 0) && moment.time === piece.to) return false;
      // While it is still rising, the landing is found from the far end.
      const step = sinking > 0 ? (point.z - height) / sinking : Infinity;
      if (Math.abs(step) <= precision) return true;
      const next = Math.min(piece.to, moment.time + step);
      if (next < piece.from || next === moment.time) return false;
      moment.time = next;
    }
    return false;
  }
}
