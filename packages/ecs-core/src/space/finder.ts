import { NONE, TOUCH_SLACK } from '../limits.ts';
import { Vector } from '../math/vector.ts';
import { RowList } from '../state/row-list.ts';
import { RowSet } from '../state/row-set.ts';
import type { VictimSets } from '../state/victim-sets.ts';
import type { Bodies } from './bodies.ts';
import type { BodyIndex } from './body-index.ts';
import { ALLIES } from './groups.ts';
import { Search } from './search.ts';
import { Bounds, positivePart } from './shapes.ts';
import type { Sides } from './sides.ts';

/** Answers searches. */
export class Finder {
  private readonly candidates = new RowList();
  private readonly sorter = new RowSet();
  /** During `nearest`: the actors that it has found to be behind cover, so that a wider look need not test them again. */
  private readonly hidden = new RowSet();
  private readonly bounds = new Bounds();
  private readonly place = new Vector();
  private readonly pile = new Search();
  private readonly sides: Sides;
  private readonly bodies: Bodies;
  private readonly victims: VictimSets;

  constructor(core: { bodies: Bodies; sides: Sides; victims: VictimSets }) {
    this.bodies = core.bodies;
    this.victims = core.victims;
    this.sides = core.sides;
  }

  /** Appends every match, in order of entity. */
  all(search: Search, into: RowList): void {
    const { candidates, sides, sorter } = this;
    const sought = sides.count(search);
    sorter.clear();
    if (!sides.listIfFew(search, sought, candidates)) {
      this.bounds.radius = search.radius + search.range;
      this.listNear(search, sides.indexOf(search, sought));
    }
    search.ruledOut = 0;
    for (let i = 0; i < candidates.length; i++) {
      const actor = candidates.rows[i];
      if (!this.admits(search, actor) || !this.reaches(search, actor)) continue;
      if (this.sees(search, actor)) sorter.add(actor);
      else search.ruledOut++;
    }
    for (let actor = sorter.next(0); actor >= 0; actor = sorter.next(actor + 1)) into.push(actor);
  }

  /** The nearest match, the lowest entity among equals, or NONE. */
  nearest(search: Search): number {
    this.hidden.clear();
    const nearest = this.lookOutwards(search);
    search.ruledOut = this.hidden.size > 0 ? this.countHidden(search) : 0;
    return nearest;
  }

  /**
   * How many of an actor's side cover its centre, at any height and itself included.
   * It is 0 if they are fewer than `least`, which usually saves testing any.
   */
  countPile(actor: number, least: number): number {
    const { bodies, candidates, place, sides } = this;
    bodies.locate(actor, place);
    const search = this.pile.around(place, bodies.Body.team[actor]);
    search.group = ALLIES;
    search.bottom = -Infinity;
    search.top = Infinity;
    const sought = sides.count(search);
    if (sought < least) return 0;
    this.bounds.radius = 0;
    this.listNear(search, sides.indexOf(search, sought));
    if (candidates.length < least) return 0;
    let count = 0;
    for (let i = 0; i < candidates.length; i++) if (this.matches(search, candidates.rows[i])) count++;
    return count < least ? 0 : count;
  }

  /** Whether one actor answers a search. If so, `search.gap` is its distance. */
  matches(search: Search, actor: number): boolean {
    return this.admits(search, actor) && this.reaches(search, actor) && this.sees(search, actor);
  }

  /** The part of `matches` that asks who an actor is. */
  admits(search: Search, actor: number): boolean {
    const { Body } = this.bodies;
    if (!this.bodies.isAlive(actor) || actor === search.except || actor === search.exceptToo) return false;
    if (!this.sides.includes(search, Body.team[actor])) return false;
    if (search.picking && Body.targetable[actor] === 0) return false;
    if (search.touching && Body.intangible[actor] !== 0) return false;
    return this.victims.find(search.victims, actor) === NONE;
  }

  /** The part of `matches` that asks where it is. */
  reaches(search: Search, actor: number): boolean {
    const { place } = this;
    const { Body } = this.bodies;
    this.bodies.locate(actor, place);
    if (place.z >= search.bridgeHeight && Body.onBridge[actor] === 1) return false;
    const gapX = positivePart(Math.abs(place.x - search.x) - search.halfWidth - Body.halfWidth[actor]);
    const gapY = positivePart(Math.abs(place.y - search.y) - search.halfDepth - Body.halfDepth[actor]);
    const gapZ = Math.max(place.z - search.top, search.bottom - place.z - Body.height[actor]);
    const radii = search.radius + Body.radius[actor];
    const slack = TOUCH_SLACK * (Math.abs(place.x) + Math.abs(place.y) + Math.abs(place.z) + radii);
    let gap = Math.sqrt(gapX * gapX + gapY * gapY) - radii;
    if (gapZ > slack) {
      if (!search.flat) gap = Math.sqrt(positivePart(gap) * positivePart(gap) + gapZ * gapZ);
      else if (!search.contour?.passesThrough(search, actor)) return false;
    }
    search.gap = gap;
    return gap <= search.range + slack && positivePart(gap) >= search.minRange - slack;
  }

  /** The part of `matches` that asks whether it is behind cover. */
  sees({ sight }: Search, actor: number): boolean {
    return sight === undefined || sight.sees(actor);
  }

  /** Looks close by first, and further only as it must. */
  private lookOutwards(search: Search): number {
    const { candidates, sides } = this;
    const sought = sides.count(search);
    if (sides.listIfFew(search, sought, candidates)) return this.nearestCandidate(search, undefined);
    const index = sides.indexOf(search, sought);
    for (let reach = search.minRange + index.cellSize / 2; ; reach *= 2) {
      this.bounds.radius = search.radius + Math.min(reach, search.range);
      this.listNear(search, index);
      const actor = this.nearestCandidate(search, index);
      if (reach >= search.range || (actor !== NONE && search.gap <= reach)) return actor;
      if (candidates.length >= index.size) return actor;
    }
  }

  /** Counts the hidden actors that are nearer than the one found. Whether further ones were tested depends on the index's order. */
  private countHidden(search: Search): number {
    const { hidden } = this;
    const { gap } = search;
    const clearlyNearer = gap === Infinity ? gap : gap - 2 * search.tieSlack;
    let count = 0;
    for (let actor = hidden.next(0); actor >= 0; actor = hidden.next(actor + 1))
      if (this.reaches(search, actor) && search.gap < clearlyNearer) count++;
    search.gap = gap;
    return count;
  }

  /** Given the index, each find shrinks `bounds`, which rules out most of the rest. */
  private nearestCandidate(search: Search, index: BodyIndex | undefined): number {
    const { bounds, hidden } = this;
    const { rows, length } = this.candidates;
    let nearest = NONE;
    let least = Infinity;
    let mayBeTied = false;
    for (let i = 0; i < length; i++) {
      const actor = rows[i];
      if (index?.isClearOf(actor, bounds) || hidden.has(actor)) continue;
      if (!this.admits(search, actor) || !this.reaches(search, actor)) continue;
      const { tieSlack } = search.measureTies();
      mayBeTied ||= Math.abs(search.gap - least) <= 2 * tieSlack;
      if (search.gap >= least) continue;
      if (!this.sees(search, actor)) {
        hidden.add(actor);
        continue;
      }
      nearest = actor;
      least = search.gap;
      bounds.radius = search.radius + least + 2 * tieSlack;
    }
    search.gap = least;
    const tied = least + search.measureTies().tieSlack;
    for (let i = 0; mayBeTied && i < length; i++) {
      if (rows[i] < nearest && this.matches(search, rows[i]) && search.gap <= tied) nearest = rows[i];
    }
    search.gap = tied;
    return nearest;
  }

  /** Lists actors near the search's shape, grown to `bounds.radius`. */
  private listNear(search: Search, index: BodyIndex): void {
    const { bounds, candidates } = this;
    bounds.x = search.x;
    bounds.y = search.y;
    bounds.halfWidth = search.halfWidth;
    bounds.halfDepth = search.halfDepth;
    candidates.length = 0;
    index.gather(bounds, candidates);
  }
}
