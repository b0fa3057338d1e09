import { both, float, int, setTwo, twoOf, twoOfInts } from '../../ecs-core/kernels/columns';
import { ALLIES, ENEMIES } from '../../ecs-core/src/space/groups';
import { findIn, rowOf } from './actors';
import { add, all, choose, div, less, mul, sub } from './lanes';
import { Body, Flight, Homing, Motion, Position, Projectile, Scalar, Steering, Velocity } from './tables';

/** The twin of `Steering.flush`, at the start of a tick and for shots with no bend. */
export function steer(count: i32): void {
  for (let i = 0; i < count; i += 2) {
    // The last of an odd number fills both lanes.
    const j = min(i + 1, count - 1);
    steerTwo(int(Steering.shot, i), int(Steering.shot, j), int(Steering.target, i), int(Steering.target, j));
  }
}

/**
 * Of the 32 shots from `base`, it looks at those whose bits are set, and turns each that has no bend and may keep its
 * target. It returns their bits. It knows nothing of cover, alliances or victims.
 */
export function steerKept(base: i32, bits: i32): i32 {
  let kept = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) {
    const shot = base + ctz(rest);
    if (keepsTarget(shot) && !(float(Flight.bend, shot) > 0)) kept |= rest & -rest;
  }
  for (let rest = kept; rest !== 0; rest &= rest - 1) {
    const a = base + ctz(rest);
    rest &= rest - 1;
    const b = rest === 0 ? a : base + ctz(rest);
    steerTwo(a, b, rowOf(Homing.target, a), rowOf(Homing.target, b));
    if (rest === 0) break;
  }
  return kept;
}

function keepsTarget(shot: i32): bool {
  const target = findIn(Homing.target, shot);
  const relation = int(Body.team, target) === int(Projectile.team, shot) ? ALLIES : ENEMIES;
  return (
    target !== 0 &&
    float(Homing.target, shot) !== float(Projectile.owner, shot) &&
    (int(Body.alive, target) & int(Body.targetable, target)) !== 0 &&
    (int(Projectile.flags, shot) & relation) !== 0
  );
}

/** Shot `a` is after the actor `p`, and `b` after `q`. */
function steerTwo(a: i32, b: i32, p: i32, q: i32): void {
  const zero = all(0);
  const headingX = twoOf(Flight.headingX, a, b);
  const headingY = twoOf(Flight.headingY, a, b);
  const levelShare = lengthOf(headingX, headingY);
  const age = sub(both(Scalar.tickStart), twoOf(Flight.since, a, b));
  const speed = mul(levelShare, add(twoOf(Flight.speed, a, b), mul(twoOf(Flight.acceleration, a, b), age)));
  const fromX = twoOf(Position.x, a, b);
  const fromY = twoOf(Position.y, a, b);
  let toX = add(twoOf(Position.x, p, q), mul(twoOf(Motion.x, p, q), zero));
  let toY = add(twoOf(Position.y, p, q), mul(twoOf(Motion.y, p, q), zero));

  const leads = f64x2.eq(twoOfInts(Homing.leads, a, b), all(1));
  if (v128.any_true(leads)) {
    const ownPace = choose(f64x2.eq(twoOfInts(Body.driven, p, q), zero), twoOf(Body.pace, p, q), all(1));
    const velocityX = mul(twoOf(Velocity.x, p, q), ownPace);
    const velocityY = mul(twoOf(Velocity.y, p, q), ownPace);
    const x = sub(toX, fromX);
    const y = sub(toY, fromY);
    const squaredDistance = dot(x, y, x, y);
    const closing = f64x2.neg(dot(x, y, velocityX, velocityY));
    const advantage = sub(sub(mul(speed, speed), mul(velocityX, velocityX)), mul(velocityY, velocityY));
    const divisor = add(closing, f64x2.sqrt(dot(closing, advantage, closing, squaredDistance)));
    const intercepts = v128.and(leads, f64x2.gt(divisor, zero));
    toX = choose(intercepts, add(toX, div(mul(velocityX, squaredDistance), divisor)), toX);
    toY = choose(intercepts, add(toY, div(mul(velocityY, squaredDistance), divisor)), toY);
  }

  const aimX = sub(toX, fromX);
  const aimY = sub(toY, fromY);
  const alongX = div(headingX, levelShare);
  const alongY = div(headingY, levelShare);
  const distance = lengthOf(aimX, aimY);
  const ahead = dot(aimX, aimY, alongX, alongY);
  const aside = sub(mul(aimY, alongX), mul(aimX, alongY));
  const halfSin = twoOf(Homing.halfSin, a, b);
  const halfCos = twoOf(Homing.halfCos, a, b);
  const mostCos = less(1, mul(all(2), halfSin), halfSin);
  const isWithinTurn = f64x2.ge(ahead, mul(distance, mostCos));
  const radius = div(mul(speed, both(Scalar.tickSeconds)), mul(all(2), halfSin));
  const fromCentre = lengthOf(add(ahead, mul(radius, halfSin)), sub(f64x2.abs(aside), mul(radius, halfCos)));
  const reach = mul(all(0.5), add(twoOf(Projectile.radius, a, b), twoOf(Body.radius, p, q)));
  const isOutsideCircle = f64x2.ge(fromCentre, sub(radius, reach));
  const mostSin = mul(mul(choose(f64x2.lt(aside, zero), all(-2), all(2)), halfSin), halfCos);
  const cos = choose(isWithinTurn, div(ahead, distance), mostCos);
  const sin = choose(isWithinTurn, div(aside, distance), mostSin);
  const hasAim = v128.and(f64x2.gt(levelShare, zero), f64x2.gt(distance, zero));
  const turns = v128.and(hasAim, v128.or(isWithinTurn, isOutsideCircle));

  const originX = twoOf(Flight.originX, a, b);
  const originY = twoOf(Flight.originY, a, b);
  const backX = sub(originX, fromX);
  const backY = sub(originY, fromY);
  setTwo(Flight.originX, a, b, choose(turns, sub(add(fromX, mul(backX, cos)), mul(backY, sin)), originX));
  setTwo(Flight.originY, a, b, choose(turns, add(add(fromY, mul(backX, sin)), mul(backY, cos)), originY));
  const x = sub(mul(headingX, cos), mul(headingY, sin));
  const y = dot(headingX, headingY, sin, cos);
  const z = twoOf(Flight.headingZ, a, b);
  const length = f64x2.sqrt(add(dot(x, y, x, y), mul(z, z)));
  setTwo(Flight.headingX, a, b, choose(turns, div(x, length), headingX));
  setTwo(Flight.headingY, a, b, choose(turns, div(y, length), headingY));
  setTwo(Flight.headingZ, a, b, choose(turns, div(z, length), z));
}

function dot(ax: v128, ay: v128, bx: v128, by: v128): v128 {
  return add(mul(ax, bx), mul(ay, by));
}

function lengthOf(x: v128, y: v128): v128 {
  return f64x2.sqrt(dot(x, y, x, y));
}
