import type { Handle, Store, Table } from '@fusillade/ecs-core';
import type { Feature, Holding } from '@fusillade/skills';

/** Something in a save that could not carry on under the present content. It is gone, and set nothing off. */
export interface Dropped {
  /** A `skill` was equipped, and a `modifier` held. */
  kind: NonNullable<Holding['kind']>;
  /** Where it was defined when the save was made, such as `skills.embers.effects[0]`. */
  key: string;
  /** That of a projectile, actor, pickup, zone or beam, or of the actor that had a skill or modifier. */
  handle: Handle | undefined;
}

/**
 * Drops every row that holds a piece of content that is gone. `catchUp` then has the rest follow the content. The report
 * includes all that goes on the way, as its orbs do with a skill. `keyOf` says where a row's node was defined.
 */
export function dropHoldings(
  store: Store,
  features: readonly Feature[],
  isGone: (node: number) => boolean,
  keyOf: (node: number, row: number, holding: Holding) => string,
  catchUp: () => void,
): Dropped[] {
  const holdings = features
    .flatMap((feature) => feature.holdings ?? [])
    .map((holding) => {
      const { rows, columns } = store.tables.get(holding.table) as Table;
      return { holding, rows, nodeOf: (row: number) => columns[holding.field][row] as number };
    });
  const before = holdings.flatMap(({ holding, rows, nodeOf }) =>
    [...rows]
      .filter((row) => holding.isVisible?.(row) ?? true)
      .map((row) => ({ holding, rows, row, node: nodeOf(row), handle: holding.handleOf?.(row) })),
  );
  for (const { holding, rows, nodeOf } of holdings) {
    for (const row of [...rows]) if (rows.has(row) && isGone(nodeOf(row))) holding.drop(row);
  }
  catchUp();
  return before.flatMap(({ holding, rows, row, node, handle }) => {
    // A volley of orbs that is fired again may take the same rows.
    const isKept = rows.has(row) && holding.handleOf?.(row) === handle;
    return holding.kind && !isKept ? { kind: holding.kind, key: keyOf(node, row, holding), handle } : [];
  });
}
