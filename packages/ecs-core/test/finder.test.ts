import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { ALLIES, ENEMIES, EVERYONE, NONE, RowList, Search, Vector } from '../src/index.ts';
import { check, times, world } from './world.ts';

const coordinate = fc.integer({ min: -300, max: 300 });
const footprint = {
  x: coordinate,
  y: coordinate,
  radius: fc.nat(20),
  halfWidth: fc.nat(20),
  halfDepth: fc.nat(20),
};
const speed = fc.integer({ min: -50, max: 50 }).map((step) => step * 10);
const body = fc.record({ ...footprint, z: fc.nat(40), height: fc.nat(30), vx: speed, vy: speed });
const question = fc.record({
  ...footprint,
  top: fc.nat(30),
  range: fc.nat(400),
  minRange: fc.constantFrom(0, 50),
  flat: fc.boolean(),
});

function all({ finder }, search) {
  const found = new RowList();
  finder.all(search, found);
  return [...found.rows.subarray(0, found.length)];
}

function distance(search, actor) {
  const x = Math.max(0, Math.abs(actor.x + actor.vx / 10 - search.x) - actor.halfWidth - search.halfWidth);
  const y = Math.max(0, Math.abs(actor.y + actor.vy / 10 - search.y) - actor.halfDepth - search.halfDepth);
  const level = Math.sqrt(x * x + y * y) - actor.radius - search.radius;
  if (actor.z <= search.top) return level;
  return search.flat ? Infinity : Math.sqrt(Math.max(0, level) ** 2 + (actor.z - search.top) ** 2);
}

function expectBruteForce(core, actors, fields) {
  const search = Object.assign(new Search(), fields);
  const matches = actors
    .map((actor) => ({ row: actor.row, gap: distance(fields, actor) }))
    .filter(({ gap }) => gap <= fields.range && Math.max(0, gap) >= fields.minRange);
  expect(all(core, search)).toEqual(matches.map(({ row }) => row));
  expect(core.finder.nearest(search)).toBe(matches.sort((a, b) => a.gap - b.gap)[0]?.row ?? NONE);
}

test('all and nearest agree with brute force, among few or many, after a tick of walking', () => {
  check(60, fc.array(body, { size: 'medium' }), fc.array(question), (bodies, questions) => {
    const { core, add, tick } = world();
    const actors = bodies.map((fields) => ({ ...fields, row: add(fields) }));
    tick(() => all(core, new Search()));
    for (const fields of questions) expectBruteForce(core, actors, fields);
  });
});

test('searches follow bodies that are pushed, jump, grow, arrive or die after the index is built', () => {
  const change = fc.record({ who: fc.nat(), how: fc.nat(4), to: coordinate, question });
  const crowd = fc.array(body, { minLength: 30, maxLength: 80 });
  check(40, crowd, fc.array(change, { minLength: 30, maxLength: 60 }), (bodies, changes) => {
    const { core, add } = world();
    const enter = (fields) => ({ ...fields, vx: 0, vy: 0, row: add({ ...fields, vx: 0, vy: 0 }) });
    let actors = bodies.map(enter);
    for (const { who, how, to, question } of changes) {
      const actor = actors[who % actors.length];
      if (how === 0) actor.x += Math.trunc(to / 20);
      else if (how === 1) actor.x = to * 10;
      else if (how === 2) actor.radius = Math.abs(to);
      else if (how === 3) actors.push(enter({ ...bodies[who % bodies.length], y: to }));
      else if (actors.length > 1) {
        core.bodies.halt(actor.row);
        actors = actors.filter((other) => other !== actor);
      }
      core.bodies.Position.x[actor.row] = actor.x;
      core.bodies.Body.radius[actor.row] = actor.radius;
      core.bodies.jumped(actor.row);
      expectBruteForce(core, actors, question);
    }
  });
});

test('nearest agrees with brute force when those sought are outnumbered by its own side', () => {
  const some = (least) => fc.array(body, { minLength: least, maxLength: 2 * least });
  check(30, some(17), some(150), fc.array(question, { minLength: 10 }), (foes, friends, questions) => {
    const { core, add, tick } = world();
    const actors = foes.map((fields) => ({ ...fields, row: add(fields) }));
    for (const fields of friends) add({ ...fields, team: 'friends' });
    tick(() => all(core, new Search()));
    const team = core.teams.idOf('friends');
    for (const fields of questions) expectBruteForce(core, actors, { ...fields, team });
  });
});

test('searches of each side follow actors that change sides, jump, or give their entity to another team', () => {
  const names = ['red', 'blue', 'green'];
  const team = fc.constantFrom(...names);
  const crowd = fc.array(fc.tuple(body, team), { minLength: 120, maxLength: 160 });
  const change = fc.record({ who: fc.nat(), how: fc.nat(2), team, to: coordinate, question });
  check(15, crowd, fc.array(change, { minLength: 40, maxLength: 60 }), (bodies, changes) => {
    const { core, add } = world({ allies: [['red', 'green']] });
    const enter = (fields, team) => {
      const still = { ...fields, vx: 0, vy: 0, team };
      return { fields, ...still, row: add(still) };
    };
    const actors = bodies.map(([fields, team]) => enter(fields, team));
    for (const { who, how, team, to, question } of changes) {
      const actor = actors[who % actors.length];
      if (how === 0) {
        actor.team = team;
        core.bodies.setTeam(actor.row, core.teams.idOf(team));
      } else if (how === 1) {
        core.bodies.Position.x[actor.row] = actor.x = to;
        core.bodies.jumped(actor.row);
      } else {
        core.bodies.remove(actor.row);
        Object.assign(actor, enter({ ...actor.fields, y: to }, team));
      }
      actors.sort((a, b) => a.row - b.row);
      for (const seeker of names)
        for (const group of [ENEMIES, ALLIES]) {
          const isAlly = (other) => (other.team === 'blue') === (seeker === 'blue');
          const sought = actors.filter((other) => isAlly(other) === (group === ALLIES));
          expectBruteForce(core, sought, { ...question, team: core.teams.idOf(seeker), group });
        }
    }
  });
});

test.each([0, 100])(
  'a search from within a pile of its allies examines none of them, after %i other teams',
  (teams) => {
    const { core, add } = world();
    times(teams, (i) => core.bodies.remove(add({ team: `wave ${i}` })));
    const enemies = times(100, (i) => add({ x: 500 + i }));
    times(1000, () => add({ team: 'player' }));
    const examined = vi.spyOn(core.finder, 'admits');
    const search = new Search().around(new Vector(), core.teams.idOf('player'));
    expect(core.finder.nearest(Object.assign(search, { range: 499 }))).toBe(NONE);
    expect(all(core, search)).toEqual([]);
    expect(examined).not.toHaveBeenCalled();
    expect(core.finder.nearest(Object.assign(search, { range: 500 }))).toBe(enemies[0]);
  },
);

test('each of more sides than can have an index finds its own, and a stale index passes to another', () => {
  const { core, add, tick } = world();
  const teams = times(40, (team) => times(20, (x) => add({ x, team: `team ${team}` })));
  const searchOf = (team) =>
    Object.assign(new Search(), { team: core.teams.idOf(`team ${team}`), group: ALLIES, range: 99 });
  for (const [team, members] of teams.entries()) expect(all(core, searchOf(team))).toEqual(members);
  tick(() => {});
  const examined = vi.spyOn(core.finder, 'admits');
  expect(all(core, searchOf(39))).toEqual(teams[39]);
  expect(examined).toHaveBeenCalledTimes(20);
  expect(all(core, searchOf(0))).toEqual(teams[0]);
});

test('a side is counted by its alliances, which do not pass from one ally to the next', () => {
  const allies = [
    ['red', 'green'],
    ['green', 'blue'],
    ['red', 'absent', 'green'],
  ];
  const { core, add } = world({ allies });
  for (const [team, size] of Object.entries({ red: 1, green: 2, blue: 4, grey: 8 }))
    times(size, () => add({ team }));
  core.bodies.halt(add({ team: 'red' }));
  const counts = (name) =>
    [ALLIES, ENEMIES, EVERYONE].map((group) => core.sides.count({ team: core.teams.peek(name), group }));
  expect(['red', 'green', 'absent', 'grey', 'unknown'].map(counts)).toEqual([
    [3, 12, 15],
    [7, 8, 15],
    [3, 12, 15],
    [8, 7, 15],
    [0, 15, 15],
  ]);
});

test('nearest looks past a crowd that does not match, to any distance', () => {
  const { core, add } = world();
  for (let x = 0; x < 50; x++) add({ x, targetable: 0 });
  const distant = add({ x: 1e8 });
  expect(core.finder.nearest(Object.assign(new Search(), { range: Infinity, picking: true }))).toBe(distant);
});

test('a search leaves out the dead, and whoever else it is told to', () => {
  const { core, add } = world({ allies: [['player', 'pets']] });
  const [plain, barrel, ghost, pet] = [{}, { targetable: 0 }, { intangible: 1 }, { team: 'pets' }].map(add);
  core.bodies.halt(add());
  const victims = core.victims.create();
  core.victims.mark(victims, plain);
  const found = (fields) =>
    all(core, Object.assign(new Search().around(new Vector(), core.teams.idOf('player')), fields));
  expect(found({})).toEqual([plain, barrel, ghost]);
  expect(found({ picking: true })).toEqual([plain, ghost]);
  expect(found({ touching: true })).toEqual([plain, barrel]);
  expect(found({ victims })).toEqual([barrel, ghost]);
  expect(found({ group: ALLIES })).toEqual([pet]);
  expect(found({ group: EVERYONE, except: plain, exceptToo: ghost })).toEqual([barrel, pet]);
});

test('once a pile has died, a search there no longer examines it', () => {
  const { core, add } = world();
  const distant = times(100, (i) => add({ x: 500 + i }));
  const pile = times(1000, () => add());
  const search = new Search();
  expect(all(core, search)).toEqual(pile);
  for (const actor of pile) core.bodies.halt(actor);
  const examined = vi.spyOn(core.finder, 'admits');
  expect(all(core, search)).toEqual([]);
  expect(examined).not.toHaveBeenCalled();
  expect(core.finder.nearest(Object.assign(search, { range: 500 }))).toBe(distant[0]);
});

test("a pile is the living of an actor's side that cover its centre, at any height", () => {
  const { core, add } = world({ allies: [['enemy', 'beasts']] });
  const actor = add({ team: 'enemy' });
  const covering = [{ x: 9 }, { y: -9, z: 99 }, { x: 12, halfWidth: 3 }, { team: 'beasts' }];
  const apart = [{ x: 9.1 }, { x: 7, y: 7 }, { team: 'player' }];
  for (const fields of [...covering, ...apart]) add({ radius: 9, team: 'enemy', ...fields });
  core.bodies.halt(add({ team: 'enemy' }));
  expect([1, 5, 6].map((least) => core.finder.countPile(actor, least))).toEqual([5, 5, 0]);
});

test('a search tests each hidden actor once, and counts those that are nearer than its find', () => {
  const { core, add } = world();
  const actors = times(200, (i) => add({ x: 10 * (i + 1) }));
  for (const hidden of [0, 7, 150, 200]) {
    const sees = vi.fn((actor) => actors.indexOf(actor) >= hidden);
    const search = Object.assign(new Search(), { range: Infinity, sight: { sees } });
    expect([core.finder.nearest(search), search.ruledOut]).toEqual([actors[hidden] ?? NONE, hidden]);
    expect(sees.mock.results.filter(({ value }) => !value)).toHaveLength(hidden);
    expect([all(core, search).length, search.ruledOut]).toEqual([200 - hidden, hidden]);
  }
});
