// The twins of the built-in paths' `move`. Each takes a shot and the next, and writes their `Pose` at `row`.

import { both, int, setTwoRows, twoRows } from '../../ecs-core/kernels/columns';
import { SUBMERGED } from '../src/shots/flags';
import { exp } from './exact';
import { add, all, choose, div, less, mul, plus, sub } from './lanes';
import { Arc, ArcMortar, Ballistic, Circle, Flight, Pose, Projectile, Scalar, Sine } from './tables';

export function locateStraight(shot: i32, row: i32, age: v128): void {
  const gain = mul(mul(all(0.5), twoRows(Flight.acceleration, shot)), age);
  const forward = mul(add(twoRows(Flight.speed, shot), gain), age);
  setPose(row, forward, all(0), add(climb(shot, forward), all(0)));
}

export function locateSine(shot: i32, row: i32, age: v128): void {
  const forward = mul(twoRows(Flight.speed, shot), age);
  setPose(row, forward, mul(twoRows(Sine.amplitude, shot), twoRows(Pose.sin, row)), climb(shot, forward));
}

/** It leaves out an orb that follows its owner, and returns the lanes that it has located. */
export function locateCircle(shot: i32, row: i32, lanes: v128, age: v128): v128 {
  const moving = v128.and(lanes, f64x2.ne(twoRows(Circle.follows, shot), all(1)));
  const orbitRadius = twoRows(Circle.orbitRadius, shot);
  const expansion = twoRows(Circle.expansion, shot);
  const turnsPerSecond = twoRows(Circle.turnsPerSecond, shot);
  const widening = v128.and(moving, f64x2.ne(expansion, all(0)));
  if (v128.any_true(widening)) {
    const widest = add(orbitRadius, mul(f64x2.abs(expansion), age));
    const rate = f64x2.abs(mul(all(2 * Math.PI), turnsPerSecond));
    set(Flight.bend, shot, widening, mul(add(mul(widest, rate), mul(all(2), f64x2.abs(expansion))), rate));
  }
  const radius = add(orbitRadius, mul(expansion, age));
  const forward = mul(radius, twoRows(Pose.cos, row));
  setPose(row, forward, mul(radius, twoRows(Pose.sin, row)), climb(shot, forward));
  return moving;
}

export function locateArcMortar(shot: i32, row: i32, moving: v128, age: v128): void {
  const z = add(twoRows(Flight.originZ, shot), mul(twoRows(ArcMortar.climb, shot), age));
  setPose(row, mul(twoRows(Flight.speed, shot), age), all(0), z);
  const height = mul(twoRows(Pose.sin, row), twoRows(ArcMortar.peak, shot));
  advance(Arc.height, Arc.previousHeight, shot, moving, height);
}

/** Writes to `Pose` the series that `Decay` sums, for four shots. */
export function sumDecay(shot: i32, row: i32): void {
  const now = both(Scalar.tickEnd);
  const a = mul(twoRows(Ballistic.drag, shot), sub(now, twoRows(Flight.since, shot)));
  const b = mul(twoRows(Ballistic.drag, shot, 2), sub(now, twoRows(Flight.since, shot, 2)));
  const low = inline.always(decaySeries(a));
  const high = inline.always(decaySeries(b));
  setTwoRows(Pose.series, row, low);
  setTwoRows(Pose.series, row + 2, high);
}

function decaySeries(x: v128): v128 {
  const tail = less(1.0 / 3628800, x, less(1.0 / 39916800, x, all(1.0 / 479001600)));
  const far = less(1.0 / 5040, x, less(1.0 / 40320, x, less(1.0 / 362880, x, tail)));
  return less(0.5, x, less(1.0 / 6, x, less(1.0 / 24, x, less(1.0 / 120, x, less(1.0 / 720, x, far)))));
}

/** It leaves out a shot that is in a liquid or under a great drag, and returns the lanes that it has located. */
export function locateBallistic(shot: i32, row: i32, lanes: v128, age: v128): v128 {
  const drag = twoRows(Ballistic.drag, shot);
  const pull = twoRows(Ballistic.pull, shot);
  const speed = twoRows(Flight.speed, shot);
  const x = mul(drag, age);
  const k = mul(drag, both(Scalar.tickSeconds));
  const isWet = ((int(Projectile.flags, shot) | int(Projectile.flags, shot + 1)) & SUBMERGED) !== 0;
  if (isWet) return all(0);
  const moving = v128.and(lanes, v128.and(f64x2.le(k, all(1)), f64x2.le(x, all(700))));
  const slowing = v128.and(moving, f64x2.gt(drag, all(0)));
  let glide = age;
  let drop = mul(mul(age, age), all(0.5));
  if (v128.any_true(slowing)) {
    const second = twoRows(Pose.series, row);
    const first = less(1, x, second);
    let left = less(1, x, first);
    glide = choose(slowing, mul(age, first), glide);
    drop = choose(slowing, mul(mul(age, age), second), drop);
    const pastSeries = v128.and(slowing, f64x2.gt(x, all(0.25)));
    if (v128.any_true(pastSeries)) {
      left = choose(pastSeries, exp(f64x2.neg(x)), left);
      glide = choose(pastSeries, div(sub(all(1), left), drag), glide);
      drop = choose(pastSeries, div(sub(age, glide), drag), drop);
    }
    const atTickStart = f64x2.pmin(all(1), mul(left, plus(1, all(2), k)));
    set(Flight.bend, shot, slowing, mul(add(f64x2.abs(pull), mul(drag, speed)), atTickStart));
  }
  const forward = mul(speed, glide);
  setPose(row, forward, all(0), sub(climb(shot, forward), mul(pull, drop)));
  return moving;
}

function setPose(row: i32, forward: v128, side: v128, z: v128): void {
  setTwoRows(Pose.forward, row, forward);
  setTwoRows(Pose.side, row, side);
  setTwoRows(Pose.z, row, z);
}

function climb(shot: i32, forward: v128): v128 {
  return add(twoRows(Flight.originZ, shot), mul(twoRows(Flight.headingZ, shot), forward));
}

/** Gives a column new values, and keeps the old ones in `previous`. */
export function advance(column: usize, previous: usize, shot: i32, moving: v128, values: v128): void {
  set(previous, shot, moving, twoRows(column, shot));
  set(column, shot, moving, values);
}

export function set(column: usize, shot: i32, lanes: v128, values: v128): void {
  setTwoRows(column, shot, choose(lanes, values, twoRows(column, shot)));
}
