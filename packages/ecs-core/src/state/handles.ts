import { FusilladeError } from '../errors.ts';
import { MAX_ROWS, NONE } from '../limits.ts';
import type { Rows } from './row-set.ts';
import type { Store } from './store.ts';
import type { Table } from './table.ts';

/** Names an actor, projectile, wall or zone. Once that is gone, the number names nothing, for good. */
export type Handle = number;

/** The mark exists only for the compiler. It is optional, so a plain number passes as any kind, but no kind as another. */
type HandleOf<Kind> = Handle & { readonly handleKind?: Kind };

export type ActorHandle = HandleOf<'actor'>;
export type ProjectileHandle = HandleOf<'projectile'>;
export type WallHandle = HandleOf<'wall'>;
export type LiquidHandle = HandleOf<'liquid'>;

/** Handles are too large for small integers from the start, so that compiled code is not thrown away mid-fight when they become so. */
const FIRST_GENERATION = 512;
const LAST_GENERATION = 0x7fffffff;

/** The one counter behind every handle. It moves on only when a handle could otherwise repeat. */
export class Generations {
  readonly state: { current: number; kind: number };
  kinds = 0;

  constructor(store: Store) {
    this.state = store.counters('Generations', { current: FIRST_GENERATION, kind: NONE });
  }
}

/** Issues and checks the handles of one table's rows. */
export class Handles {
  private readonly state: Generations['state'];
  private readonly table: Table<{ handle: Float64Array }>;
  private readonly kind: number;

  constructor(generations: Generations, table: Table<{ handle: Float64Array }>) {
    this.state = generations.state;
    this.table = table;
    this.kind = ++generations.kinds;
  }

  /** Fills a new row's `handle`. A generation serves one table, so a wall's handle is never an actor's. */
  issue(row: number): void {
    if (row >= MAX_ROWS) this.refuse(row);
    this.table.columns.handle[row] = this.generation() * MAX_ROWS + row;
  }

  /** The same for many. */
  issueAll({ rows, length }: Rows): void {
    const { handle } = this.table.columns;
    const base = this.generation() * MAX_ROWS;
    for (let i = 0; i < length; i++) {
      if (rows[i] >= MAX_ROWS) this.refuse(rows[i]);
      handle[rows[i]] = base + rows[i];
    }
  }

  /** Removes a row, and closes its generation so that whatever takes the row next gets another handle. */
  retire(row: number): void {
    const { handle } = this.table.columns;
    const { state } = this;
    if (state.kind !== NONE && handle[row] === state.current * MAX_ROWS + row) state.kind = NONE;
    handle[row] = NONE;
    this.table.remove(row);
  }

  /** The row that a handle names, or NONE. */
  find(handle: Handle): number {
    const row = handle & (MAX_ROWS - 1);
    return this.table.rows.has(row) && this.table.columns.handle[row] === handle ? row : NONE;
  }

  private generation(): number {
    const { state } = this;
    if (state.kind !== this.kind) state.current = (state.current % LAST_GENERATION) + 1;
    state.kind = this.kind;
    return state.current;
  }

  private refuse(row: number): never {
    this.table.remove(row);
    const expected = `fewer than ${MAX_ROWS}`;
    throw new FusilladeError('limit_exceeded', `Too many things of one kind: ${expected} fit.`, {
      given: row,
      expected,
    });
  }
}
