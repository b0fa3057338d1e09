import { Bounds, floats, ints, NONE, RowList, type Search, Table } from '@fusillade/ecs-core';
import { BodySolid, Sweep } from '@fusillade/projectiles';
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
    const { level } = this.fight.projectiles;
    this.isBlocked = level.meets(sweep);
    if (this.isBlocked) sweep.contactPoint(sweep.end);
    this.count = candidates.length = 0;
    if (most === 0) return;
    finder.index.current().gather(sweep.enclose(this.bounds), candidates);
    for (let i = 0; i < candidates.length; i++) {
      const actor = candidates.rows[i];
      if (finder.admits(search, actor) && this.touches(actor)) this.insert(actor);
    }
    if (this.count < most) return;
    this.count = most;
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

  private insert(added: number): void {
    this.met.reserve(this.count + 1);
    const { actor, fraction } = this.met.columns;
    let place = this.count++;
    for (
      ;
      place > 0 && (fraction[place - 1] - this.sweep.fraction || actor[place - 1] - added) > 0;
      place--
    ) {
      actor[place] = actor[place - 1];
      fraction[place] = fraction[place - 1];
    }
    actor[place] = added;
    fraction[place] = this.sweep.fraction;
  }
}
