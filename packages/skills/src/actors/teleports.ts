import { floats, Table, Vector } from '@fusillade/ecs-core';
import type { Use } from '../casting/use.ts';
import type { Fight } from '../fight.ts';
import { announceDisplace } from './displace.ts';
import { fitFootprint } from './footprint.ts';

/** Jumps. One that is made in mid-tick takes effect at the end, since the tick's contacts count on its motion. */
export class Teleports {
  /** By actor. Empty between ticks. */
  private readonly destinations = new Table({ x: floats(), y: floats(), z: floats() });
  private readonly place = new Vector();
  private readonly shift = new Vector();
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
    fight.core.store.afterRestore(() => this.destinations.rows.clear());
  }

  /** Sends the caster to the spot. A driven caster's jump is only reported. */
  send(use: Use): void {
    const { fight, place, shift, destinations } = this;
    const { bodies, clock } = fight.core;
    const actor = fight.ownerOf(use);
    if (!bodies.isAlive(actor)) return;
    this.findRoom(use, actor);
    bodies.locate(actor, shift);
    announceDisplace(fight, actor, use.cast, 'teleport', shift.span(shift, place));
    if (bodies.Body.driven[actor] === 1) return;
    destinations.put(actor);
    place.write(destinations.columns, actor);
    if (!clock.ticking) this.arriveAll();
  }

  arriveAll(): void {
    const { rows, columns } = this.destinations;
    const { core, pushes } = this.fight;
    for (let actor = rows.next(0); actor >= 0; actor = rows.next(actor + 1)) {
      if (!core.bodies.isAlive(actor)) continue;
      this.place.read(columns, actor).write(core.bodies.Position, actor);
      core.bodies.jumped(actor);
      pushes.table.remove(actor);
    }
    rows.clear();
  }

  /** Backs off along the heading until the body is clear of walls, and stands it on whatever is below. */
  private findRoom({ spot, heading }: Use, actor: number): void {
    const { place } = this;
    const { level } = this.fight;
    const { bodies } = this.fight.core;
    const { radius, halfWidth, halfDepth } = bodies.Body;
    const runUp = 2 * (radius[actor] + halfWidth[actor] + halfDepth[actor]);
    const sweep = level.sweep.reset();
    sweep.start.copy(spot);
    sweep.end.x = spot.x - heading.x * runUp;
    sweep.end.y = spot.y - heading.y * runUp;
    sweep.end.z = spot.z;
    if (level.meets(sweep)) sweep.contactPoint(sweep.end);
    sweep.start.copy(sweep.end);
    sweep.end.copy(spot);
    fitFootprint(sweep, bodies, actor);
    place.copy(spot);
    if (level.meets(sweep)) sweep.contactPoint(place);

    // A game that keeps no heights leaves the flat ground alone.
    const { height } = level.terrain.measure(place);
    if (place.z <= height && !level.terrain.exists) return;
    sweep.reset();
    sweep.start.copy(place);
    sweep.end.copy(place).z = height;
    place.z = height;
    if (sweep.start.z > height && level.meets(sweep)) sweep.contactPoint(place);
  }
}
