import {
  type Column,
  type Columns,
  type Core,
  floats,
  ints,
  type NodeRange,
  nodeIds,
  type RowSet,
  type Table,
} from '@fusillade/ecs-core';
import { type EffectInvocation, LAYOUT } from './invocation.ts';

/** The columns that other parts read by name. The layout of an invocation gives the rest. */
export interface InvocationColumns extends Columns {
  cast: Int32Array;
  /** The skill or effect that is waiting or running. */
  node: Uint32Array;
  flags: Int32Array;
  aim: Int32Array;
  /** Handles. */
  target: Float64Array;
  formerTarget: Float64Array;
  spotX: Float64Array;
  spotY: Float64Array;
  spotZ: Float64Array;
  sunk: Float64Array;
}

const { savedInts, savedActors, savedFloats, savedVectors, savedFlags } = LAYOUT;
const INT_COLUMNS = savedInts.map(({ column }) => column);
const VECTOR_COLUMNS = savedVectors.flatMap(({ column, isHorizontal }) =>
  [...(isHorizontal ? 'XY' : 'XYZ')].map((axis) => column + axis),
);
/** In the order in which `write` and `read` walk them. */
const FLOAT_COLUMNS = [...[...savedActors, ...savedFloats].map(({ column }) => column), ...VECTOR_COLUMNS];
const FINITE = { min: -Number.MAX_VALUE, max: Number.MAX_VALUE };

/** The saved fields of invocations, as columns beside another table's rows. */
export class InvocationTable {
  readonly columns: InvocationColumns;
  private readonly table: Table;
  /** The same arrays in lists, as they were when the table had this capacity. */
  private intColumns: Int32Array[] = [];
  private floatColumns: Float64Array[] = [];
  private listedCapacity = 0;
  private readonly core: Core;

  constructor(core: Core, name: string, rows: RowSet, nodes: NodeRange) {
    this.core = core;
    this.columns = Object.fromEntries([
      ...Object.entries({ cast: ints(), node: nodeIds(nodes), flags: ints() }),
      ...INT_COLUMNS.map((column) => [column, ints()]),
      ...FLOAT_COLUMNS.map((column) => [
        column,
        floats(VECTOR_COLUMNS.includes(column) ? FINITE : undefined),
      ]),
    ]);
    this.table = core.store.table(name, this.columns, rows);
  }

  /** All but the cast and the node. */
  write(row: number, use: EffectInvocation): void {
    this.table.reserve(row + 1);
    this.listColumns();
    const { intColumns, floatColumns } = this;
    const { handle } = this.core.entities.Entity;
    let next = 0;
    this.columns.flags[row] = use.ints[0] & savedFlags;
    for (let i = 0; i < savedInts.length; i++) intColumns[i][row] = use.ints[savedInts[i].index];
    for (const { index } of savedActors) floatColumns[next++][row] = handle[use.ints[index]];
    for (const { index } of savedFloats) floatColumns[next++][row] = use.floats[index];
    for (const { index, isHorizontal } of savedVectors) {
      const vector = use.vectors[index];
      floatColumns[next++][row] = vector.x;
      floatColumns[next++][row] = vector.y;
      if (!isHorizontal) floatColumns[next++][row] = vector.z;
    }
  }

  read(row: number, use: EffectInvocation): void {
    this.listColumns();
    const { intColumns, floatColumns } = this;
    const { bodies } = this.core;
    let next = 0;
    use.ints[0] = this.columns.flags[row] & savedFlags;
    for (let i = 0; i < savedInts.length; i++) use.ints[savedInts[i].index] = intColumns[i][row];
    for (const { index } of savedActors) use.ints[index] = bodies.findIn(floatColumns[next++], row);
    for (const { index } of savedFloats) use.floats[index] = floatColumns[next++][row];
    for (const { index, isHorizontal } of savedVectors) {
      const vector = use.vectors[index];
      vector.x = floatColumns[next++][row];
      vector.y = floatColumns[next++][row];
      if (!isHorizontal) vector.z = floatColumns[next++][row];
    }
  }

  private listColumns(): void {
    if (this.listedCapacity === this.table.capacity) return;
    this.listedCapacity = this.table.capacity;
    this.intColumns = columnsNamed(this.columns, INT_COLUMNS);
    this.floatColumns = columnsNamed(this.columns, FLOAT_COLUMNS);
  }
}

function columnsNamed<T extends Column>(columns: Columns, names: readonly string[]): T[] {
  return names.map((name) => columns[name] as T);
}
