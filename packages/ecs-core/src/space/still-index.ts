import type { RowSet } from '../state/row-set.ts';
import { Grid } from './grid.ts';
import { Sample } from './sample.ts';

/** Things that do not move. */
export interface StillThings {
  readonly rows: RowSet;
  /** Chooses the index's `cellSize` and `cellsEach` from a sample of the rows. */
  tune(index: StillIndex, sample: Sample): void;
  insert(row: number, grid: Grid): void;
}

/**
 * A grid that lasts from tick to tick. It takes in additions one by one, leaves removed rows in,
 * and is built again, when next needed, after as many changes as it has rows.
 */
export class StillIndex {
  /** The reach of the discs that will probe it. */
  margin = 0;
  cellSize = 1;
  /** About how many cells a row fills. */
  cellsEach = 1;
  /** Below 0, the grid is stale. */
  private changesLeft = -1;
  private readonly grid = new Grid();
  private readonly sample = new Sample();
  private readonly things: StillThings;

  constructor(things: StillThings) {
    this.things = things;
  }

  added(row: number): void {
    if (--this.changesLeft >= 0) this.things.insert(row, this.grid);
    else this.invalidate();
  }

  /** It counts as two changes, so that the grid never lists more removed rows than present ones. */
  removed(): void {
    if (this.changesLeft >= 0) this.changesLeft -= 2;
  }

  invalidate(): void {
    this.changesLeft = -1;
  }

  setMargin(margin: number): void {
    if (margin <= this.margin && margin >= this.margin / 4) return;
    this.margin = margin * 1.1;
    this.invalidate();
  }

  current(): Grid {
    if (this.changesLeft < 0) this.rebuild();
    return this.grid;
  }

  private rebuild(): void {
    const { grid, things } = this;
    const { rows } = things;
    if (rows.size > 0) things.tune(this, this.sample.pick(rows));
    grid.tune(this.cellSize, this.margin);
    grid.reset(Math.min(1 << 20, Math.ceil(rows.size * this.cellsEach)));
    for (let row = rows.next(0); row >= 0; row = rows.next(row + 1)) things.insert(row, grid);
    this.changesLeft = rows.size;
  }
}
