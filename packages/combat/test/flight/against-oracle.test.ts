import { describe, expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import {
  actorGap,
  courseOf,
  firstOverlap,
  forSeeds,
  groundGap,
  heightGap,
  times,
  wallGap,
} from './oracle.ts';

/** A scene runs in acts, between which the game moves some actors. An act is whole ticks at every rate. */
const ACT = 1 / 6;
const ACTS = 3;

const PATHS = {
  straight: (dice, unit) => ({ type: 'direction', speed: dice.magnitude(100, 5000) * unit }),
  accelerating: (dice, unit) => ({
    type: 'direction',
    speed: dice.between(0, 300) * unit,
    acceleration: dice.magnitude(100, 20_000) * unit,
  }),
  weaving: (dice, unit) => ({
    type: 'sine',
    speed: dice.magnitude(50, 2000) * unit,
    amplitude: dice.within(60) * unit,
    frequency: dice.magnitude(1, 40),
  }),
  orbiting: (dice, unit) => ({
    type: 'circle',
    orbitRadius: dice.between(0, 100) * unit,
    degreesPerSecond: dice.pick([-1, 1]) * dice.magnitude(200, 12_000),
    expansion: dice.pick([0, 200]) * unit,
  }),
};

function makeScene(dice, { paths, shots, actors, walls = 0, unit = 1, offset = 0, spread = 250 }) {
  const coordinate = () => offset + dice.within(spread) * unit;
  const size = () => (dice.chance(0.03) ? dice.between(50, 150) : dice.magnitude(0.5, 30)) * unit;
  const walk = () => {
    const speed = dice.pick([0, 60, 60, 1500]) * unit;
    return { x: coordinate(), y: coordinate(), vx: dice.within(speed), vy: dice.within(speed) };
  };
  const scene = {
    tolerance: 0.01 * unit,
    kinds: times(4, () => ({
      path: PATHS[dice.pick(paths)](dice, unit),
      radius: (walls === 0 && dice.chance(0.3) ? 0 : dice.magnitude(0.2, 20)) * unit,
      lifetime: dice.between(0.1, ACT * ACTS),
      pierce: dice.pick([1, 2, 255]),
    })),
    walls: times(walls, () => ({
      x1: coordinate(),
      y1: coordinate(),
      x2: coordinate(),
      y2: coordinate(),
      ...(dice.chance(0.4) && { height: dice.between(0, 20) * unit }),
    })),
    acts: [
      times(actors, () => ({
        ...walk(),
        ...(dice.chance(0.4) ? { box: { width: size(), depth: size() } } : { radius: size() }),
        z: dice.pick([0, dice.within(20)]) * unit,
        height: dice.between(1, 40) * unit,
      })),
    ],
  };
  while (scene.acts.length < ACTS) {
    const walkedOn = (actor) => ({ x: actor.x + actor.vx * ACT, y: actor.y + actor.vy * ACT, jumps: false });
    const next = (actor) => ({
      ...actor,
      ...(dice.chance(0.3) ? { ...walk(), jumps: true } : walkedOn(actor)),
    });
    scene.acts.push(scene.acts.at(-1).map(next));
  }
  const aim = ({ type, speed, acceleration }) => {
    const direction = dice.direction();
    if (type !== 'direction' || acceleration || dice.chance(0.7)) return { direction };
    return { velocity: { x: direction.x * speed, y: direction.y * speed, z: dice.within(speed / 5) } };
  };
  scene.shots = times(shots, (index) => {
    const kind = dice.chance(0.7) ? 0 : index % 4;
    const { path } = scene.kinds[kind];
    const launch = { x: coordinate(), y: coordinate(), z: dice.between(0, 25) * unit, ...aim(path) };
    return { kind, launch, course: courseOf(path, launch, ACT * ACTS) };
  }).filter(({ kind, launch }) => {
    const { path, radius } = scene.kinds[kind];
    return scene.walls.every((wall) => wallGap(launch, wall) > radius + (path.orbitRadius ?? 0));
  });
  return scene;
}

/** Each shot's hits and end, as the engine reports them. */
function play({ kinds, walls, acts, shots }, tickRate) {
  const projectiles = Object.fromEntries(kinds.map((kind, index) => [`kind${index}`, kind]));
  const { combat, seen, shoot, run } = arena({ projectiles }, { tickRate });
  for (const wall of walls) combat.addWall(wall);
  const actors = acts[0].map((actor) => combat.addActor({ ...actor, team: 'enemy' }));
  const reports = new Map(
    shots.map(({ kind, launch }) => [shoot(`kind${kind}`, launch), { hits: [], ends: [] }]),
  );
  for (const act of acts) {
    for (const [index, { jumps, x, y, vx, vy }] of act.entries()) {
      if (jumps) combat.updateActor(actors[index], { x, y, vx, vy });
    }
    run(ACT);
  }
  for (const hit of seen('hit'))
    reports.get(hit.projectile).hits.push({ ...hit, actor: actors.indexOf(hit.target) });
  for (const end of seen('despawn')) reports.get(end.projectile).ends.push(end);
  return [...reports.values()];
}

/** Every way in which one shot's report breaks the rules. */
function* faultsOf({ kinds, walls, acts, tolerance }, { kind, course }, { hits, ends }) {
  const { radius, lifetime, pierce } = kinds[kind];
  if (ends.length !== 1) return yield `ended ${ends.length} times`;
  const [end] = ends;
  for (const { x, y, z, time } of [...hits, end]) {
    const due = course.at(time);
    if (!(Math.hypot(x - due.x, y - due.y, z - due.z) <= tolerance)) yield `off its path at ${time}`;
  }
  if (new Set(hits.map((hit) => hit.actor)).size < hits.length) yield 'hit an actor twice';
  if (hits.length !== end.hits || (end.reason === 'spent') !== (hits.length === pierce)) yield 'miscounted';
  if (end.reason === 'expired' && Math.abs(end.time - lifetime) > 1e-9) yield 'expired at the wrong time';

  const toWall = (wall) => (t) => wallGap(course.at(t), wall) - radius;
  if (end.reason === 'wall' && walls.every((wall) => toWall(wall)(end.time) > tolerance)) yield 'met no wall';
  for (const wall of walls) {
    if (firstOverlap(toWall(wall), 0, end.time, course.topSpeed, tolerance) < Infinity)
      yield 'entered a wall';
  }

  for (let index = 0; index < acts[0].length; index++) {
    const hit = hits.find(({ actor }) => actor === index);
    let isTouching = false;
    for (let act = 0; act < ACTS; act++) {
      const actor = acts[act][index];
      const from = act * ACT;
      const gapAt = (t) => actorGap(course.at(t), actor, t - from) - radius;
      const to = Math.min(from + ACT, (hit ?? end).time - 1e-9);
      const closing = course.topSpeed + Math.abs(actor.vx) + Math.abs(actor.vy);
      if (firstOverlap(gapAt, from, to, closing, tolerance) < Infinity) yield `passed into actor ${index}`;
      if (hit && Math.abs(hit.time - from - ACT / 2) <= ACT / 2 + 1e-9)
        isTouching ||= gapAt(hit.time) <= tolerance;
    }
    if (hit && !isTouching) yield `hit actor ${index} without touching it`;
  }
}

function checkScenes(runs, shape) {
  let hits = 0;
  forSeeds(runs, (dice) => {
    const scene = makeScene(dice, shape);
    const reports = play(scene, dice.pick(RATES));
    const faults = scene.shots.flatMap((shot, index) =>
      Array.from(faultsOf(scene, shot, reports[index]), (fault) => `shot ${index} ${fault}`),
    );
    expect(faults).toEqual([]);
    for (const report of reports) hits += report.hits.length;
  });
  expect(hits).toBeGreaterThan(runs);
}

const ALL = Object.keys(PATHS);

describe('swept collision agrees with brute force', () => {
  test.each(ALL)('%s shots among moving circles and boxes', (path) => {
    checkScenes(8, { paths: [path], shots: 20, actors: 25 });
  });

  test.each(ALL)('%s shots among walls of all heights', (path) => {
    checkScenes(8, { paths: [path], shots: 30, actors: 15, walls: 4 });
  });

  test('crowds that fill several blocks', () => {
    checkScenes(3, { paths: ALL, shots: 900, actors: 40, walls: 3, spread: 700 });
  });

  test.each([
    ['in metres', { unit: 1 / 64 }],
    ['in a tiny unit', { unit: 1e-6 }],
    ['in a huge unit', { unit: 1e6 }],
    ['1e8 from the origin', { offset: -1e8 }],
  ])('%s', (_, scale) => {
    checkScenes(6, { paths: ALL, shots: 40, actors: 25, walls: 2, ...scale });
  });
});

test('shots hit the same actors and end the same way at 30, 60 and 144 Hz', () => {
  forSeeds(8, (dice) => {
    const scene = makeScene(dice, { paths: ALL, shots: 40, actors: 25, walls: 2 });
    const [first, ...others] = RATES.map((rate) => play(scene, rate));
    const story = ({ hits, ends }) => [...hits.map((hit) => hit.actor), ends[0].reason].join();
    for (const other of others) {
      expect(other.map(story)).toEqual(first.map(story));
      const lags = other.map(({ ends }, index) => Math.abs(ends[0].time - first[index].ends[0].time));
      expect(Math.max(...lags)).toBeLessThan(1e-4);
    }
  });
});

test.each([
  ['in pixels', {}],
  ['in metres', { unit: 1 / 64 }],
  ['1e8 from the origin', { offset: 1e8 }],
])('queries agree with brute force as actors walk and jump, %s', (_, { unit = 1, offset = 0 }) => {
  forSeeds(10, (dice) => {
    const shape = { paths: ALL, shots: 0, actors: dice.pick([5, 120]), walls: 2, unit, offset };
    const { acts, walls, tolerance } = makeScene(dice, shape);
    const { combat, run } = arena();
    for (const wall of walls) combat.addWall(wall);
    const handles = acts[0].map((actor) => combat.addActor({ ...actor, team: 'enemy' }));
    const somewhere = () => ({
      x: offset + dice.within(400) * unit,
      y: offset + dice.within(400) * unit,
      z: dice.between(0, 30) * unit,
    });
    for (const act of acts) {
      combat.actorsInRadius({ ...somewhere(), radius: unit });
      for (const [index, { jumps, x, y, vx, vy }] of act.entries()) {
        if (jumps) combat.updateActor(handles[index], { x, y, vx, vy });
      }
      for (let query = 0; query < 5; query++) {
        const [from, to] = [somewhere(), somewhere()];
        const radius = dice.magnitude(1, 600) * unit;
        const gaps = act.map((actor) =>
          Math.hypot(Math.max(0, groundGap(from, actor)), Math.max(0, heightGap(from, actor))),
        );
        expect(combat.actorsInRadius({ ...from, radius })).toEqual(
          handles.filter((_, i) => gaps[i] <= radius),
        );
        const nearest = combat.nearestEnemy({ ...from, team: 'player' });
        expect(gaps[handles.indexOf(nearest)]).toBe(Math.min(...gaps));

        const width = unit / 2;
        if (walls.some((wall) => wallGap(from, wall) <= width)) continue;
        const length = Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z);
        const along = (axis, distance) => from[axis] + ((to[axis] - from[axis]) * distance) / length;
        const gapAt = (distance) => {
          const point = { x: along('x', distance), y: along('y', distance), z: along('z', distance) };
          const toWalls = walls.map((wall) => wallGap(point, wall));
          return (
            act.reduce((least, actor) => Math.min(least, actorGap(point, actor, 0)), Math.min(...toWalls)) -
            width
          );
        };
        const met = combat.raycast({ from, to, radius: width });
        expect(firstOverlap(gapAt, 0, met?.distance ?? length, 1, tolerance)).toBe(Infinity);
        if (met) expect(gapAt(met.distance)).toBeLessThan(tolerance);
      }
      run(ACT);
    }
  });
});
