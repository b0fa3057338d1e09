import { type Core, floats, NONE } from '@fusillade/ecs-core';
import type { Scope } from './scope.ts';

type Facts = Pick<Scope, 'stacks' | 'triggerDamage' | 'overkill' | 'critical' | 'charge'>;

/**
 * The readings that a cast passes down to its shots, areas and ailments. Only a cast that has been given some has a
 * row. Any other has those of its nearest ancestor, as far up as the first cast.
 */
export class CastFacts {
  readonly table;
  private readonly Cast: { parent: Int32Array; isFirst: Int32Array };

  constructor({ store }: Core, Cast: CastFacts['Cast']) {
    this.Cast = Cast;
    this.table = store.table('CastFacts', {
      stacks: floats(),
      triggerDamage: floats(),
      overkill: floats(),
      critical: floats(),
      charge: floats(),
    });
  }

  /** Gives a cast a row, which starts with what it had by descent, and returns the columns to write it in. */
  give(cast: number) {
    const { table } = this;
    const source = this.rowOf(cast);
    if (source === NONE) table.put(cast);
    else if (source !== cast) table.copy(source, cast);
    return table.columns;
  }

  /** Gives a cast those readings of another that are not 0, over the ones that it has by descent. */
  keep(from: number, cast: number): void {
    const source = this.rowOf(from);
    if (source === NONE) return;
    for (const column of Object.values(this.give(cast))) column[cast] = column[source] || column[cast];
  }

  write(cast: number, from: Facts): void {
    const { stacks, triggerDamage, overkill, critical, charge } = this.give(cast);
    stacks[cast] = from.stacks;
    triggerDamage[cast] = from.triggerDamage;
    overkill[cast] = from.overkill;
    critical[cast] = from.critical;
    charge[cast] = from.charge;
  }

  read(cast: number, into: Facts): void {
    const { stacks, triggerDamage, overkill, critical, charge } = this.table.columns;
    const row = this.rowOf(cast);
    into.stacks = stacks[row];
    into.triggerDamage = triggerDamage[row];
    into.overkill = overkill[row];
    into.critical = critical[row];
    into.charge = charge[row];
  }

  private rowOf(cast: number): number {
    const { rows } = this.table;
    const { parent, isFirst } = this.Cast;
    let row = rows.size === 0 ? NONE : cast;
    while (row !== NONE && !rows.has(row)) row = isFirst[row] === 1 ? NONE : parent[row];
    return row;
  }
}
