import { NONE, TIE_SLACK } from '../limits.ts';
import type { Vector } from '../math/vector.ts';
import { ENEMIES } from './groups.ts';
import { Bounds } from './shapes.ts';

/** Tells the actors that something can get to from those that are behind cover. */
export interface Sight {
  sees(actor: number): boolean;
}

/** Bends a flat shape over uneven ground. */
export interface Contour {
  /** Whether the shape, so bent, is at the height of some part of an actor. */
  passesThrough(search: Search, actor: number): boolean;
}

/** A reusable question about living actors: which are within `range` of this shape? */
export class Search extends Bounds {
  /** The heights that the shape fills. */
  bottom = 0;
  top = 0;
  /** If true an actor must overlap those heights. If not, the gap in height adds to its distance. */
  flat = false;
  /** A flat shape also finds the actors that this passes through. */
  contour: Contour | undefined = undefined;
  /** Between the shape's edge and the actor's. */
  range = 0;
  minRange = 0;
  /** Actors on a bridge are out of range from this height up. */
  bridgeHeight = Infinity;
  team = NONE;
  group = ENEMIES;
  /** Skips actors that are never picked as targets. */
  picking = false;
  /** Skips intangible actors. */
  touching = false;
  /** A victim set, and two more actors, to skip. */
  victims = NONE;
  except = NONE;
  exceptToo = NONE;
  /** Skips the actors that it does not see. It is asked last, since it costs the most. */
  sight: Sight | undefined = undefined;
  /** Set by a test that passes: the actor's distance, which is below 0 if they overlap. */
  gap = 0;
  /** After `measureTies`: distances within this of `gap` equal it, so that rounding, which differs by tick rate, breaks no tie. */
  tieSlack = 0;
  /** After a search: how many actors would have been its answer, but for cover. A caller adds those that it turns down itself. */
  ruledOut = 0;

  measureTies(): this {
    this.tieSlack = TIE_SLACK * (Math.abs(this.x) + Math.abs(this.y) + Math.abs(this.gap) + this.radius);
    return this;
  }

  /** Starts again from a point, looking for a team's enemies. */
  around(point: Vector, team: number): this {
    this.x = point.x;
    this.y = point.y;
    this.bottom = this.top = point.z;
    this.halfWidth = this.halfDepth = this.radius = this.range = this.minRange = 0;
    this.flat = this.picking = this.touching = false;
    this.bridgeHeight = Infinity;
    this.team = team;
    this.group = ENEMIES;
    this.victims = this.except = this.exceptToo = NONE;
    this.sight = this.contour = undefined;
    this.ruledOut = 0;
    return this;
  }
}
