import { positivePart, type Search, type Sight, type Vector } from '@fusillade/ecs-core';
import type { Use } from '../casting/use.ts';
import type { EffectPart } from '../definitions/shared.ts';
import { runEffects } from '../effects/run.ts';
import type { Fight } from '../fight.ts';

/** Runs effects on each of several actors: what blasts, zones, beams and swings have in common. */
export class Areas {
  /** For the next `affectAll`: what damage falls to at the edge. */
  edgeScale = 1;
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
  }

  /** Starts the use's search for the actors that an area can touch. The caller sets the range. */
  around(use: Use, centre: Vector, group: number): Search {
    const search = use.search.around(centre, this.fight.casts.Cast.team[use.cast]);
    search.group = group;
    search.touching = true;
    this.edgeScale = 1;
    return search;
  }

  /** What an area can see from its centre, for `search.sight`. Undefined if nothing shields anyone from it. */
  sightFrom(use: Use, centre: Vector, passesWalls: boolean): Sight | undefined {
    const { level, casts } = this.fight;
    return passesWalls ? undefined : level.cover.ofArea(centre, casts.Cast.team[use.cast]);
  }

  /** Whether an area that spreads from the use's origin gets past the walls to an actor. */
  sees(use: Use, passesWalls: boolean, actor: number): boolean {
    return this.sightFrom(use, use.origin, passesWalls)?.sees(actor) ?? true;
  }

  /** Pushes the search's matches on `fight.found`, and returns where they start. */
  gather(use: Use): number {
    const { found, core, procs } = this.fight;
    const first = found.length;
    core.finder.all(use.search, found);
    procs.spend(use, found.length - first);
    return first;
  }

  /** Affects every match of the use's search, whose centre is the spot. */
  affectAll(use: Use, effects: readonly EffectPart[]): void {
    const { found, core } = this.fight;
    const { search, scale } = use;
    const { edgeScale } = this;
    const first = this.gather(use);
    for (let i = first, end = found.length; i < end; i++) {
      if (edgeScale !== 1 && search.range > 0) {
        core.finder.reaches(search, found.rows[i]);
        use.scale = scale * (1 + (edgeScale - 1) * Math.min(1, positivePart(search.gap) / search.range));
      }
      this.affect(use, use.spot, found.rows[i], effects);
    }
    use.scale = scale;
    found.length = first;
  }

  /** Runs effects on one actor, unless it has died meanwhile. Shots and areas among them start from it. */
  affect(area: Use, centre: Vector, victim: number, effects: readonly EffectPart[]): void {
    const { fight } = this;
    const { uses } = fight;
    if (!fight.core.bodies.isAlive(victim)) return;
    const use = uses.branch(area);
    uses.setTarget(use, victim);
    uses.leaveFrom(use, victim);
    use.spot.copy(use.origin);
    use.heading.pointAlong(use.centre.copy(centre), use.origin);
    use.inArea = use.onContact = use.chained = true;
    use.exempt = use.phantom = false;
    runEffects(fight, effects, use);
    uses.close();
  }
}
