import { type Bounds, NONE, RowList, Vector } from '@fusillade/ecs-core';
import { Crater } from '@fusillade/level';
import { announceDisplace } from '../actors/displace.ts';
import type { Use } from '../casting/use.ts';
import type { Fight } from '../fight.ts';

/** Changes to the terrain, and what they do to whatever stands on it or is stuck in it. */
export class Earthworks {
  /** The caller of `dig` sets its radius and depth. */
  readonly crater = new Crater();
  private readonly standing = new RowList();
  private readonly shift = new Vector();
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
  }

  dig(use: Use): void {
    const { crater, fight } = this;
    const { core, channels, casts } = fight;
    const { terrain } = fight.level;
    if (!terrain.exists || crater.radius === 0) return;
    const { spacing, rows } = terrain.layout;
    crater.x = use.spot.x;
    crater.y = use.spot.y;
    crater.z = use.spot.z;
    // The ground changes as far as the next sample, and a profile changes at every y.
    crater.halfWidth = spacing;
    crater.halfDepth = rows === 1 ? Infinity : spacing;
    if (channels.crater.wanted) {
      core.log.write(channels.crater).text(casts.skillName(use.cast)).point(use.spot).number(crater.radius);
    }
    this.noteStanding();
    terrain.dig(crater);
    this.settle(use.cast, crater);
    fight.procs.spend(use, 1 + (core.bodies.rows.size >> 4));
  }

  /** Before a change. */
  noteStanding(): void {
    const { rows } = this.fight.core.bodies;
    const { groundSnap } = this.fight.level;
    this.standing.length = 0;
    for (let actor = rows.next(0); actor >= 0; actor = rows.next(actor + 1)) {
      if (groundSnap.isStanding(actor)) this.standing.push(actor);
    }
  }

  /** After the ground has risen. */
  noteBuried(): void {
    const { level, core } = this.fight;
    const { standing } = this;
    const noted = new Set(standing.rows.subarray(0, standing.length));
    for (const actor of core.bodies.rows)
      if (!noted.has(actor) && level.groundSnap.isStanding(actor)) standing.push(actor);
  }

  /** After a change within some bounds, or anywhere. A driven actor's move is only reported. */
  settle(cast = NONE, bounds?: Bounds): void {
    const { standing, shift, fight } = this;
    const { Body, Position } = fight.core.bodies;
    const { groundSnap } = fight.level;
    for (let i = 0; i < standing.length; i++) {
      const actor = standing.rows[i];
      const isBeyond =
        bounds &&
        (Math.abs(Position.x[actor] - bounds.x) > bounds.radius + bounds.halfWidth ||
          Math.abs(Position.y[actor] - bounds.y) > bounds.radius + bounds.halfDepth);
      shift.z = isBeyond ? 0 : groundSnap.rise(actor);
      if (shift.z === 0 || (bounds && shift.z > 0)) continue;
      announceDisplace(fight, actor, cast, 'settle', shift);
      if (Body.driven[actor] === 0) groundSnap.putOnGround(actor);
    }
    fight.projectiles.supports.doubt(bounds);
  }
}
