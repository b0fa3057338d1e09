import { type Handle, NONE, RowSet } from '@fusillade/ecs-core';

// How release 0.1.0 laid out handles and entities. These numbers never change.
const ROWS_PER_GENERATION = 1 << 22;
const FIRST_HANDLE = 512 * ROWS_PER_GENERATION;
export const BLOCK_SIZE = 256;

export const rowOf = (handle: Handle): number => handle % ROWS_PER_GENERATION;
export const blockOf = (row: number): number => Math.floor(row / BLOCK_SIZE);
export const couldBeIssued = (handle: Handle): boolean => handle > FIRST_HANDLE;

/** The least handle that can still be issued. While a generation is open, none of its handles has gone stale. */
export const nextHandleOf = ({ current, kind }: { current: number; kind: number }): Handle =>
  (current + +(kind === NONE)) * ROWS_PER_GENERATION;

/** The rows that 0.1.0 gave to one kind of thing. Only commands add and remove these, so they can be followed. */
export class OldRows {
  /** By row: the handle that its occupant has in the replay. */
  private readonly tenants = new Map<number, Handle>();
  private readonly rowsByTenant = new Map<Handle, number>();
  private readonly taken = new RowSet();
  /** By block: how many of its rows are taken. */
  private readonly counts = new Map<number, number>();

  get blocks(): number[] {
    return [...this.counts.keys()];
  }

  tenantOf(row: number): Handle | undefined {
    return this.tenants.get(row);
  }

  /** Where a wall or a liquid went. */
  lowestFree(): number {
    return this.taken.nextFree(1);
  }

  /** Where an actor went, unless the actors' blocks were all full. */
  lowestFreeInBlocks(): number | undefined {
    const free = this.blocks
      .map((block) => [block, this.taken.nextFree(Math.max(1, block * BLOCK_SIZE))])
      .filter(([block, row]) => blockOf(row) === block);
    return free.length > 0 ? Math.min(...free.map(([, row]) => row)) : undefined;
  }

  add(row: number, tenant: Handle): void {
    this.tenants.set(row, tenant);
    this.rowsByTenant.set(tenant, row);
    this.taken.add(row);
    this.counts.set(blockOf(row), (this.counts.get(blockOf(row)) ?? 0) + 1);
  }

  remove(tenant: Handle): void {
    const row = this.rowsByTenant.get(tenant);
    if (row === undefined) return;
    this.tenants.delete(row);
    this.rowsByTenant.delete(tenant);
    this.taken.delete(row);
    const left = (this.counts.get(blockOf(row)) ?? 0) - 1;
    if (left > 0) this.counts.set(blockOf(row), left);
    else this.counts.delete(blockOf(row));
  }
}
