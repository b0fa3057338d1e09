import { type Bodies, NONE, Vector } from '@fusillade/ecs-core';
import { type Level, Sweep } from '@fusillade/level';
import type { RoomFinder } from './room-finder.ts';

/** A spot exactly on a thin wall is on neither side, so it is moved back by this share of the body's size. */
const NUDGE = 1e-9;

/** Finds where a body that jumps to a spot ends up. */
export class Arrivals {
  private readonly back = new Vector();
  private readonly spot = new Vector();
  private readonly sweep = new Sweep();
  private readonly bodies: Bodies;
  private readonly level: Level;
  private readonly rooms: RoomFinder;

  constructor(bodies: Bodies, level: Level, rooms: RoomFinder) {
    this.bodies = bodies;
    this.level = level;
    this.rooms = rooms;
  }

  /** Moves `place` out of any wall, and to room for the body. Room is sought within about its size, or anywhere if it `needsRoom`. */
  land(actor: number, place: Vector, heading: Vector, needsRoom: boolean): void {
    const { back, spot, rooms } = this;
    const { radius, halfWidth, halfDepth } = this.bodies.Body;
    const reach = 2 * (radius[actor] + halfWidth[actor] + halfDepth[actor]);
    spot.copy(place);
    rooms.fit(NONE, place);
    back.x = -heading.x;
    back.y = -heading.y;
    back.pointAlong(spot, place);
    if (rooms.hasRoom(actor, place)) return;
    place.x += back.x * reach * NUDGE;
    place.y += back.y * reach * NUDGE;
    if (rooms.fitNear(actor, place, reach)) return;
    this.backOff(actor, place, reach);
    if (needsRoom) rooms.fit(actor, place, back);
  }

  /** In a passage that is too narrow, this backs the body off the end of it. */
  private backOff(actor: number, place: Vector, length: number): void {
    const { back, sweep, level } = this;
    sweep.reset().start.copy(place);
    sweep.end.x = place.x + back.x * length;
    sweep.end.y = place.y + back.y * length;
    sweep.end.z = place.z;
    if (level.meets(sweep)) sweep.contactPoint(sweep.end);
    sweep.fit(this.bodies, actor).start.copy(sweep.end);
    sweep.end.copy(place);
    if (level.meets(sweep)) sweep.contactPoint(place);
  }
}
