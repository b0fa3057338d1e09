import {
  Bounds,
  type Core,
  floats,
  ints,
  NONE,
  RowList,
  type Search,
  SortedRows,
  Table,
} from '@fusillade/ecs-core';
import { type Level, Sweep } from '@fusillade/level';
import { BodySolid } from '@fusillade/projectiles';

/** What a line met. */
export class Trace {
  /** It ends where the line stops. */
  sweep = new Sweep();
  /** Nearest first. */
  readonly actors = new RowList();
  /** How many more were in its way, beyond the last that it could pierce. */
  beyond = 0;
  /** Whether an obstacle ended it. */
  isBlocked = false;
}

interface Needs {
  core: Core;
  level: Level;
}

/** Instant lines through the fight, for beams and for the game's own rays. */
export class Rays {
  private readonly result = new Trace();
  /** The actors that are touched and how far along each is, in the order found; then those rows in order of distance. */
  private readonly found = new Table({ actor: ints(), fraction: floats() });
  private readonly order = new SortedRows();
  private readonly body: BodySolid;
  private readonly bounds = new Bounds();
  private readonly candidates = new RowList();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.body = new BodySolid(parts.core);
  }

  /**
   * Follows a sweep as far as a wall, or the last of `most` actors that `search` admits, and moves its end there.
   * The result is shared, and holds until the next trace.
   */
  trace(sweep: Sweep, search: Search, most: number): Trace {
    const { candidates, order, result } = this;
    const { core, level } = this.parts;
    result.sweep = sweep;
    result.isBlocked = level.meets(sweep);
    if (result.isBlocked) sweep.contactPoint(sweep.end);
    result.beyond = result.actors.length = order.length = 0;
    if (most === 0) return result;
    core.sides.gather(search, sweep.enclose(this.bounds), candidates);
    for (let i = 0; i < candidates.length; i++) {
      const actor = candidates.rows[i];
      if (core.finder.admits(search, actor) && this.touches(sweep, actor)) this.add(sweep, actor);
    }
    const { actor, fraction } = this.found.columns;
    order.sort(fraction, actor);
    for (let i = 0; i < Math.min(most, order.length); i++) result.actors.push(actor[order.rows[i]]);
    if (order.length < most) return result;
    result.beyond = order.length - most;
    result.isBlocked = false;
    sweep.wall = NONE;
    sweep.fraction = fraction[order.rows[most - 1]];
    sweep.contactPoint(sweep.end);
    return result;
  }

  /** Whether the sweep touches an actor where it is now. */
  touches(sweep: Sweep, actor: number): boolean {
    const { body } = this;
    const { clock, bodies } = this.parts.core;
    sweep.from = sweep.to = bodies.Body.driven[actor] === 1 ? clock.tickStart : clock.now;
    body.actor = actor;
    return body.meets(sweep);
  }

  private add(sweep: Sweep, actor: number): void {
    const { found, order } = this;
    const row = order.length;
    found.reserve(row + 1);
    found.columns.actor[row] = actor;
    found.columns.fraction[row] = sweep.fraction;
    order.push(row);
  }
}
