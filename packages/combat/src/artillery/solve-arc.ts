import { type Place, Vector } from '@fusillade/ecs-core';
import { ArcSolver, MOST_DRAG, MOST_GRAVITY, TOP_SPEED } from '@fusillade/projectiles';
import { Arguments, type Point } from '../arguments.ts';

export interface ArcProblem {
  readonly from: Point;
  readonly to: Point;
  readonly speed: number;
  /** Along −z. With 0, the answer is the lead for a straight shot. */
  readonly gravity: number;
  /** The rate, per second, at which velocity decays. Default 0. */
  readonly drag?: number;
  readonly targetVelocity?: Point;
}

export interface Arc {
  /** At launch. `spawn` takes it as it is. */
  velocity: Place;
  /** Seconds of flight. */
  time: number;
}

/** Every launch at this speed that meets the target, soonest first: usually the flat arc and the lob. Empty if it is out of reach. */
export function solveArc(problem: ArcProblem): Arc[] {
  const check = new Arguments('solveArc', ['from', 'to', 'speed', 'gravity', 'drag', 'targetVelocity']);
  const { from, to, speed, gravity, drag = 0, targetVelocity } = check.options(problem);
  const solver = new ArcSolver();
  const vector = check.point('from', from, new Vector());
  solver.offset.span(vector, check.point('to', to, solver.offset));
  solver.speed = check.number('speed', speed, 0, TOP_SPEED);
  solver.gravity = check.number('gravity', gravity, 0, MOST_GRAVITY);
  solver.drag = check.number('drag', drag, 0, MOST_DRAG);
  if (targetVelocity !== undefined) check.point('targetVelocity', targetVelocity, solver.targetVelocity);
  return Array.from({ length: solver.solve() }, (_, arc) => {
    solver.direction(arc, vector);
    return {
      velocity: { x: vector.x * speed, y: vector.y * speed, z: vector.z * speed },
      time: solver.times[arc],
    };
  });
}
