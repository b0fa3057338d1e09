import { Vector } from '@fusillade/ecs-core';

/** A reusable question: where to aim, from `from`, at a target that is at `to` and moving? */
export class Lead {
  readonly from = new Vector();
  readonly to = new Vector();
  readonly velocity = new Vector();
  /** The shot's speed. */
  speed = 0;
  /** The flight time, if the path has several to choose from and says which it took. */
  time = -1;

  /** Moves `to` to where a straight, horizontal shot first meets the target. Unchanged, and false, if it cannot. */
  intercept(): boolean {
    const { from, to, velocity, speed } = this;
    const x = to.x - from.x;
    const y = to.y - from.y;
    const squaredDistance = x * x + y * y;
    const closing = -(x * velocity.x + y * velocity.y);
    const advantage = speed * speed - velocity.x * velocity.x - velocity.y * velocity.y;
    // This form of the quadratic's root holds when shot and target are equally fast.
    const divisor = closing + Math.sqrt(closing * closing + advantage * squaredDistance);
    if (!(divisor > 0)) return false;
    to.x += (velocity.x * squaredDistance) / divisor;
    to.y += (velocity.y * squaredDistance) / divisor;
    return true;
  }
}
