import { BLOCK_SIZE, type Entities, type Pool, type RowSet } from '@fusillade/ecs-core';

/**
 * The rows of one pool that a steady shot was launched into, and that nothing has changed but its flight.
 * They agree in every column that a volley shares: level, flags, team, owner, radius, height, and no curve. Each flies one leg.
 * In a large fight each of those is a cache miss, so a new shot in such a row need not write them, and a contact need not read them.
 */
export class AlikeRows {
  /** All pools keep theirs in this one set, which then stays in the cache. */
  readonly rows: RowSet;
  /** None of them is faster. */
  topSpeed = 0;
  private first = -1;
  private readonly entities: Entities;
  private readonly pool: Pool;

  constructor(entities: Entities, pool: Pool) {
    this.rows = entities.known;
    this.entities = entities;
    this.pool = pool;
  }

  /** One of the rows, or −1. It stays the same for as long as it can, and so stays in the cache. */
  get example(): number {
    const { first } = this;
    if (first >= 0 && !(this.rows.has(first) && this.entities.poolOf(first) === this.pool))
      this.first = this.find();
    return this.first;
  }

  /** A row from which to read the columns that a shot's volley shares. */
  standIn(shot: number): number {
    return this.rows.has(shot) ? this.example : shot;
  }

  add(shot: number): void {
    this.rows.add(shot);
    if (this.first < 0) this.first = shot;
  }

  clear(): void {
    const { rows } = this;
    const { blocks } = this.pool;
    for (let block = blocks.next(0); block >= 0; block = blocks.next(block + 1))
      rows.deleteRange(block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE);
  }

  private find(): number {
    const { rows } = this;
    const { blocks } = this.pool;
    for (let block = blocks.next(0); block >= 0; block = blocks.next(block + 1)) {
      for (let base = block * BLOCK_SIZE; base < (block + 1) * BLOCK_SIZE; base += 32)
        if (rows.word(base) !== 0) return rows.next(base);
    }
    return -1;
  }
}
