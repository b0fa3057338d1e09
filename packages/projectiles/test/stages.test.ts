import { NONE, RowList } from '@fusillade/ecs-core';
import { describe, expect, test, vi } from 'vitest';
import { dropSpared } from '../src/stages/drop-spared.ts';
import { world } from './world.ts';

// 10 a tick.
const path = { type: 'direction', speed: 100 };
const firstOf = (column, count) => [...column.subarray(0, count)];

/** Empties the agenda, and returns the rank of each item's task and its row. */
function takeAll({ agenda }) {
  const taken = [];
  for (let item = agenda.next(); item >= 0; item = agenda.next())
    taken.push([agenda.items.task[item], agenda.items.row[item]]);
  return taken;
}

describe.each(['plain', 'simd'])('on the %s kernels', (kernels) => {
  /** Begins a tick, and takes the first chunk as far as the stage named. */
  function runUpTo(last, { stages, beginTick }) {
    beginTick();
    stages.indexBodies();
    expect(stages.kernelSwitch.inUse).toBe(kernels);
    stages.chunk.advance();
    const order = ['move', 'shortlist', 'findContacts'];
    for (const stage of order.slice(0, order.indexOf(last) + 1)) stages[stage]();
  }

  test('indexing packs each living body, with its motion, into the cells that it can reach', () => {
    const scene = world(path, { kernels, radius: 1 });
    const { core, cells, enemy, shoot } = scene;
    const [still, runner, dead] = [enemy(0, 0, 5), enemy(40, 0, 5), enemy(0, 1, 5)];
    core.bodies.Velocity.y[runner] = 200;
    core.bodies.halt(dead);
    shoot();
    runUpTo('indexBodies', scene);
    const around = (x, y) => {
      const found = new RowList();
      expect(cells.gather({ x, y, halfWidth: 0, halfDepth: 0, radius: 1 }, found)).toBe(true);
      return firstOf(found.rows, found.length);
    };
    expect([around(5.9, 0), around(40, 25.9), around(20, 0)]).toEqual([[still], [runner], []]);
  });

  test('moving puts a chunk at the end of the tick, and lists the legs that end in it', () => {
    const scene = world(path, { kernels, lifetime: 0.05 });
    const { shots, shoot, core, courses } = scene;
    const [first, second] = [shoot(1), shoot(2, 100)];
    shots.Flight.until[second] = 1;
    runUpTo('move', scene);
    expect([shots.PreviousPosition.x[second], shots.Position.x[second]]).toEqual([100, 110]);
    expect(takeAll(core)).toEqual([[courses.legEnd.rank, first]]);
    expect(core.clock.now).toBe(0.05);
  });

  test('moving leaves a shot that has stopped where it is, and ends the legs of those beside it', () => {
    const scene = world(path, { kernels, lifetime: 0.05 });
    const { shots, shoot, core } = scene;
    const [stopped, flying] = [shoot(1), shoot(2)];
    shots.stopFlying(stopped);
    runUpTo('move', scene);
    expect([shots.Position.x[stopped], shots.Position.x[flying]]).toEqual([0, 10]);
    expect(takeAll(core)).toEqual([[scene.courses.legEnd.rank, flying]]);
  });

  test('the shortlist keeps the shots that pass near a body or a wall, and drops the rest', () => {
    const scene = world(path, { kernels, radius: 1 });
    const { stages, level, shoot, enemy } = scene;
    enemy(14, 0, 5);
    level.walls.add({ x1: 5, y1: 115, x2: 5, y2: 125, thickness: 0, top: Infinity, team: NONE, tall: false });
    const [nearBody, , nearWall] = [shoot(0), shoot(60), shoot(120), shoot(70)];
    runUpTo('shortlist', scene);
    expect(firstOf(stages.chunk.picked.columns.shot, stages.nearBodies)).toEqual([nearBody]);
    expect([...stages.nearLevel]).toEqual([nearWall]);
  });

  test('the shortlist keeps, with no pixel, a shot that flies much further than those like it', () => {
    const scene = world(path, { kernels, radius: 1 });
    const { stages, shoot, enemy } = scene;
    enemy(0, -100, 5);
    const fast = Array.from({ length: 40 }, (_, y) => shoot(y, 0, y === 1 ? 1000 : 100))[1];
    runUpTo('shortlist', scene);
    const { shot, pixel } = stages.chunk.picked.columns;
    expect([firstOf(shot, stages.nearBodies), pixel[0]]).toEqual([[fast], -1]);
  });

  test('the same holds for a shot that repeats a slow one', () => {
    const scene = world(path, { kernels, radius: 1 });
    const { stages, repeater, shoot, launchFrom, enemy } = scene;
    enemy(0, -100, 5);
    const model = Array.from({ length: 40 }, (_, y) => shoot(y)).at(-1);
    const fast = repeater.repeat(model, Object.assign(launchFrom(0, 50), { speed: 1000 }));
    runUpTo('shortlist', scene);
    expect(firstOf(stages.chunk.picked.columns.shot, stages.nearBodies)).toEqual([fast]);
  });

  test('the shortlist reads the right bit of the map, wherever a body stands', () => {
    for (let y = 0; y < 40; y += 1.7) {
      const scene = world(path, { kernels, radius: 1 });
      const { stages, shoot, enemy } = scene;
      enemy(y * 3, y, 1);
      // Every shot is far from the body but one, which takes each place in a word in turn.
      const place = Math.floor(y);
      const shots = Array.from({ length: 40 }, (_, i) => shoot(i === place ? y : y + 40, y * 3 - 5));
      runUpTo('shortlist', scene);
      expect(firstOf(stages.chunk.picked.columns.shot, stages.nearBodies)).toEqual([shots[place]]);
    }
  });

  test('finding contacts gives the time and place of each touch, and none for a near miss', () => {
    const scene = world(path, { kernels, radius: 1 });
    const { contacts, shoot, enemy } = scene;
    const target = enemy(10, 0, 4);
    const [square, glancing] = [shoot(0), shoot(3), shoot(5.01)];
    runUpTo('findContacts', scene);
    const column = (name) => firstOf(contacts.columns[name], contacts.count);
    expect([column('shot'), column('target')]).toEqual([
      [square, glancing],
      [target, target],
    ]);
    // The second meets a circle of radius 5 at 3 to the side, so 4 short of its centre.
    expect(column('x')).toEqual([5, 6].map((x) => expect.closeTo(x, 12)));
    expect(column('time')).toEqual([0.05, 0.06].map((time) => expect.closeTo(time, 12)));
  });

  test('the usual contact is with a round body of another team, and the rest stay in the queue', () => {
    const scene = world(path, { kernels, radius: 1 });
    const { core, contacts, shots, stages, shoot, enemy } = scene;
    const [round, friend, box, low] = [0, 100, 200, 300].map((y) => enemy(10, y, 4));
    core.bodies.setTeam(friend, core.teams.idOf('player'));
    core.bodies.Body.halfWidth[box] = 1;
    core.bodies.Position.z[low] = -50;
    const [usual, , atBox, above] = [0, 100, 200, 300].map((y) => shoot(y));
    // As after a restore.
    shots.steady.clear();
    runUpTo('shortlist', scene);
    const { chunk, kernelSwitch } = stages;
    kernelSwitch.link().findPairs(0, stages.nearBodies);
    kernelSwitch.link().findUsualContacts();
    const found = ['shot', 'target', 'x'].map((name) => firstOf(contacts.columns[name], contacts.count));
    expect(found).toEqual([[usual], [round], [5]]);
    expect(firstOf(chunk.pairs.columns.shot, chunk.pairCount)).toEqual([atBox, above]);
  });

  test('a shot has no contact with an allied team, nor with a victim until it may hit again', () => {
    const scene = world(path, { kernels, radius: 1, pierce: 5, allies: [['player', 'pets']] });
    const { core, contacts, shots, shoot, enemy } = scene;
    const [pet, victim, recovering] = [0, 100, 200].map((y) => enemy(10, y, 4));
    core.bodies.setTeam(pet, core.teams.idOf('pets'));
    const [, piercer, rehitter] = [0, 100, 200].map((y) => shoot(y));
    shots.tallies.spare(piercer, victim, {});
    shots.tallies.spare(rehitter, recovering, { rehitInterval: 0.08 });
    runUpTo('findContacts', scene);
    const found = ['shot', 'time'].map((name) => firstOf(contacts.columns[name], contacts.count));
    expect(found).toEqual([[rehitter], [expect.closeTo(0.08, 12)]]);
  });

  test.each([
    ['straight', path],
    ['curved', { type: 'sine', speed: 100, amplitude: 1e-3, frequency: 1 }],
  ])('a %s shot in a pile of its allies tries none of them, and meets the enemy among them', (_, path) => {
    const scene = world(path, { kernels, radius: 1, allies: [['player', 'pets']] });
    const { core, contacts, stages, shoot, enemy } = scene;
    for (let i = 0; i < 200; i++) core.bodies.setTeam(enemy(5, 0, 4), core.teams.idOf('pets'));
    const target = enemy(10, 0, 4);
    const shot = shoot(0);
    runUpTo('shortlist', scene);
    stages.kernelSwitch.link().findPairs(0, stages.nearBodies);
    expect(stages.chunk.pairCount).toBe(0);
    const asked = vi.spyOn(core.teams, 'relation');
    stages.findContacts();
    expect(asked.mock.calls.length).toBeLessThan(10);
    const found = ['shot', 'target', 'x'].map((name) => firstOf(contacts.columns[name], contacts.count));
    expect(found).toEqual([[shot], [target], [expect.closeTo(5, 5)]]);
  });

  test('shots that the cells cannot pair lose no contact when they fill the queue of pairs', () => {
    const scene = world(path, { kernels, radius: 1 });
    const { core, contacts, shoot, enemy } = scene;
    for (let i = 0; i < 200; i++) core.bodies.setTeam(enemy(5, 0, 4), core.teams.idOf('player'));
    const heap = Array.from({ length: 150 }, () => enemy(10, 0, 4));
    const shots = Array.from({ length: 30 }, () => shoot(0));
    runUpTo('findContacts', scene);
    const { shot, target } = contacts.columns;
    const found = Array.from({ length: contacts.count }, (_, i) => `${shot[i]} ${target[i]}`);
    expect(found.sort()).toEqual(shots.flatMap((shot) => heap.map((actor) => `${shot} ${actor}`)).sort());
  });

  test('no contact is lost when the queue has to grow within a tick', () => {
    const scene = world(path, { kernels, radius: 1 });
    const { contacts, shoot, enemy } = scene;
    const heap = Array.from({ length: 5 }, () => enemy(10, 0, 4));
    const shots = Array.from({ length: 100 }, () => shoot(0));
    runUpTo('findContacts', scene);
    const column = (name) => firstOf(contacts.columns[name], contacts.count);
    expect(column('shot')).toEqual(shots.flatMap((shot) => heap.map(() => shot)));
    expect(column('target')).toEqual(shots.flatMap(() => heap));
    expect(new Set(column('x'))).toEqual(new Set([5]));
  });

  test('the room that a volley took in a pile is given up after 600 ticks without one', () => {
    const { contacts, shots, notes, shoot, enemy, tick } = world(path, { kernels, radius: 1 });
    const pile = Array.from({ length: 600 }, () => enemy(10, 0, 4));
    const wait = (ticks) => Array.from({ length: ticks }, () => tick());
    const megabytes = () =>
      Math.max(...[contacts.columns.x, shots.Position.x].map(({ buffer }) => buffer.byteLength)) / 1e6;
    for (const quiet of [599, 600]) {
      for (let i = 0; i < 600; i++) shoot(0);
      wait(1 + quiet);
      expect(contacts.table.capacity).toBeGreaterThanOrEqual(600 * 600);
    }
    tick();
    expect(megabytes()).toBeLessThan(2);
    const last = shoot(0);
    tick();
    expect(notes.at(-2)).toMatchObject({ shot: last, target: pile[0], x: 5 });
  });

  test('chunks cover every shot once', () => {
    const { shots, shoot, tick } = world(path, { kernels });
    const all = Array.from({ length: 5000 }, (_, y) => shoot(y));
    tick();
    expect(all.map((shot) => [shots.PreviousPosition.x[shot], shots.Position.x[shot]])).toEqual(
      all.map(() => [0, 10]),
    );
  });
});

test('the spawner makes nothing until it is flushed, and then a shot for each launch', () => {
  const { shots, spawner, launchFrom } = world(path, { radius: 3 });
  for (const y of [7, 8, 9]) spawner.add(launchFrom(1, y));
  expect([shots.count, spawner.room]).toEqual([0, 9997]);
  const { rows, length } = spawner.flush(shots.pools[0], launchFrom(0, 0));
  const describeShot = (shot) => [
    shots.Position.y[shot],
    shots.Flight.speed[shot],
    shots.Projectile.radius[shot],
  ];
  expect(firstOf(rows, length).map(describeShot)).toEqual([7, 8, 9].map((y) => [y, 100, 3]));
});

test("a shot's pairs with those whom it has just pierced are dropped, and no others", () => {
  const { core, shots, stages, shoot, enemy } = world(path, { pierce: 3 });
  const [first, second, hit, missed] = [shoot(1), shoot(2), enemy(0, 0, 5), enemy(0, 0, 5)];
  shots.tallies.spare(first, hit, {});
  const { chunk } = stages;
  chunk.pairs.columns.shot.set([first, first, second, second]);
  chunk.pairs.columns.actor.set([hit, missed, hit, missed]);
  chunk.pairCount = 4;
  dropSpared(chunk, shots.tallies, core.victims);
  expect(['shot', 'actor'].map((name) => firstOf(chunk.pairs.columns[name], chunk.pairCount))).toEqual([
    [first, second, second],
    [missed, hit, missed],
  ]);
});

/** Flies a tick, and takes its first run of last moments: each shot, actor and time. */
function readLastMoments({ core, stages, lastMoments, beginTick }) {
  beginTick();
  stages.indexBodies();
  stages.chunk.advance();
  for (const stage of ['move', 'shortlist', 'findContacts']) stages[stage]();
  return Array.from({ length: lastMoments.list(10) }, (_, i) => {
    lastMoments.announceHit(i);
    return [lastMoments.ended.rows[i], lastMoments.columns.actor[i], core.clock.now];
  });
}

test('last moments are read in order of time, up to the first hit that a shot outlives', () => {
  const scene = world(path, { lifetime: 0.08 });
  const { shots, lastMoments, shoot, enemy } = scene;
  const targets = [enemy(5, 0, 0), enemy(9, 50, 0), enemy(6, 100, 0)];
  const [striker, stray, piercer] = [shoot(0), shoot(50), shoot(100)];
  shots.Flight.until[stray] = shots.Projectile.expiresAt[stray] = 0.02;
  shots.tallies.spare(piercer, targets[0], {});
  const read = readLastMoments(scene);
  lastMoments.freeAll();
  expect(read).toEqual([
    [stray, NONE, 0.02],
    [striker, targets[0], expect.closeTo(0.05, 9)],
  ]);
  expect([...shots.family.rows]).toEqual([piercer]);
});

test('a shot has one last moment, and one that the consumer does not keep flies on', () => {
  const scene = world(path, { lifetime: 0.08 });
  const { core, shots, lastMoments, shoot, enemy } = scene;
  const [striker, stray] = [shoot(0), shoot(50)];
  const target = enemy(5, 0, 0);
  expect(readLastMoments(scene).map(([shot, actor]) => [shot, actor])).toEqual([
    [striker, target],
    [stray, NONE],
  ]);
  lastMoments.keep(1);
  lastMoments.freeAll();
  expect([...shots.flying]).toEqual([stray]);
  expect(takeAll(core)[1][1]).toBe(stray);
});

test.each([
  ['plain', {}, [0.04]],
  ['bouncing', { bounce: { count: 1, elasticity: 1 } }, []],
  ['sticking', { sticks: true }, []],
])('a wall is a last moment only for a shot that ends there: %s', (_, fields, times) => {
  const scene = world(path, { radius: 1, ...fields });
  const { level, shoot } = scene;
  level.walls.add({ x1: 5, y1: -5, x2: 5, y2: 5, thickness: 0, top: Infinity, team: NONE, tall: false });
  const shot = shoot();
  const read = readLastMoments(scene);
  expect(read).toEqual(times.map((time) => [shot, NONE, expect.closeTo(time, 9)]));
});

test('a despawn frees its room at once, and its entity when the entry is released', () => {
  const { shots, despawns, shoot } = world(path);
  const [first, second] = [shoot(1), shoot(2)];
  despawns.add(second, 'wall');
  despawns.add(first, 'spent');
  expect([shots.count, shots.family.rows.size, despawns.shot, despawns.reason]).toEqual([
    0,
    2,
    second,
    'wall',
  ]);
  despawns.release();
  expect([shots.family.rows.size, despawns.shot, despawns.reason]).toEqual([1, first, 'spent']);
  despawns.release();
  expect([shots.family.rows.size, despawns.shot]).toEqual([0, NONE]);
});
