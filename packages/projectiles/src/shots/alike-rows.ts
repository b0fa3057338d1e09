import type { RowSet } from '@fusillade/ecs-core';

/**
 * The rows of one pool that a steady shot was launched into, and that nothing has changed but its flight.
 * They agree in every column that a volley shares: level, flags, team, owner, radius, height, and no curve.
 * In a large fight each of those is a cache miss, so a new shot in such a row need not write them, and a contact need not read them.
 */
export class AlikeRows {
  readonly rows: RowSet;
  private first = -1;

  constructor(rows: RowSet) {
    this.rows = rows;
  }

  /** One of the rows, or −1. It stays the same for as long as it can, and so stays in the cache. */
  get example(): number {
    if (this.first < 0 || !this.rows.has(this.first)) this.first = this.rows.next(0);
    return this.first;
  }

  /** A row from which to read the columns that a shot's volley shares. */
  standIn(shot: number): number {
    return this.rows.has(shot) ? this.example : shot;
  }
}
