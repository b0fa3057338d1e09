import { type Bodies, Bounds, floats, Grid, ints, NOT_NEGATIVE, type Store } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { Walkers } from '../walkers.ts';

const SIZES = ['radius', 'halfWidth', 'halfDepth', 'height'] as const;
const NO_EDGES = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };

/** The solid actors that never give way and are standing still. Ways lead round them. */
export class Blockers {
  /** By actor, for each that never gives way: its body at the last review. */
  readonly table;
  /** An index of the still ones: how many, the box round them, and the highest of their tops. */
  readonly grid = new Grid();
  count = 0;
  edges = NO_EDGES;
  highest = 0;
  private readonly bounds = new Bounds();
  private readonly bodies: Bodies;
  private readonly level: Level;
  private readonly walkers: Walkers;

  constructor({ store, bodies }: { store: Store; bodies: Bodies }, level: Level, walkers: Walkers) {
    this.bodies = bodies;
    this.level = level;
    this.walkers = walkers;
    this.table = store.table('Blocker', {
      x: floats(),
      y: floats(),
      elevation: floats(),
      radius: floats(NOT_NEGATIVE),
      halfWidth: floats(NOT_NEGATIVE),
      halfDepth: floats(NOT_NEGATIVE),
      height: floats(NOT_NEGATIVE),
      /** Whether it was the same at the review before. */
      isStill: ints(),
    });
    store.afterRestore(() => this.index(), 'Blocker');
  }

  /** Looks at every walker, and says whether the still ones have changed. */
  review(): boolean {
    const { table, walkers } = this;
    const { columns } = table;
    const { Body, Position } = this.bodies;
    let hasChanged = false;
    for (let actor = table.rows.next(0); actor >= 0; actor = table.rows.next(actor + 1)) {
      if (walkers.pushes(actor) && !walkers.givesWay(actor)) continue;
      hasChanged ||= columns.isStill[actor] === 1;
      table.remove(actor);
    }
    for (let actor = walkers.rows.next(0); actor >= 0; actor = walkers.rows.next(actor + 1)) {
      if (walkers.givesWay(actor) || !walkers.pushes(actor)) continue;
      const elevation = this.elevationOf(actor);
      const isStill =
        table.rows.has(actor) &&
        columns.x[actor] === Position.x[actor] &&
        columns.y[actor] === Position.y[actor] &&
        columns.elevation[actor] === elevation &&
        SIZES.every((size) => columns[size][actor] === Body[size][actor]);
      if (!table.rows.has(actor)) table.put(actor);
      hasChanged ||= columns.isStill[actor] !== +isStill;
      columns.isStill[actor] = +isStill;
      if (isStill) continue;
      columns.x[actor] = Position.x[actor];
      columns.y[actor] = Position.y[actor];
      columns.elevation[actor] = elevation;
      for (const size of SIZES) columns[size][actor] = Body[size][actor];
    }
    if (hasChanged) this.index();
    return hasChanged;
  }

  has(actor: number): boolean {
    return this.table.rows.has(actor) && this.table.columns.isStill[actor] === 1;
  }

  /** How far an actor is above the ground. On hills, two that will meet are level by this measure alone. */
  elevationOf(actor: number): number {
    const { terrain, groundSnap } = this.level;
    if (!terrain.exists) return this.bodies.Position.z[actor];
    return groundSnap.isStanding(actor) ? 0 : -groundSnap.rise(actor);
  }

  private index(): void {
    const { grid, bounds } = this;
    const { x, y, elevation, radius, halfWidth, halfDepth, height } = this.table.columns;
    const still = [...this.table.rows].filter((actor) => this.has(actor));
    const sizes = still.reduce((sum, actor) => sum + radius[actor] + halfWidth[actor] + halfDepth[actor], 0);
    const edges = { ...NO_EDGES };
    this.edges = edges;
    this.count = still.length;
    this.highest = -Infinity;
    grid.tune((4 * sizes) / still.length || 1, 0);
    grid.reset(4 * still.length);
    for (const actor of still) {
      bounds.x = x[actor];
      bounds.y = y[actor];
      bounds.halfWidth = halfWidth[actor] + radius[actor];
      bounds.halfDepth = halfDepth[actor] + radius[actor];
      grid.insert(actor, bounds);
      edges.left = Math.min(edges.left, bounds.x - bounds.halfWidth);
      edges.right = Math.max(edges.right, bounds.x + bounds.halfWidth);
      edges.top = Math.min(edges.top, bounds.y - bounds.halfDepth);
      edges.bottom = Math.max(edges.bottom, bounds.y + bounds.halfDepth);
      this.highest = Math.max(this.highest, elevation[actor] + height[actor]);
    }
  }
}
