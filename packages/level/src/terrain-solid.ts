import { clamp, NONE, Vector } from '@fusillade/ecs-core';
import { Peaks } from './peaks.ts';
import { GROUND, type Sweep } from './sweep.ts';
import type { Terrain } from './terrain.ts';

/** The ground as something to run into. It stops a shot's centre, so a shot lands on its aim point whatever its size. */
export class TerrainSolid {
  readonly peaks: Peaks;
  private readonly point = new Vector();
  // The stretch of the sweep that lies over one cell, as fractions, and its clearance at the start, middle and end.
  private from = 0;
  private to = 0;
  private readonly clearances = new Float64Array(3);
  private at = 0;
  private slack = 0;
  private readonly terrain: Terrain;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.peaks = new Peaks(terrain);
  }

  /** Lowers `sweep.fraction` to where it first goes into the ground. It walks the cells that it crosses. */
  shorten(sweep: Sweep): void {
    const { x, y, columns, rows, spacing } = this.terrain.layout;
    const { start, end } = sweep;
    this.slack = sweep.measure().slack * (1 + this.terrain.layout.steepest);
    if (this.isClear(sweep)) return;
    const u = (start.x - x) / spacing;
    const v = (start.y - y) / spacing;
    const across = columns > 1 ? (end.x - start.x) / spacing : 0;
    const down = rows > 1 ? (end.y - start.y) / spacing : 0;
    const stepX = across < 0 ? -1 : 1;
    const stepY = down < 0 ? -1 : 1;
    // The next grid line that it crosses, along x and along y.
    let lineX = across < 0 ? Math.min(columns - 1, Math.ceil(u) - 1) : Math.max(0, Math.floor(u) + 1);
    let lineY = down < 0 ? Math.min(rows - 1, Math.ceil(v) - 1) : Math.max(0, Math.floor(v) + 1);
    for (this.from = 0; this.from < 1 && this.from < sweep.fraction; this.from = this.to) {
      const atX = across !== 0 && lineX >= 0 && lineX < columns ? (lineX - u) / across : Infinity;
      const atY = down !== 0 && lineY >= 0 && lineY < rows ? (lineY - v) / down : Infinity;
      this.to = Math.min(1, atX, atY);
      if (atX === this.to) lineX += stepX;
      if (atY === this.to) lineY += stepY;
      if (this.crossCell(sweep)) return;
    }
  }

  private isClear(sweep: Sweep): boolean {
    const { point } = this;
    const { start, end } = sweep;
    const peaks = this.peaks.current();
    point.x = (start.x + end.x) / 2;
    point.y = (start.y + end.y) / 2;
    const reach = Math.max(Math.abs(end.x - start.x), Math.abs(end.y - start.y)) / 2 + sweep.padding;
    const peak = reach < peaks.reach ? peaks.heights[peaks.indexOf(point)] : peaks.summit;
    if (sweep.isHorizontal) return start.z >= peak;
    return Math.min(start.z, end.z) - sweep.padding > peak + this.slack;
  }

  /** Over one cell the clearance is a quadratic. True if the sweep ends there. */
  private crossCell(sweep: Sweep): boolean {
    const { clearances, slack, from, to } = this;
    for (let i = 0; i < 3; i++) {
      this.at = from + ((to - from) * i) / 2;
      clearances[i] = this.measure(sweep).point.z - this.terrain.height;
    }
    const first = clearances[0];
    const last = clearances[2];
    const curve = 2 * (first + last) - 4 * clearances[1];
    const slope = last - first - curve;
    const dips = curve > 0 && slope < 0 && -slope < 2 * curve;
    const least = dips ? first - (slope * slope) / (4 * curve) : Math.min(first, last);
    if (sweep.padding > 0) {
      if (least > slack + sweep.padding * (1 + 2 * this.terrain.layout.steepest)) return false;
      sweep.fraction = 0;
      return true;
    }
    // Sliding along the ground or leaving it is no contact. Sinking into it or landing on it is.
    const sinks = (dips ? least : last) < Math.min(-slack, first - slack / 4);
    const comesDown = last <= slack && first - last > 4 * slack && sweep.start.z - sweep.end.z > 4 * slack;
    if (!sinks && !comesDown) return false;
    const height = Math.max(0, first);
    const root = Math.sqrt(Math.max(0, slope * slope - 4 * curve * height));
    const share = slope > 0 ? (slope + root) / (-2 * curve) : height > 0 ? (2 * height) / (root - slope) : 0;
    const fraction = from + (to - from) * (share < 1 ? Math.max(0, share) : 1);
    if (fraction >= sweep.fraction) return true;
    sweep.fraction = fraction;
    this.report(sweep);
    return true;
  }

  private report(sweep: Sweep): void {
    // Measured just inside the cell, since on a crease the slope has two values.
    const inset = 1e-6 * (this.to - this.from);
    this.at = clamp(sweep.fraction, this.from + inset, this.to - inset);
    this.measure(sweep).terrain.writeNormal(sweep.normal);
    sweep.surface = GROUND;
    sweep.wall = NONE;
  }

  /** Finds `point`, which is `at` along the sweep, and the ground under it. */
  private measure({ start, end }: Sweep): this {
    const { point, at } = this;
    point.x = start.x + (end.x - start.x) * at;
    point.y = start.y + (end.y - start.y) * at;
    point.z = start.z + (end.z - start.z) * at;
    this.terrain.measure(point);
    return this;
  }
}
