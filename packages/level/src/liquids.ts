import {
  Bounds,
  type Core,
  floats,
  type Grid,
  Handles,
  NOT_NEGATIVE,
  RowList,
  type RowSet,
  type Sample,
  SegmentCast,
  StillIndex,
  type StillThings,
} from '@fusillade/ecs-core';
import { LIQUID, type Solid, type Sweep } from './sweep.ts';

export interface LiquidShape {
  x: number;
  y: number;
  halfWidth: number;
  halfDepth: number;
  bottom: number;
  surface: number;
}

/** Times the size of a volume's coordinates. A shot exits this far outside the surface, so it cannot re-enter at once. */
const SKIN = 1e-11;

/** Boxes of liquid. Those that touch or overlap are one body. A sweep meets them where its centre goes in or out. */
export class Liquids implements StillThings {
  /** The surface as a solid: for a sweep that starts outside, and for one that starts inside. */
  readonly entry: Solid = { size: Infinity, meets: (sweep) => this.findEntry(sweep) };
  readonly exit: Solid = { size: Infinity, meets: (sweep) => this.findExit(sweep) };
  readonly table;
  readonly rows: RowSet;
  readonly handles: Handles;
  readonly index = new StillIndex(this);
  private readonly cast = new SegmentCast();
  private readonly bounds = new Bounds();
  private readonly candidates = new RowList();
  private growth = 0;

  constructor(core: Core) {
    this.table = core.store.table('Liquid', {
      handle: floats(),
      x: floats(),
      y: floats(),
      halfWidth: floats(NOT_NEGATIVE),
      halfDepth: floats(NOT_NEGATIVE),
      bottom: floats(),
      surface: floats(),
    });
    core.store.addRules('Liquid', { hasHandles: true });
    this.rows = this.table.rows;
    core.store.afterRestore(() => this.index.invalidate(), 'Liquid');
    this.handles = new Handles(core.generations, this.table);
  }

  add(shape: LiquidShape): number {
    const liquid = this.table.add();
    this.handles.issue(liquid);
    for (const key of Object.keys(shape) as (keyof LiquidShape)[])
      this.table.columns[key][liquid] = shape[key];
    this.index.added(liquid);
    return liquid;
  }

  /** Returns the ground that it covered, in shared bounds. */
  remove(liquid: number): Bounds {
    this.handles.retire(liquid);
    this.index.removed();
    return this.enclose(liquid);
  }

  tune(index: StillIndex, sample: Sample): void {
    const { halfWidth, halfDepth } = this.table.columns;
    const half = Math.max(sample.of(halfWidth).median, sample.of(halfDepth).median);
    index.cellSize = Math.max(index.margin, half / 2) || 1;
    index.cellsEach = 36;
  }

  insert(liquid: number, grid: Grid): void {
    grid.insert(liquid, this.enclose(liquid));
  }

  private gatherCandidates(sweep: Sweep): void {
    this.candidates.length = 0;
    this.index.current().gather(sweep.enclose(this.bounds), this.candidates);
    sweep.surface = LIQUID;
    sweep.normal.clear();
  }

  private findEntry(sweep: Sweep): boolean {
    const { candidates, cast } = this;
    this.gatherCandidates(sweep);
    sweep.fraction = Infinity;
    for (let i = 0; i < candidates.length; i++) {
      this.growth = sweep.padding;
      if (this.crosses(sweep, candidates.rows[i]))
        sweep.fraction = Math.min(sweep.fraction, Math.max(0, cast.enter));
    }
    return sweep.fraction <= 1;
  }

  /** Follows the sweep through touching volumes, to where it leaves the last. */
  private findExit(sweep: Sweep): boolean {
    const { candidates, cast } = this;
    const { start, end } = sweep;
    this.gatherCandidates(sweep);
    let surface = -Infinity;
    sweep.fraction = 0;
    for (let hasMoved = true; hasMoved && sweep.fraction < 1; ) {
      hasMoved = false;
      for (let i = 0; i < candidates.length; i++) {
        const liquid = candidates.rows[i];
        this.growth = this.enclose(liquid).radius - sweep.padding;
        if (!this.crosses(sweep, liquid) || cast.enter > sweep.fraction || cast.exit < sweep.fraction)
          continue;
        hasMoved ||= cast.exit > sweep.fraction;
        if (cast.exit > sweep.fraction) surface = -Infinity;
        surface = Math.max(surface, this.table.columns.surface[liquid]);
        sweep.fraction = cast.exit;
      }
    }
    if (sweep.fraction >= 1) return false;
    // Whether it leaves through the top rather than a side.
    if (surface > -Infinity && start.z + (end.z - start.z) * sweep.fraction >= surface) sweep.normal.z = 1;
    return true;
  }

  /** Casts the sweep through a volume that is grown by `growth`. */
  private crosses({ start, end }: Sweep, liquid: number): boolean {
    const { cast, growth } = this;
    const { x, y, halfWidth, halfDepth, bottom, surface } = this.table.columns;
    cast.start.x = start.x - x[liquid];
    cast.start.y = start.y - y[liquid];
    cast.start.z = start.z;
    cast.travel.span(start, end);
    cast.halfWidth = halfWidth[liquid] + growth;
    cast.halfDepth = halfDepth[liquid] + growth;
    cast.bottom = bottom[liquid] - growth;
    cast.top = surface[liquid] + growth;
    const hasVolume = cast.halfWidth > 0 && cast.halfDepth > 0 && cast.bottom <= cast.top;
    return this.rows.has(liquid) && hasVolume && cast.solve();
  }

  /** The ground that it covers, in shared bounds. Their `radius` is the skin. */
  enclose(liquid: number): Bounds {
    const { bounds } = this;
    const { x, y, halfWidth, halfDepth, surface } = this.table.columns;
    bounds.x = x[liquid];
    bounds.y = y[liquid];
    bounds.halfWidth = halfWidth[liquid];
    bounds.halfDepth = halfDepth[liquid];
    bounds.radius =
      SKIN *
      (Math.abs(bounds.x) +
        Math.abs(bounds.y) +
        Math.abs(surface[liquid]) +
        bounds.halfWidth +
        bounds.halfDepth);
    return bounds;
  }
}
