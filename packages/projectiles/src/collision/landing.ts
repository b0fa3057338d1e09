import { NONE, Vector } from '@fusillade/ecs-core';
import type { Projectiles } from '../projectiles.ts';
import { GROUND } from './sweep.ts';
import type { Tracer } from './tracer.ts';

const MOST_STEPS = 40;

/**
 * Moves a ground contact from the chord that found it on to the curve itself, by Newton's method.
 * A shallow landing turns a chord's small error in height into a large one in distance.
 */
export class Landing {
  private readonly point = new Vector();
  private readonly velocity = new Vector();
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    this.projectiles = projectiles;
  }

  refine(shot: number, tracer: Tracer): void {
    const { legs, level } = this.projectiles;
    const { piece } = tracer;
    if (!this.findTime(shot, tracer)) return;
    piece.contactPoint(piece.start);
    piece.end.copy(this.point);
    piece.from = tracer.time;
    piece.to = legs.time;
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
    tracer.time = piece.from + (piece.to - piece.from) * piece.fraction;
  }

  /** Leaves the time in `legs.time` and the place in `point`. False if the curve does not land within the piece. */
  private findTime(shot: number, { piece, time }: Tracer): boolean {
    const { point, velocity } = this;
    const { legs, level } = this.projectiles;
    const precision = 1e-9 * (piece.to - piece.from) + 1e-15 * piece.to;
    legs.time = time;
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      legs.locate(shot, point);
      legs.velocity(shot, velocity);
      const { height, slopeX, slopeY } = level.terrain.measure(point);
      const sinking = slopeX * velocity.x + slopeY * velocity.y - velocity.z;
      if (!(sinking > 0) && legs.time === piece.to) return false;
      // While it is still rising, the landing is found from the far end.
      const step = sinking > 0 ? (point.z - height) / sinking : Infinity;
      if (Math.abs(step) <= precision) return true;
      const next = Math.min(piece.to, legs.time + step);
      if (next < piece.from || next === legs.time) return false;
      legs.time = next;
    }
    return false;
  }
}
