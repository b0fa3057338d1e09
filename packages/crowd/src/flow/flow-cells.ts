import { ints, NONE, type Pages, type Store } from '@fusillade/ecs-core';
import { MOST_NODES } from './lattice.ts';
import { CHUNK_NODES, CHUNK_SHIFT, CHUNK_SIDE, offsetInChunk } from './nodes.ts';

/** All the fields together hold no more cells than this: about 110 MB. */
const MOST_FLOW_CELLS = 2 * MOST_NODES;
/** A page takes 768 KB. */
const PAGE_SHIFT = 16;
const PAGE_CELLS = 1 << PAGE_SHIFT;
/** Chunks are numbered from 1, and the last may pass the limit. */
export const CELL = { min: 0, max: MOST_FLOW_CELLS + 2 * CHUNK_NODES };
const MOST_PAGES = (CELL.max >> PAGE_SHIFT) + 1;

/** A cell's mark is its wave's number, then four bits for the direction that leads on. */
export const WAVE_SHIFT = 4;
export const DIRECTION_MASK = (1 << WAVE_SHIFT) - 1;
/** In place of a direction: the way ends here. */
export const GOAL = 8;

const PLACE = { min: 0, max: MOST_NODES };
const keyOf = (column: number, row: number) => (row >> CHUNK_SHIFT) * MOST_NODES + (column >> CHUNK_SHIFT);

const cellColumns = () => ({
  /** 0 if no wave has reached it. */
  mark: ints(),
  /** Of the way from here to the goal. */
  cost: ints(),
  /** The next in its wave's queue, itself if it is the last, or NONE if it is not waiting. */
  next: ints(CELL),
});

type CellColumns = ReturnType<typeof cellColumns>;

/** A cell's row in its page. No table uses row 0. */
export const rowInPage = (cell: number): number => (cell & (PAGE_CELLS - 1)) + 1;

/** What each flow field knows of the nodes that it has reached. Chunk c has the cells from c × CHUNK_NODES. */
export class FlowCells {
  private readonly chunks;
  private readonly pages: Pages<CellColumns>;
  /** By field, its chunks by their place. */
  private readonly directories: Map<number, number>[] = [];

  constructor(store: Store) {
    this.chunks = store.table('FlowChunk', {
      field: ints({ min: 0, max: MOST_FLOW_CELLS }),
      column: ints(PLACE),
      row: ints(PLACE),
    });
    this.pages = store.pages('FlowCell', MOST_PAGES, cellColumns);
    store.addRules('FlowChunk', {
      links: { field: 'FlowField' },
      eachRow: { fault: 'has too high a number', holds: (_, chunk) => (chunk + 1) * CHUNK_NODES <= CELL.max },
    });
    store.afterRestore(() => this.index());
  }

  /** The columns that hold a cell, at `rowInPage(cell)`. */
  pageOf(cell: number): CellColumns {
    return this.pages.open(cell >> PAGE_SHIFT).columns;
  }

  markOf(cell: number): number {
    return cell === NONE ? 0 : this.pageOf(cell).mark[rowInPage(cell)];
  }

  costOf(cell: number): number {
    return this.pageOf(cell).cost[rowInPage(cell)];
  }

  /** A node's cell, or NONE if the field has not come near it. */
  find(field: number, column: number, row: number): number {
    const chunk = this.directories[field]?.get(keyOf(column, row));
    return chunk === undefined ? NONE : chunk * CHUNK_NODES + offsetInChunk(column, row);
  }

  /** Makes the cell if need be. NONE if there is no room left. */
  open(field: number, column: number, row: number): number {
    const cell = this.find(field, column, row);
    if (cell !== NONE || this.chunks.rows.size * CHUNK_NODES >= MOST_FLOW_CELLS) return cell;
    const chunk = this.chunks.add();
    const { columns } = this.chunks;
    columns.field[chunk] = field;
    columns.column[chunk] = column & -CHUNK_SIDE;
    columns.row[chunk] = row & -CHUNK_SIDE;
    this.list(chunk);
    const first = chunk * CHUNK_NODES;
    const page = this.pages.open(first >> PAGE_SHIFT);
    // The first page grows bit by bit, since it is all that a small level needs.
    if (first >= PAGE_CELLS) page.reserve(PAGE_CELLS + 1);
    for (let i = 0; i < CHUNK_NODES; i++) page.put(rowInPage(first) + i);
    return first + offsetInChunk(column, row);
  }

  columnOf(cell: number): number {
    return this.chunks.columns.column[cell >> (2 * CHUNK_SHIFT)] + (cell & (CHUNK_SIDE - 1));
  }

  rowOf(cell: number): number {
    return this.chunks.columns.row[cell >> (2 * CHUNK_SHIFT)] + ((cell >> CHUNK_SHIFT) & (CHUNK_SIDE - 1));
  }

  /** Frees a field's chunks, but for those that a given wave has reached. */
  release(field: number, keptWave = -1): void {
    const directory = this.directories[field];
    for (const [key, chunk] of directory ?? []) {
      const page = this.pages.open((chunk * CHUNK_NODES) >> PAGE_SHIFT);
      const first = rowInPage(chunk * CHUNK_NODES);
      const { mark } = page.columns;
      let row = first;
      while (row < first + CHUNK_NODES && mark[row] >> WAVE_SHIFT !== keptWave) row++;
      if (row < first + CHUNK_NODES) continue;
      this.chunks.remove(chunk);
      page.rows.deleteRange(first, first + CHUNK_NODES);
      directory.delete(key);
    }
  }

  private list(chunk: number): void {
    const { field, column, row } = this.chunks.columns;
    this.directories[field[chunk]] ??= new Map();
    this.directories[field[chunk]].set(keyOf(column[chunk], row[chunk]), chunk);
  }

  private index(): void {
    this.directories.length = 0;
    for (const chunk of this.chunks.rows) this.list(chunk);
  }
}
