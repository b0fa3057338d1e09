import { type Bodies, NONE, Vector } from '@fusillade/ecs-core';
import { type Level, Sweep } from '@fusillade/level';
import type { RoomFinder } from './room-finder.ts';

/** Of the run-up. A spot exactly on a thin wall is taken to be this far short of it. */
const NUDGE = 1e-9;

/** Finds where a body that jumps to a spot ends up. */
export class Arrivals {
  private readonly course = new Vector();
  private readonly other = new Vector();
  private readonly sweep = new Sweep();
  private readonly bodies: Bodies;
  private readonly level: Level;
  private readonly rooms: RoomFinder;

  constructor(bodies: Bodies, level: Level, rooms: RoomFinder) {
    this.bodies = bodies;
    this.level = level;
    this.rooms = rooms;
  }

  /** Moves `place` out of any wall, and to room for the whole body if there is some close by. */
  land(actor: number, place: Vector, heading: Vector): void {
    const { course, other, sweep, rooms, level } = this;
    const { radius, halfWidth, halfDepth } = this.bodies.Body;
    const runUp = 2 * (radius[actor] + halfWidth[actor] + halfDepth[actor]);
    rooms.fit(NONE, other.copy(place));
    course.copy(heading).pointAlong(other, place);
    place.copy(other);
    other.x -= course.x * runUp * NUDGE;
    other.y -= course.y * runUp * NUDGE;
    if (rooms.fit(actor, other) && other.distanceTo(place) <= runUp) place.copy(other);

    // It backs away and comes in again. That stops it on a one-way floor, and at the end of a passage that is too narrow.
    sweep.fit(this.bodies, actor).start.copy(place);
    sweep.end.x = place.x - course.x * runUp;
    sweep.end.y = place.y - course.y * runUp;
    sweep.end.z = place.z;
    if (level.meets(sweep)) sweep.contactPoint(sweep.end);
    sweep.start.copy(sweep.end);
    sweep.end.copy(place);
    if (level.meets(sweep)) sweep.contactPoint(place);
  }
}
