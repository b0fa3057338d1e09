import { Angle, type DamageGroup, groupBits, NONE, Vector } from '@fusillade/ecs-core';
import type { Use } from '../casting/use.ts';
import type { EffectPart } from '../definitions/shared.ts';
import type { Fight } from '../fight.ts';
import { Stat } from '../modifiers/stats.ts';
import { announceStrike } from './strike.ts';

interface SwingSettings {
  radius: number;
  degrees: number;
  effects: readonly EffectPart[];
  hits: DamageGroup;
  passesWalls: boolean;
}

/** Melee arcs. */
export class Swings {
  /** Half of the sector. */
  private readonly angle = new Angle();
  private readonly place = new Vector();
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
  }

  swing(cause: Use, { radius, degrees, effects, hits, passesWalls }: SwingSettings): void {
    const { fight, place, angle } = this;
    const { areas, found, uses, casts } = fight;
    const use = uses.branch(cause);
    fight.targeting.faceTarget(use);
    const search = areas.around(use, use.origin, groupBits(hits));
    search.range = radius * casts.factor(use.cast, Stat.area);
    search.except = use.anchored ? fight.ownerOf(use) : NONE;
    search.sight = areas.sightFrom(use, use.origin, passesWalls);
    place.x = use.origin.x + use.heading.x * search.range;
    place.y = use.origin.y + use.heading.y * search.range;
    place.z = use.origin.z;
    announceStrike(fight, use, 'arc', place)?.number(0).number(degrees);

    angle.turns = degrees / 720;
    angle.resolve();
    const first = areas.gather(use);
    let end = first;
    for (let i = first; i < found.length; i++) {
      if (this.isInSector(use, found.rows[i])) found.rows[end++] = found.rows[i];
    }
    for (let i = first; i < end; i++) areas.affect(use, use.origin, found.rows[i], effects);
    found.length = first;
    uses.close();
  }

  /** Its centre is between the sector's edges, or one of them touches it. */
  private isInSector({ origin, heading, search }: Use, actor: number): boolean {
    const { place, angle } = this;
    const { rays, core } = this.fight;
    core.bodies.locate(actor, place);
    if (!place.pointAlong(origin, place) || angle.cos === -1) return true;
    if (place.x * heading.x + place.y * heading.y >= angle.cos) return true;
    const sweep = rays.sweep.reset();
    sweep.start.copy(origin);
    sweep.halfHeight = search.range;
    for (let side = -1; side <= 1; side += 2) {
      sweep.end.x = origin.x + (heading.x * angle.cos - side * heading.y * angle.sin) * search.range;
      sweep.end.y = origin.y + (heading.y * angle.cos + side * heading.x * angle.sin) * search.range;
      sweep.end.z = origin.z;
      if (rays.touches(actor)) return true;
    }
    return false;
  }
}
