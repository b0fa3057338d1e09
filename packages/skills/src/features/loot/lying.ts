import {
  Bounds,
  type Grid,
  type Points,
  RowList,
  RowSet,
  type Sample,
  StillIndex,
  type StillThings,
} from '@fusillade/ecs-core';

/** The pickups that lie still, in a grid that lasts from tick to tick. */
export class LyingPickups implements StillThings {
  readonly rows = new RowSet();
  private readonly index = new StillIndex(this);
  private readonly candidates = new RowList();
  private readonly bounds = new Bounds();
  private readonly Position: Points;
  private readonly Pickup: { radius: Float64Array };

  constructor(Position: Points, Pickup: { radius: Float64Array }) {
    this.Position = Position;
    this.Pickup = Pickup;
  }

  add(pickup: number): void {
    this.rows.add(pickup);
    this.index.added(pickup);
  }

  remove(pickup: number): void {
    this.rows.delete(pickup);
    this.index.removed();
  }

  clear(): void {
    this.rows.clear();
    this.index.invalidate();
  }

  /** Adds those that may touch some bounds. */
  gather(bounds: Bounds, into: RowSet): void {
    const { candidates } = this;
    candidates.length = 0;
    this.index.current().gather(bounds, candidates);
    for (let i = 0; i < candidates.length; i++)
      if (this.rows.has(candidates.rows[i])) into.add(candidates.rows[i]);
  }

  tune(index: StillIndex, sample: Sample): void {
    const spread = Math.max(sample.of(this.Position.x).spread, sample.of(this.Position.y).spread);
    index.cellSize =
      Math.max(8 * sample.of(this.Pickup.radius).median, (2 * spread) / Math.sqrt(this.rows.size)) || 1;
    index.cellsEach = 2;
  }

  insert(pickup: number, grid: Grid): void {
    const { bounds } = this;
    bounds.x = this.Position.x[pickup];
    bounds.y = this.Position.y[pickup];
    bounds.radius = this.Pickup.radius[pickup];
    grid.insert(pickup, bounds);
  }
}
