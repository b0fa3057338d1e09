import { Bounds, floats, ints, NONE, RowList, type Search, SortedRows, Table } from '@fusillade/ecs-core';
import { Sweep } from '@fusillade/level';
import { BodySolid } from '@fusillade/projectiles';
import type { Fight } from '../fight.ts';

/** Instant lines through the fight, for beams and for the game's own rays. */
export class Rays {
  /** The caller sets its ends, size and team. A trace moves its end to where the line stops. */
  readonly sweep = new Sweep();
  /** The actors that the last trace met, nearest first, and how far along the first line each was. */
  readonly met = new Table({ actor: ints(), fraction: floats() });
  count = 0;
  /** Whether an obstacle ended the last trace. */
  isBlocked = false;
  /** The same in the order found, and the rows of that in order of distance. */
  private readonly found = new Table({ actor: ints(), fraction: floats() });
  private readonly order = new SortedRows();
  private readonly body: BodySolid;
  private readonly bounds = new Bounds();
  private readonly candidates = new RowList();
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
    this.body = new BodySolid(fight.core);
  }

  /** Follows the sweep as far as a wall, or the last of `most` actors that `search` admits. */
  trace(search: Search, most: number): void {
    const { sweep, candidates } = this;
    const { finder } = this.fight.core;
    const { level } = this.fight;
    this.isBlocked = level.meets(sweep);
    if (this.isBlocked) sweep.contactPoint(sweep.end);
    this.count = candidates.length = this.order.length = 0;
    if (most === 0) return;
    finder.index.current().gather(sweep.enclose(this.bounds), candidates);
    for (let i = 0; i < candidates.length; i++) {
      const actor = candidates.rows[i];
      if (finder.admits(search, actor) && this.touches(actor)) this.add(actor);
    }
    this.keepNearest(most);
    if (this.count < most) return;
    this.isBlocked = false;
    sweep.wall = NONE;
    sweep.fraction = this.met.columns.fraction[most - 1];
    sweep.contactPoint(sweep.end);
  }

  /** Whether the sweep touches an actor where it is now. */
  touches(actor: number): boolean {
    const { sweep, body } = this;
    const { clock, bodies } = this.fight.core;
    sweep.from = sweep.to = bodies.Body.driven[actor] === 1 ? clock.tickStart : clock.now;
    body.actor = actor;
    return body.meets(sweep);
  }

  private add(actor: number): void {
    const { found, order } = this;
    const row = order.length;
    found.reserve(row + 1);
    found.columns.actor[row] = actor;
    found.columns.fraction[row] = this.sweep.fraction;
    order.push(row);
  }

  private keepNearest(most: number): void {
    const { met, order } = this;
    const { actor, fraction } = this.found.columns;
    order.sort(fraction, actor);
    this.count = Math.min(most, order.length);
    met.reserve(this.count);
    for (let i = 0; i < this.count; i++) {
      met.columns.actor[i] = actor[order.rows[i]];
      met.columns.fraction[i] = fraction[order.rows[i]];
    }
  }
}
