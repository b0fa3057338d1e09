import {
  type ActorHandle,
  type Columns,
  type Core,
  type Handle,
  NONE,
  type NodeRange,
  type Place,
  type RowSet,
  type Table,
} from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import type { Feature, Holding } from '../feature.ts';
import { ANCHORED, type EffectInvocation } from './invocation.ts';
import { type InvocationColumns, InvocationTable } from './invocation-table.ts';
import type { Invocations } from './invocations.ts';

export interface LastingState extends Place {
  skill: string;
  owner: ActorHandle | undefined;
  team: string;
  /** Seconds; Infinity for an aura with no duration. */
  remaining: number;
}

export interface StoredSpec<C extends Columns> {
  /** Of its table in saves. The invocations are in a second, whose name ends in `Use`. */
  readonly name: string;
  readonly kind: Holding['kind'];
  readonly columns: C;
  /** The skills or effects that a row may name. */
  readonly nodes: NodeRange;
  /** Ends a row early, for an owner that has more to do than `remove` it. `OngoingCasts` calls it in an order that a restore changes. */
  readonly end?: (row: number) => void;
}

export interface StoredNeeds {
  core: Core;
  casts: Casts;
  invocations: Invocations;
}

/**
 * A table of things that go on after the call that began them, each with the invocation that it goes on in.
 * A row ends when its team is cleared, or when a patch removes its skill or effect.
 */
export class StoredInvocations<C extends Columns> implements Feature {
  readonly table: Table<C>;
  readonly columns: C;
  readonly rows: RowSet;
  readonly Invocation: InvocationColumns;
  readonly tables;
  readonly holdings: Holding[];
  protected readonly end: (row: number) => void;
  protected readonly parts: StoredNeeds;
  private readonly saved: InvocationTable;

  constructor(parts: StoredNeeds, { name, kind, columns, nodes, end }: StoredSpec<C>) {
    this.parts = parts;
    this.table = parts.core.store.table(name, columns);
    this.columns = columns;
    this.rows = this.table.rows;
    this.saved = new InvocationTable(parts.core, `${name}Use`, this.rows, nodes);
    this.Invocation = this.saved.columns;
    this.end = end ?? ((row) => this.remove(row));
    this.tables = { [`${name}Use`]: { links: { cast: 'Cast' } } };
    const handleOf = 'handle' in columns ? (row: number) => columns.handle[row] as Handle : undefined;
    this.holdings = [{ kind, table: `${name}Use`, field: 'node', handleOf, drop: this.end }];
  }

  add(use: EffectInvocation, node: number): number {
    const { casts } = this.parts;
    const row = this.table.add();
    this.saved.write(row, use);
    // What a pulse leaves behind is follow-on work, or an effect that starts itself again would escape the budget.
    const becomesFollowOn = use.inPulse && casts.isDirect(use.cast);
    this.Invocation.cast[row] = becomesFollowOn ? casts.derive(use.cast, NONE, NONE) : casts.retain(use.cast);
    this.Invocation.node[row] = node;
    return row;
  }

  /** Opens a row's invocation, which the caller must close. It outlives the row's removal. */
  open(row: number): EffectInvocation {
    const { invocations, casts } = this.parts;
    const use = invocations.open(casts.retain(this.Invocation.cast[row]));
    this.saved.read(row, use);
    invocations.setTarget(use, use.target);
    return use;
  }

  clear(isCleared: (team: number) => boolean): void {
    for (const row of this.rows) if (isCleared(this.teamOf(row))) this.end(row);
  }

  /** What a game is told of any row that it may draw. */
  describe(row: number, { x, y, z }: Place, endsAt: number): LastingState {
    const { casts, core } = this.parts;
    const cast = this.Invocation.cast[row];
    return {
      skill: casts.ancestry.skillName(cast),
      owner: casts.Cast.owner[cast] || undefined,
      team: core.teams.nameOf(this.teamOf(row)),
      x,
      y,
      z,
      remaining: endsAt - core.clock.now,
    };
  }

  /** Adds the actors that a row's effects can read: its caster and its target. */
  listNamed(row: number, into: RowSet): void {
    const { cast, target, formerTarget } = this.Invocation;
    const { bodies } = this.parts.core;
    into.add(bodies.findIn(this.parts.casts.Cast.owner, cast[row]));
    into.add(bodies.findIn(target, row));
    into.add(bodies.findIn(formerTarget, row));
  }

  isAnchored(row: number): boolean {
    return (this.Invocation.flags[row] & ANCHORED) !== 0;
  }

  /** The caster that an anchored row stays with, or NONE. */
  anchorOf(row: number): number {
    const { casts, core } = this.parts;
    return this.isAnchored(row) ? core.bodies.findIn(casts.Cast.owner, this.Invocation.cast[row]) : NONE;
  }

  /** An anchored row is on its caster's present team. */
  teamOf(row: number): number {
    const { casts, core } = this.parts;
    const caster = this.anchorOf(row);
    return caster === NONE ? casts.Cast.team[this.Invocation.cast[row]] : core.bodies.Body.team[caster];
  }

  /** Swaps the row's cast for another, taking over the caller's reference. */
  recast(row: number, cast: number): void {
    this.parts.casts.release(this.Invocation.cast[row]);
    this.Invocation.cast[row] = cast;
  }

  remove(row: number): void {
    this.parts.casts.release(this.Invocation.cast[row]);
    this.table.remove(row);
  }
}
