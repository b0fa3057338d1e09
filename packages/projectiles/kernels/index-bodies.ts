import { both, float, int, setInt, twoColumns } from '../../ecs-core/kernels/columns';
import {
  CELL_SHIFT,
  DISC_SLACK,
  FURTHEST_PIXEL,
  GRAIN_SLACK,
  GRAINS_PER_PIXEL,
  ROUNDER,
  WIDEST_BODY,
} from '../../ecs-core/src/space/cell-layout';
import { Body, BodyMap, Cell, Disc, Link, Motion, Position, Scalar } from './tables';

/** Here the two lanes are x and y. */
export function countBodies(count: i32, shift: i32, isStamped: bool): i32 {
  const margin = float(Scalar.margin, 0);
  const perLength = both(Scalar.perLength);
  const halfTick = f64x2.mul(both(Scalar.tickSeconds), f64x2.splat(0.5));
  const rounder = f64x2.splat(ROUNDER);
  const mask = (1 << shift) - 1;
  const widest = f64x2.splat(min(WIDEST_BODY, mask >> 1) as f64);
  const perGrain = f64x2.mul(perLength, f64x2.splat(GRAINS_PER_PIXEL));
  let outsized = 0;
  for (let disc = 0; disc < count; disc++) {
    const actor = int(Disc.actor, disc);
    setInt(Disc.width, disc, 0);
    if (int(Body.alive, actor) === 0) continue;
    const half = f64x2.mul(twoColumns(Motion.x, Motion.y, actor), halfTick);
    const centre = f64x2.add(twoColumns(Position.x, Position.y, actor), half);
    const extent = f64x2.add(twoColumns(Body.halfWidth, Body.halfDepth, actor), f64x2.abs(half));
    const halfWidth = f64x2.extract_lane(extent, 0);
    const halfDepth = f64x2.extract_lane(extent, 1);
    const x = f64x2.extract_lane(centre, 0);
    const y = f64x2.extract_lane(centre, 1);
    const size = abs(x) + abs(y) + halfWidth + halfDepth + float(Body.radius, actor) + margin;
    const radius = float(Body.radius, actor) + DISC_SLACK * size;
    const reach = f64x2.add(f64x2.add(extent, f64x2.splat(radius)), f64x2.splat(margin));
    const first = f64x2.add(f64x2.mul(f64x2.sub(centre, reach), perLength), rounder);
    const last = f64x2.add(f64x2.mul(f64x2.add(centre, reach), perLength), rounder);
    const isNarrow = i64x2.all_true(f64x2.lt(f64x2.sub(last, first), widest));
    if (!(isNarrow && size * f64x2.extract_lane(perLength, 0) < FURTHEST_PIXEL)) {
      outsized++;
      continue;
    }
    const span = i32x4.sub(last, first);
    const left = i32x4.extract_lane(first, 0) & mask;
    const top = i32x4.extract_lane(first, 2) & mask;
    const width = i32x4.extract_lane(span, 0) + 1;
    const depth = i32x4.extract_lane(span, 2) + 1;
    const grain = f64x2.add(f64x2.mul(centre, perGrain), rounder);
    const outer = radius + sqrt(halfWidth * halfWidth + halfDepth * halfDepth);
    setInt(Disc.x, disc, i32x4.extract_lane(grain, 0));
    setInt(Disc.y, disc, i32x4.extract_lane(grain, 2));
    setInt(Disc.radius, disc, (outer * f64x2.extract_lane(perGrain, 0) + GRAIN_SLACK) as i32);
    setInt(Disc.left, disc, left);
    setInt(Disc.top, disc, top);
    setInt(Disc.width, disc, width);
    setInt(Disc.depth, disc, depth);
    if (isStamped) stamp(left, top, width, depth, shift);
    for (let row = top >> CELL_SHIFT; row <= (top + depth - 1) >> CELL_SHIFT; row++) {
      for (let column = left >> CELL_SHIFT; column <= (left + width - 1) >> CELL_SHIFT; column++) {
        const cell = cellAt(column, row, shift);
        setInt(Cell.start, cell, int(Cell.start, cell) + 1);
      }
    }
  }
  for (let cell = 0, sum = 0; cell <= 1 << (2 * (shift - CELL_SHIFT)); cell++) {
    sum += int(Cell.start, cell);
    setInt(Cell.start, cell, sum);
  }
  return outsized;
}

export function packBodies(count: i32, shift: i32): void {
  for (let disc = count - 1; disc >= 0; disc--) {
    const width = int(Disc.width, disc);
    if (width === 0) continue;
    const left = int(Disc.left, disc);
    const top = int(Disc.top, disc);
    const lastRow = (top + int(Disc.depth, disc) - 1) >> CELL_SHIFT;
    for (let row = top >> CELL_SHIFT; row <= lastRow; row++) {
      for (let column = left >> CELL_SHIFT; column <= (left + width - 1) >> CELL_SHIFT; column++) {
        const cell = cellAt(column, row, shift);
        const link = int(Cell.start, cell) - 1;
        setInt(Cell.start, cell, link);
        setInt(Link.actor, link, int(Disc.actor, disc));
        setInt(Link.x, link, int(Disc.x, disc));
        setInt(Link.y, link, int(Disc.y, disc));
        setInt(Link.radius, link, int(Disc.radius, disc));
      }
    }
  }
}

function cellAt(column: i32, row: i32, shift: i32): i32 {
  const sideShift = shift - CELL_SHIFT;
  const mask = (1 << sideShift) - 1;
  return (column & mask) | ((row & mask) << sideShift);
}

/** The twin of `Occupancy.fill`. */
function stamp(left: i32, top: i32, width: i32, depth: i32, shift: i32): void {
  const mask = (1 << shift) - 1;
  for (let column = left, rest = width; rest > 0; ) {
    const length = min(rest, 32 - (column & 31));
    const run = (-1 >>> (32 - length)) << column;
    for (let row = top; row < top + depth; row++) {
      const word = ((column & mask) | ((row & mask) << shift)) >> 5;
      setInt(BodyMap.bits, word, int(BodyMap.bits, word) | run);
    }
    column += length;
    rest -= length;
  }
}
