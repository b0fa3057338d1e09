import { Vector } from '@fusillade/ecs-core';
import { Decay } from './decay.ts';

/** Seconds. No arc is longer. */
const LONGEST_FLIGHT = 1e6;
/** A target this share of the speed squared beyond reach is just reachable. */
const REACH_SLACK = 1e-12;
/** A share of the distance that rounding cannot account for. */
const CLEAR_MISS = 1e-6;
/** The fourth derivative has one sign change at most, so the miss has five roots at most. */
const ORDERS = 5;

/**
 * Finds every flight time at which a shot of a given speed meets a target.
 *
 * To arrive at time t a shot needs velocity P(t) / glide(t), where P is the target's offset then, plus
 * the drop. So the times are the roots of the miss, |P|² − (speed × glide)². Between two roots of its
 * derivative a function has one root at most, so working down from the fourth derivative finds them all.
 */
export class ArcSolver {
  /** The target, relative to the muzzle. */
  readonly offset = new Vector();
  readonly targetVelocity = new Vector();
  speed = 0;
  gravity = 0;
  drag = 0;
  /** After `solve`: the flight times, soonest first. */
  readonly times = new Float64Array(ORDERS + 2);
  count = 0;

  /** Where the order above changes sign, between 0 and the longest flight. */
  private readonly bounds = new Float64Array(ORDERS + 3);
  private boundCount = 0;
  /** The miss and its derivatives at `decay.time`. From the third on, they lack a positive factor. */
  private readonly values = new Float64Array(ORDERS + 1);
  private readonly decay = new Decay();
  private readonly point = new Vector();

  solve(): number {
    this.decay.drag = this.drag;
    this.count = this.boundCount = 0;
    const isStill = this.targetVelocity.length === 0;
    if (isStill && this.isFarOutOfReach()) return 0;
    if (isStill && this.drag === 0 && this.gravity > 0) this.placeTurningPoint();
    else for (let order = ORDERS - 1; order > 0; order--) this.findRoots(order);
    this.findRoots(0);
    return this.count;
  }

  /** The unit launch direction of one solution. */
  direction(solution: number, into: Vector): void {
    this.decay.time = this.times[solution];
    this.evaluate();
    if (!into.copy(this.point).normalize()) into.z = 1;
  }

  /** With no solution: the direction that comes nearest, which is that of the slowest arc that would do. */
  bestEffort(into: Vector): void {
    const { speed, offset } = this;
    this.speed = Math.sqrt(this.gravity * Math.max(0, offset.length + offset.z)) * (1 + REACH_SLACK);
    const { drag } = this;
    this.drag = 0;
    if (this.solve() > 0) this.direction(0, into);
    else if (!into.copy(offset).normalize()) into.z = 1;
    this.speed = speed;
    this.drag = drag;
    this.count = 0;
  }

  /** For a still target: whether it is clearly beyond every arc with no drag. Drag only shortens them. */
  private isFarOutOfReach(): boolean {
    const { offset, speed } = this;
    return this.gravity * (offset.length * (1 - CLEAR_MISS) + offset.z) > speed * speed;
  }

  /** For a still target and no drag, the miss is a quadratic in t². */
  private placeTurningPoint(): void {
    const { speed, gravity } = this;
    const surplus = speed * speed - gravity * this.offset.z;
    if (surplus > 0) this.times[this.count++] = Math.min(LONGEST_FLIGHT, Math.sqrt(2 * surplus) / gravity);
  }

  /** Replaces the roots of the order above, in `times`, with those of this one. */
  private findRoots(order: number): void {
    const { bounds, times, values, decay } = this;
    this.boundCount = this.count + 2;
    for (let i = 0; i < this.count; i++) bounds[i + 1] = times[i];
    bounds[this.count + 1] = LONGEST_FLIGHT;
    this.count = 0;
    let before = 0;
    for (let i = 0; i < this.boundCount; i++) {
      decay.time = bounds[i];
      this.evaluate();
      const isTouching = order === 0 && i < this.boundCount - 1 && this.isWithinReach();
      const sign = isTouching ? 0 : Math.sign(values[order]) | 0;
      if (sign * before < 0) this.closeIn(order, i, sign);
      const isRoot = order === 0 ? isTouching : sign === 0 && i > 0 && i < this.boundCount - 1;
      if (isRoot && (this.count === 0 || times[this.count - 1] < bounds[i])) times[this.count++] = bounds[i];
      before = sign;
    }
  }

  private isWithinReach(): boolean {
    const reach = this.speed * this.decay.glide;
    const rounding = REACH_SLACK * this.offset.length;
    return Math.abs(this.values[0]) <= REACH_SLACK * reach * reach + rounding * rounding;
  }

  /** Appends the root before `bounds[i]`, by Newton's method, falling back on halving. */
  private closeIn(order: number, i: number, signAtEnd: number): void {
    const { values, decay } = this;
    let low = this.bounds[i - 1];
    let high = this.bounds[i];
    let time = Number.NaN;
    for (let steps = 0; steps < 200; steps++) {
      // Times span many magnitudes, so a wide bracket is halved in ratio.
      if (high > 4 * low) time = low > 0 ? Math.sqrt(low * high) : high / 64;
      else if (!(time > low && time < high) || steps % 8 === 7) time = (low + high) / 2;
      decay.time = time;
      this.evaluate();
      if (values[order] * signAtEnd > 0) high = time;
      else low = time;
      const step = values[order] / (order === 2 ? 2 * decay.left * values[3] : values[order + 1]);
      if (values[order] === 0 || Math.abs(step) <= 1e-15 * time || high - low <= 1e-15 * high) break;
      time -= step;
    }
    this.times[this.count++] = decay.time;
  }

  private evaluate(): void {
    const { offset, targetVelocity: moving, gravity, drag, point, values } = this;
    const { time, left, glide, drop } = this.decay.resolve();
    const squaredSpeed = this.speed * this.speed;
    point.x = offset.x + moving.x * time;
    point.y = offset.y + moving.y * time;
    point.z = offset.z + moving.z * time + gravity * drop;
    const climb = moving.z + gravity * glide;
    const squaredRate = moving.x * moving.x + moving.y * moving.y + climb * climb;
    values[0] = point.x * point.x + point.y * point.y + point.z * point.z - squaredSpeed * glide * glide;
    values[1] = 2 * (point.x * moving.x + point.y * moving.y + point.z * climb - squaredSpeed * glide * left);
    values[2] = 2 * (squaredRate + point.z * gravity * left - squaredSpeed * left * (left - drag * glide));
    // The third derivative is this times 2 × `left`. Without that factor, its own derivative is monotonic.
    values[3] = gravity * (3 * climb - drag * point.z) + squaredSpeed * drag * (3 * left - drag * glide);
    const bias = gravity * gravity - squaredSpeed * drag * drag;
    values[4] = 4 * left * bias - gravity * (drag * moving.z + gravity);
    values[5] = -4 * drag * left * bias;
  }
}
