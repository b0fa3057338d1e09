import {
  type Columns,
  Definition,
  floats,
  ints,
  type Kind,
  NONE,
  type NodeRange,
  nodeIds,
  Part,
  type RowSet,
  type Table,
} from '@fusillade/ecs-core';
import type { Fight } from '../fight.ts';
import { AT_SPOT, AT_TARGET, type Use } from './use.ts';

const ANCHORED = 1;
const CHAINED = 2;
const PHANTOM = 4;
const PERIODIC = 8;
const SOURCELESS = 16;

const skillOrEffect: NodeRange = (node) =>
  node instanceof Definition
    ? node.section === 'skill'
    : node instanceof Part && (node.kind as Kind).family === 'effect';

const useColumns = (nodes: NodeRange) => ({
  cast: ints(),
  /** The skill or effect that is waiting or running. */
  node: nodeIds(nodes),
  aim: ints(),
  flags: ints(),
  /** Handles. */
  target: floats(),
  spared: floats(),
  originX: floats(),
  originY: floats(),
  originZ: floats(),
  spotX: floats(),
  spotY: floats(),
  spotZ: floats(),
  headingX: floats(),
  headingY: floats(),
  rise: floats(),
  range: floats(),
  speed: floats(),
  reach: floats(),
  scale: floats(),
});

/** A table of things that go on after the call that began them, each with the `Use` that it goes on in. */
export class StoredUses<C extends Columns> {
  readonly table: Table<C>;
  readonly columns: C;
  readonly rows: RowSet;
  readonly Use;
  private readonly uses;
  protected readonly fight: Fight;

  constructor(fight: Fight, name: string, columns: C, nodes = skillOrEffect) {
    this.fight = fight;
    this.Use = useColumns(nodes);
    this.table = fight.core.store.table(name, columns);
    this.columns = columns;
    this.rows = this.table.rows;
    this.uses = fight.core.store.table(`${name}Use`, this.Use, this.rows);
  }

  add(use: Use, node: number): number {
    const { Use } = this;
    const { handle } = this.fight.core.entities.Entity;
    const row = this.table.add();
    this.uses.reserve(row + 1);
    Use.cast[row] = this.fight.casts.retain(use.cast);
    Use.node[row] = node;
    Use.aim[row] = use.aim;
    Use.flags[row] =
      (use.anchored ? ANCHORED : 0) |
      (use.chained ? CHAINED : 0) |
      (use.phantom ? PHANTOM : 0) |
      (use.periodic ? PERIODIC : 0) |
      (use.sourceless ? SOURCELESS : 0);
    Use.target[row] = handle[use.target];
    Use.spared[row] = handle[use.spared];
    Use.originX[row] = use.origin.x;
    Use.originY[row] = use.origin.y;
    Use.originZ[row] = use.origin.z;
    Use.spotX[row] = use.spot.x;
    Use.spotY[row] = use.spot.y;
    Use.spotZ[row] = use.spot.z;
    Use.headingX[row] = use.heading.x;
    Use.headingY[row] = use.heading.y;
    Use.rise[row] = use.rise;
    Use.range[row] = use.range;
    Use.speed[row] = use.speed;
    Use.reach[row] = use.reach;
    Use.scale[row] = use.scale;
    return row;
  }

  /** Opens a row's use, which the caller must close. It outlives the row's removal. */
  open(row: number): Use {
    const { Use } = this;
    const { uses, casts, core } = this.fight;
    const use = uses.open(casts.retain(Use.cast[row]));
    const flags = Use.flags[row];
    use.aim = Use.aim[row];
    use.anchored = (flags & ANCHORED) !== 0;
    use.chained = (flags & CHAINED) !== 0;
    use.phantom = (flags & PHANTOM) !== 0;
    use.periodic = (flags & PERIODIC) !== 0;
    use.sourceless = (flags & SOURCELESS) !== 0;
    uses.setTarget(use, core.bodies.findIn(Use.target, row));
    use.spared = core.bodies.findIn(Use.spared, row);
    use.origin.x = Use.originX[row];
    use.origin.y = Use.originY[row];
    use.origin.z = Use.originZ[row];
    use.spot.x = Use.spotX[row];
    use.spot.y = Use.spotY[row];
    use.spot.z = Use.spotZ[row];
    use.heading.x = Use.headingX[row];
    use.heading.y = Use.headingY[row];
    use.rise = Use.rise[row];
    use.range = Use.range[row];
    use.speed = Use.speed[row];
    use.reach = Use.reach[row];
    use.scale = Use.scale[row];
    return use;
  }

  isAnchored(row: number): boolean {
    return (this.Use.flags[row] & ANCHORED) !== 0;
  }

  /** The caster that an anchored row stays with, or NONE. */
  anchorOf(row: number): number {
    const { casts, core } = this.fight;
    return this.isAnchored(row) ? core.bodies.findIn(casts.Cast.owner, this.Use.cast[row]) : NONE;
  }

  /** An anchored row is on its caster's present team. */
  teamOf(row: number): number {
    const { casts, core } = this.fight;
    const caster = this.anchorOf(row);
    return caster === NONE ? casts.Cast.team[this.Use.cast[row]] : core.bodies.Body.team[caster];
  }

  /** Between ticks: forgets the row's target, and if it was tracking that, aims at where it last stood. */
  loseTarget(row: number): void {
    const { Use } = this;
    const { bodies } = this.fight.core;
    const target = bodies.findIn(Use.target, row);
    Use.target[row] = NONE;
    if (Use.aim[row] !== AT_TARGET) return;
    Use.aim[row] = AT_SPOT;
    Use.spotX[row] = bodies.Position.x[target];
    Use.spotY[row] = bodies.Position.y[target];
    Use.spotZ[row] = bodies.Position.z[target];
  }

  /** Swaps the row's cast for another, taking over the caller's reference. */
  recast(row: number, cast: number): void {
    this.fight.casts.release(this.Use.cast[row]);
    this.Use.cast[row] = cast;
  }

  remove(row: number): void {
    this.fight.casts.release(this.Use.cast[row]);
    this.table.remove(row);
  }
}
