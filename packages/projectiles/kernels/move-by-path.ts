import { both, int, setInt, twoRows } from '../../ecs-core/kernels/columns';
import {
  TWIN_ARC_MORTAR,
  TWIN_BALLISTIC,
  TWIN_BOOMERANG,
  TWIN_CIRCLE,
  TWIN_SINE,
} from '../src/stages/path-twins';
import { steerBoomerangs } from './boomerang';
import { resolveAngles } from './exact';
import { add, all, div, mul, sub } from './lanes';
import {
  advance,
  locateArcMortar,
  locateBallistic,
  locateCircle,
  locateSine,
  locateStraight,
  set,
  sumDecay,
} from './paths';
import { pick } from './pick';
import {
  ArcMortar,
  Circle,
  Flight,
  Mask,
  Pose,
  Position,
  PreviousPosition,
  Projectile,
  Scalar,
  Sine,
  Swept,
} from './tables';

/**
 * The twin of `PathMover.moveBatch`, for the chunk's words from `from` up to `to`. Each word goes through a few
 * short loops, since the processor overlaps many turns of those.
 */
export function moveByPath(twin: i32, first: i32, from: i32, to: i32): i32 {
  let count = 0;
  for (let word = from; word < to; word++) {
    const unmoved = int(Mask.unmoved, word);
    const base = first + 32 * word;
    const rows = 32 - clz(unmoved);
    if (twin === TWIN_BOOMERANG) steerBoomerangs(base, unmoved);
    if (twin === TWIN_SINE || twin === TWIN_CIRCLE || twin === TWIN_ARC_MORTAR)
      for (let row = 0; row < rows; row += 4) resolveTurns(twin, base + row, row);
    if (twin === TWIN_BALLISTIC) for (let row = 0; row < rows; row += 4) sumDecay(base + row, row);
    let moved = 0;
    for (let row = 0; row < rows; row += 2)
      moved |= i64x2.bitmask(locate(twin, base + row, row, lanesOf(unmoved >>> row))) << row;
    let ending = 0;
    let sloping = 0;
    for (let row = 0; row < rows; row += 2) {
      const shot = base + row;
      place(shot, row, lanesOf(moved >>> row));
      ending |= i64x2.bitmask(f64x2.le(twoRows(Flight.until, shot), both(Scalar.deadline))) << row;
      sloping |= i64x2.bitmask(f64x2.ne(twoRows(Flight.headingZ, shot), all(0))) << row;
    }
    setInt(Mask.unmoved, word, unmoved & ~moved);
    setInt(Mask.moved, word, moved);
    setInt(Mask.sloping, word, sloping & moved);
    count = pick(base, ending & moved, count);
  }
  return count;
}

function ageOf(shot: i32): v128 {
  return sub(both(Scalar.tickEnd), twoRows(Flight.since, shot));
}

/** For four shots. The steps of a series wait on each other, so two are summed side by side. */
function resolveTurns(twin: i32, shot: i32, row: i32): void {
  const low = inline.always(turnsOf(twin, shot));
  const high = inline.always(turnsOf(twin, shot + 2));
  inline.always(resolveAngles(low, row));
  inline.always(resolveAngles(high, row + 2));
}

function turnsOf(twin: i32, shot: i32): v128 {
  if (twin === TWIN_ARC_MORTAR) return mul(div(ageOf(shot), twoRows(ArcMortar.arcTime, shot)), all(0.5));
  return mul(twoRows(twin === TWIN_SINE ? Sine.frequency : Circle.turnsPerSecond, shot), ageOf(shot));
}

/** Returns the lanes that it has located. */
function locate(twin: i32, shot: i32, row: i32, lanes: v128): v128 {
  const age = ageOf(shot);
  if (twin === TWIN_CIRCLE) return locateCircle(shot, row, lanes, age);
  if (twin === TWIN_BALLISTIC) return locateBallistic(shot, row, lanes, age);
  if (twin === TWIN_SINE) locateSine(shot, row, age);
  else if (twin === TWIN_ARC_MORTAR) locateArcMortar(shot, row, lanes, age);
  else locateStraight(shot, row, age);
  return lanes;
}

/** Puts two shots where their poses say, and measures how far each strays from its chord. */
function place(shot: i32, row: i32, moving: v128): void {
  const forward = twoRows(Pose.forward, row);
  const side = twoRows(Pose.side, row);
  const headingX = twoRows(Flight.headingX, shot);
  const headingY = twoRows(Flight.headingY, shot);
  const x = sub(add(twoRows(Flight.originX, shot), mul(headingX, forward)), mul(headingY, side));
  const y = add(add(twoRows(Flight.originY, shot), mul(headingY, forward)), mul(headingX, side));
  advance(Position.x, PreviousPosition.x, shot, moving, x);
  advance(Position.y, PreviousPosition.y, shot, moving, y);
  advance(Position.z, PreviousPosition.z, shot, moving, twoRows(Pose.z, row));
  const tickSeconds = both(Scalar.tickSeconds);
  const sag = mul(twoRows(Flight.bend, shot), mul(mul(tickSeconds, tickSeconds), all(0.125)));
  set(Swept.radius, shot, moving, add(twoRows(Projectile.radius, shot), sag));
}

/** Fills each lane with one of the two lowest bits. */
function lanesOf(bits: i32): v128 {
  const each = i32x4(1, 1, 2, 2);
  return i32x4.eq(v128.and(i32x4.splat(bits), each), each);
}
