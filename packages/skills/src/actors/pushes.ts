import { exp, floats, Vector } from '@fusillade/ecs-core';
import type { Use } from '../casting/use.ts';
import type { DisplaceKind } from '../events.ts';
import type { Fight } from '../fight.ts';
import { announceDisplace } from './displace.ts';

/** Per second: a push is half done in 58 ms, and 99% done in 0.38 s. */
const DECAY_RATE = 12;
/** The last of a push is made at once when it is this share of the whole. */
const TAIL = 1e-3;
/** Ground steeper than this, about 63°, stops a push. */
const CLIFF_SLOPE = 2;

/** Knockback and pull: a distance still to go, kept apart from the velocity so that steering does not erase it. */
export class Pushes {
  /** The displacement that `push` applies. */
  readonly shove = new Vector();
  /** By actor. */
  readonly table;
  /** Of what is left, for one tick. */
  private readonly share: number;
  private readonly place = new Vector();
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
    this.table = fight.core.store.table('Push', {
      /** What is left after this tick. */
      x: floats(),
      y: floats(),
      /** Its part of this tick's motion. */
      speedX: floats(),
      speedY: floats(),
      tail: floats(),
    });
    this.share = 1 - exp(-DECAY_RATE * fight.core.clock.tickSeconds);
  }

  /** Where the pushes so far will leave an actor. */
  destinationOf(actor: number): Vector {
    const { place, table } = this;
    const { bodies, clock } = this.fight.core;
    bodies.locate(actor, place);
    if (!table.rows.has(actor)) return place;
    const unfinished = clock.ticking ? clock.tickEnd - clock.now : 0;
    place.x += table.columns.x[actor] + table.columns.speedX[actor] * unfinished;
    place.y += table.columns.y[actor] + table.columns.speedY[actor] * unfinished;
    return place;
  }

  /** Moves the use's target by `shove`, as far as walls allow. A driven actor's move is only reported. */
  push(use: Use, kind: DisplaceKind): void {
    const { shove, table, fight } = this;
    const { core } = fight;
    const actor = use.target;
    if (fight.isRefused(use)) return;
    shove.z = 0;
    this.destinationOf(actor);
    this.stopAtWalls(actor);
    announceDisplace(fight, actor, use.cast, kind, shove);
    if (core.bodies.Body.driven[actor] === 1) return;
    if (!table.rows.has(actor)) table.put(actor);
    table.columns.x[actor] += shove.x;
    table.columns.y[actor] += shove.y;
    table.columns.tail[actor] = Math.max(table.columns.tail[actor], TAIL * shove.length);
  }

  /** Adds this tick's part of each push to the actor's motion. */
  moveAll(): void {
    const { shove, table } = this;
    const { rows, columns } = table;
    const { bodies, clock } = this.fight.core;
    for (let actor = rows.next(0); actor >= 0; actor = rows.next(actor + 1)) {
      shove.x = columns.x[actor];
      shove.y = columns.y[actor];
      shove.z = 0;
      const left = Math.sqrt(shove.x * shove.x + shove.y * shove.y);
      if (left === 0) {
        table.remove(actor);
        continue;
      }
      const share = left <= columns.tail[actor] ? 1 : this.share;
      shove.x *= share;
      shove.y *= share;
      columns.x[actor] -= shove.x;
      columns.y[actor] -= shove.y;
      // It has walked since the push began, so another wall may be in the way.
      this.place.read(bodies.Position, actor);
      if (this.stopAtWalls(actor) || this.stopAtCliffs()) columns.x[actor] = columns.y[actor] = 0;
      columns.speedX[actor] = shove.x * clock.tickRate;
      columns.speedY[actor] = shove.y * clock.tickRate;
      bodies.Motion.x[actor] += columns.speedX[actor];
      bodies.Motion.y[actor] += columns.speedY[actor];
    }
  }

  /** Shortens `shove` to what the actor's body can travel from `place`, and says whether it had to. */
  private stopAtWalls(actor: number): boolean {
    const { place, shove } = this;
    const { level } = this.fight.projectiles;
    const { Body } = this.fight.core.bodies;
    if (level.isEmpty) return false;
    const sweep = level.sweep.reset();
    sweep.start.copy(place);
    sweep.end.x = place.x + shove.x;
    sweep.end.y = place.y + shove.y;
    sweep.end.z = place.z;
    sweep.radius = Body.radius[actor] + Math.max(Body.halfWidth[actor], Body.halfDepth[actor]);
    if (!level.meets(sweep)) return false;
    shove.x *= sweep.fraction;
    shove.y *= sweep.fraction;
    return true;
  }

  /** Cancels `shove` if it would go up a cliff from `place`. */
  private stopAtCliffs(): boolean {
    const { place, shove } = this;
    const { terrain } = this.fight.projectiles.level;
    if (!terrain.exists) return false;
    const feet = Math.max(place.z, terrain.measure(place).height);
    place.x += shove.x;
    place.y += shove.y;
    const rise = terrain.measure(place).height - feet;
    if (rise <= CLIFF_SLOPE * shove.length) return false;
    shove.clear();
    return true;
  }
}
