import type { RowList } from '../state/row-list.ts';
import { RowSet } from '../state/row-set.ts';
import { type Bodies, type BodyWatcher, mostDeadAmong } from './bodies.ts';
import { DiscGrid, outerRadius } from './disc-grid.ts';
import { Grid } from './grid.ts';
import { Sample } from './sample.ts';
import { Bounds } from './shapes.ts';

/**
 * The ground that the living actors of some teams cover this tick, for questions of any size. It is built when
 * first needed, and takes in jumps one by one, so neither an idle fight nor a run of commands pays for rebuilds.
 */
export class BodyIndex implements BodyWatcher {
  /** A cell holds about one body. */
  cellSize = 1;
  /** A body that needs a larger disc than this is an outlier. */
  radiusLimit = 0;
  /** Whether its next use builds it again. Every index is stale as a tick begins. */
  isStale = true;
  private readonly packed = new DiscGrid();
  /** The huge, the fast, and those that have arrived or jumped since the build. */
  private readonly outliers = new Grid();
  /** With more outliers than this, it is built again. */
  private outlierLimit = 0;
  /** It is also built again once this many more have died. */
  private deathsLeft = 0;
  /** Those that it was built from. */
  private readonly members = new RowSet();
  private readonly jumpers = new RowSet();
  private readonly bounds = new Bounds();
  private readonly sample = new Sample();
  private readonly bodies: Bodies;
  private readonly hasTeam: (team: number) => boolean;

  constructor(bodies: Bodies, hasTeam: (team: number) => boolean) {
    this.bodies = bodies;
    this.hasTeam = hasTeam;
    bodies.watchers.push(this);
  }

  /** How many actors it lists. */
  get size(): number {
    return this.packed.size + this.outliers.idCount;
  }

  moved(actor: number): void {
    if (!this.isStale) this.jumpers.add(actor);
  }

  allMoved(): void {
    this.isStale = true;
  }

  halted(actor: number): void {
    if (this.members.has(actor) && --this.deathsLeft < 0) this.isStale = true;
  }

  /** The index, up to date. It may still list actors that have since died, left, changed sides or jumped away. */
  current(): this {
    if (this.jumpers.size > 0 && !this.isStale) this.followJumpers();
    if (this.isStale) this.rebuild();
    return this;
  }

  /** Appends each actor that may touch `bounds`, once, in no particular order. */
  gather(bounds: Bounds, into: RowList): void {
    this.packed.gather(bounds, into);
    if (this.outliers.itemCount > 0) this.outliers.gather(bounds, into);
  }

  /** True only if an actor is sure not to touch `bounds`. It reads none of the actor's columns. */
  isClearOf(actor: number, bounds: Bounds): boolean {
    return this.packed.isClearOf(actor, bounds);
  }

  private followJumpers(): void {
    const { jumpers, bodies, outliers, bounds } = this;
    for (let actor = jumpers.next(0); actor >= 0; actor = jumpers.next(actor + 1)) {
      if (!bodies.isAlive(actor) || !this.hasTeam(bodies.Body.team[actor])) continue;
      if (this.packed.refit(actor, bodies.enclose(actor, bounds))) continue;
      this.isStale = outliers.itemCount >= this.outlierLimit;
      if (this.isStale) return;
      outliers.insert(actor, bounds);
    }
    jumpers.clear();
  }

  private rebuild(): void {
    const { packed, outliers, members, bodies, bounds } = this;
    members.clear();
    for (let team = 0; team < bodies.living.length; team++) {
      if (!this.hasTeam(team)) continue;
      const living = bodies.living[team];
      for (let actor = living.next(0); actor >= 0; actor = living.next(actor + 1)) members.add(actor);
    }
    if (members.size > 0) this.fitCells();
    packed.reset(members.size, members.end, this);
    outliers.reset(members.size >> 1);
    for (let actor = members.next(0); actor >= 0; actor = members.next(actor + 1))
      if (!packed.add(actor, bodies.enclose(actor, bounds))) outliers.insert(actor, bounds);
    packed.pack();
    this.outlierLimit = outliers.itemCount + (members.size >> 2);
    this.deathsLeft = mostDeadAmong(members.size);
    this.jumpers.clear();
    this.isStale = false;
  }

  private fitCells(): void {
    const { Position } = this.bodies;
    const sample = this.sample.pick(this.members);
    for (let i = 0; i < sample.rows.length; i++)
      sample.values[i] = outerRadius(this.bodies.enclose(sample.rows[i], this.bounds));
    const { median, high } = sample.sort();
    const spread = Math.max(sample.of(Position.x).spread, sample.of(Position.y).spread);
    this.cellSize = Math.max(2 * median, (2 * spread) / Math.sqrt(this.members.size)) || 1;
    this.radiusLimit = Math.max(2 * high, this.cellSize);
    this.outliers.tune(2 * this.cellSize, 0);
  }
}
