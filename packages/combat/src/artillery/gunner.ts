import { atan2, clamp, cos, type Place, sin, Vector } from '@fusillade/ecs-core';
import { MOST_GRAVITY, TOP_SPEED } from '@fusillade/projectiles';
import { Arguments, type Point } from '../arguments.ts';
import { FULL_POWER, type GunSetting, LEAST_POWER, launchVelocity } from './launch-velocity.ts';

export interface GunnerOptions {
  readonly gravity: number;
  /** The launch speed at power 100. */
  readonly maxSpeed: number;
  /** From 0 to 1: the share of each miss that it corrects. Default 0.65. */
  readonly difficulty?: number;
  /** Its angle limits. Default 10 and 85. */
  readonly minDegrees?: number;
  readonly maxDegrees?: number;
  /** Another gunner's `memory`, to carry on from. */
  readonly memory?: GunnerMemory;
}

/** All that a gunner has learnt, as plain data for a saved game. */
export interface GunnerMemory {
  readonly angleDegrees: number;
  /** Its deliberate miss, as a factor on how sharply the next shot drops. Above 1 it falls short. */
  readonly error: number;
  /** How many times more sharply its shots drop than gravity alone explains. */
  readonly bias: number;
  /** How many of its shots ran into rising ground. */
  readonly blocked: number;
}

export interface GunnerShot extends GunSetting {
  /** For `spawn`. */
  readonly velocity: Place;
}

/** An artillery opponent. It knows nothing of the terrain or of drag, and learns from where its shots land. */
export interface Gunner {
  /** Its next shot from a muzzle at a target. Asking changes nothing. */
  aim(from: Point, target: Point): GunnerShot;
  /** Tells it where the shot that it aimed with these two points came down. */
  observe(from: Point, target: Point, landing: Point): void;
  readonly memory: GunnerMemory;
}

const RADIANS = Math.PI / 180;
/** The opening shot falls about a third short. */
const OPENING: GunnerMemory = { angleDegrees: 45, error: 1.5, bias: 1, blocked: 0 };
/** A fraction of the target's distance. Lengths shorter than this say too little about the arc. */
const TOLERANCE = 0.02;
/** How far it stays inside the range of angles from which full power reaches the target. */
const MARGIN_DEGREES = 0.25;
const LARGEST_RATIO = 20;

/** A point in the upright plane of fire, relative to the muzzle. */
interface Offset {
  run: number;
  rise: number;
}

/** For a shot at this angle through this point: gravity / speed². It is 0 or less if the point is above the barrel's line. */
function curvatureThrough({ run, rise }: Offset, degrees: number): number {
  const cosine = cos(degrees * RADIANS);
  return (2 * cosine * (run * sin(degrees * RADIANS) - rise * cosine)) / (run * run);
}

export function createGunner(options: GunnerOptions): Gunner {
  const check = new Arguments('createGunner', [
    'gravity',
    'maxSpeed',
    'difficulty',
    'minDegrees',
    'maxDegrees',
    'memory',
  ]);
  const { gravity, maxSpeed, difficulty = 0.65, minDegrees = 10, maxDegrees = 85 } = check.options(options);
  check.number('gravity', gravity, 1e-9, MOST_GRAVITY);
  check.number('maxSpeed', maxSpeed, 1e-9, TOP_SPEED);
  check.number('difficulty', difficulty, 0, 1);
  check.number('maxDegrees', maxDegrees, check.number('minDegrees', minDegrees, -90, 90), 90);
  let memory = readMemory(check, options.memory ?? OPENING);

  function planeOfFire(call: string, from: Point, target: Point) {
    const callCheck = new Arguments(`gunner.${call}`);
    const muzzle = callCheck.point('from', from, new Vector());
    const facing = new Vector();
    const locate = (name: string, point: Point): Offset => {
      const { x, y, z } = new Vector().span(muzzle, callCheck.point(name, point, new Vector()));
      return { run: x * facing.x + y * facing.y, rise: z };
    };
    if (!facing.pointAlong(muzzle, callCheck.point('target', target, new Vector()))) facing.x = 1;
    const goal = locate('target', target);
    return { facing, locate, goal: { ...goal, run: Math.max(goal.run, 1e-9) } };
  }

  function settingFor(goal: Offset): GunSetting {
    const angleDegrees = clamp(memory.angleDegrees, minDegrees, maxDegrees);
    // A target above the barrel's line is guessed at from its distance alone.
    const drop = Math.max(curvatureThrough(goal, angleDegrees), 0) || 1 / goal.run;
    const speed = Math.sqrt((gravity * memory.bias) / (drop * memory.error));
    return { angleDegrees, power: clamp((FULL_POWER * speed) / maxSpeed, LEAST_POWER, FULL_POWER) };
  }

  /** The angles between which full power reaches the goal, as far as it knows. */
  function anglesFor({ run, rise }: Offset, bias: number): [number, number] {
    const maxRange = (maxSpeed * maxSpeed) / (gravity * bias);
    const root = Math.sqrt(Math.max(0, maxRange * maxRange - run * run - 2 * rise * maxRange));
    const flat = atan2(maxRange - root, run) / RADIANS;
    const lob = atan2(maxRange + root, run) / RADIANS;
    const margin = Math.min(MARGIN_DEGREES, (lob - flat) / 2);
    return [clamp(flat + margin, minDegrees, maxDegrees), clamp(lob - margin, minDegrees, maxDegrees)];
  }

  return {
    aim(from, target) {
      const { facing, goal } = planeOfFire('aim', from, target);
      const setting = settingFor(goal);
      return { ...setting, velocity: launchVelocity({ ...setting, maxSpeed, direction: facing }) };
    },

    observe(from, target, landing) {
      const { goal, locate } = planeOfFire('observe', from, target);
      const landed = locate('landing', landing);
      const { angleDegrees, power } = settingFor(goal);
      const speed = (maxSpeed * power) / FULL_POWER;
      const expected = gravity / (speed * speed);
      const seen = landed.run > TOLERANCE * goal.run ? curvatureThrough(landed, angleDegrees) : 0;
      const drop = expected * (seen > 0 ? bounded(seen / expected) : memory.bias);
      // Drag has more effect the further a shot goes, so what was seen is scaled to the target's distance.
      const stretch = Math.sqrt(clamp(goal.run / landed.run, 1 / 2, 2));
      const bias =
        seen > 0 ? bounded(drop / expected + Math.max(0, drop / expected - 1) * (stretch - 1)) : memory.bias;
      const needed = curvatureThrough(goal, angleDegrees);

      // It was stopped if the arc that it was on would have come down to the target's height further on.
      const isShort = landed.run < (1 - TOLERANCE) * goal.run;
      const isBlocked =
        isShort &&
        (needed <= 0 || landed.run + TOLERANCE * goal.run < rangeAtHeight(goal.rise, angleDegrees, drop));
      const [lowest, highest] = anglesFor(goal, bias);
      const climb = isBlocked ? Math.min(1, difficulty * (1 + memory.blocked / 2)) : 0;
      memory = Object.freeze({
        angleDegrees: clamp(angleDegrees + (highest - angleDegrees) * climb, lowest, highest),
        error: 1 + (memory.error - 1) * (1 - difficulty),
        bias,
        blocked: memory.blocked + Number(isBlocked),
      });
    },

    get memory() {
      return memory;
    },
  };
}

const bounded = (ratio: number) => clamp(ratio, 1 / LARGEST_RATIO, LARGEST_RATIO);

/** Where an arc comes down through a height; Infinity if it never gets that high. */
function rangeAtHeight(rise: number, degrees: number, drop: number): number {
  const up = sin(degrees * RADIANS);
  const discriminant = up * up - 2 * drop * rise;
  return discriminant < 0 ? Infinity : (cos(degrees * RADIANS) * (up + Math.sqrt(discriminant))) / drop;
}

function readMemory(check: Arguments, memory: GunnerMemory): GunnerMemory {
  const { angleDegrees, error, bias, blocked } = check.group('memory', memory, Object.keys(OPENING));
  return Object.freeze({
    angleDegrees: check.number('memory.angleDegrees', angleDegrees, -90, 90),
    error: check.number('memory.error', error, 1 / LARGEST_RATIO, LARGEST_RATIO),
    bias: check.number('memory.bias', bias, 1 / LARGEST_RATIO, LARGEST_RATIO),
    blocked: check.integer('memory.blocked', blocked, 0, 1e9),
  });
}
