// Seeded properties of crowds. The geometry here is the tests' own, and shares nothing with the engine's.
import { describe, expect, it } from 'vitest';
import { addBat, addHero, apart, CHASER, fightOf, run, seeded } from './tools.ts';

const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 1);
const seeds = (count) =>
  Array.from({ length: Number(process.env.FUZZ_RUNS ?? count) }, (_, i) => FIRST_SEED + i);

const TILE = 32;
const SIDE = 14;
const MOVES = [
  { type: 'chase' },
  { type: 'flee' },
  { type: 'wander' },
  { type: 'keep_distance', min: 40, max: 90 },
];
const CONTENT = {
  skills: {
    blast: {
      effects: [
        {
          type: 'aoe_finish',
          radius: 200,
          passesWalls: true,
          effects: [{ type: 'knockback', distance: 300 }],
        },
      ],
    },
    call: { effects: [{ type: 'summon', actor: 'bat', count: 3, max: 6, duration: 1, to: 'self' }] },
  },
  actors: { bat: { ...CHASER, health: undefined } },
};

const isBorder = (column, row) => column % (SIDE - 1) === 0 || row % (SIDE - 1) === 0;
const randomTiles = (random, density) =>
  Array.from({ length: SIDE }, (_, row) =>
    Array.from({ length: SIDE }, (_, column) => +(isBorder(column, row) || random() < density)),
  );

const side = (a, b, point) => Math.sign((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x));
const crosses = (a, b, c, d) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;

function distanceToSegment(point, [a, b]) {
  const [x, y] = [b.x - a.x, b.y - a.y];
  const along = Math.max(0, Math.min(1, ((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y)));
  return Math.hypot(point.x - a.x - along * x, point.y - a.y - along * y);
}

const SLACK = 1e-6;

function isInWall(actor, wall) {
  if (!actor.box) return distanceToSegment(actor, wall) < actor.radius - SLACK;
  const [wide, deep] = [actor.box.width / 2 - SLACK, actor.box.depth / 2 - SLACK];
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([x, y]) => ({ x: actor.x + x * wide, y: actor.y + y * deep }));
  return corners.some((corner, i) => crosses(corner, corners[(i + 1) % 4], ...wall));
}

function isInTile({ x, y, radius = 0, box }, column, row) {
  const gapX = Math.abs(x - (column + 0.5) * TILE) - (TILE + (box?.width ?? 0)) / 2;
  const gapY = Math.abs(y - (row + 0.5) * TILE) - (TILE + (box?.depth ?? 0)) / 2;
  return (box ? Math.max(gapX, gapY) : Math.hypot(Math.max(0, gapX), Math.max(0, gapY)) - radius) < -SLACK;
}

/** A room of tiles and thin walls, a crowd in it, and a function that gives one tick's commands and steps. */
function randomBrawl(seed) {
  const random = seeded(seed);
  const between = (low, high) => low + random() * (high - low);
  const place = () => ({ x: between(TILE, (SIDE - 1) * TILE), y: between(TILE, (SIDE - 1) * TILE) });
  const options = { seed, tickRate: [60, 25, 90, 10][seed % 4] };
  const combat = fightOf(CONTENT, options);
  const tiles = randomTiles(random, 0.12);
  combat.setTiles({ tileSize: TILE, data: tiles });
  const walls = Array.from({ length: seed % 3 === 0 ? 0 : 3 }, () => [place(), place()]);
  for (const [a, b] of walls) combat.addWall({ x1: a.x, y1: a.y, x2: b.x, y2: b.y });
  const hero = addHero(combat, place());
  const shapes = [
    { box: { width: between(12, 30), depth: between(12, 30) } },
    { radius: between(6, 15) },
    {},
  ];
  for (let i = 0; i < 40; i++) {
    const shape = shapes[i % 3];
    const { x, y } = place();
    addBat(combat, x, y, {
      ...shape,
      move: MOVES[i % 7] ?? MOVES[0],
      speed: i % 9 ? between(0, 300) : 20_000,
      mass: between(0, 5),
    });
  }

  /** Its chances come from the fight, so that it goes on the same in a restored one. */
  function command(fight) {
    const roll = (count) => Math.floor(fight.random() * count);
    const speed = roll(4) ? 300 : 60_000;
    if (roll(10) === 0)
      fight.updateActor(hero, { vx: (fight.random() - 0.5) * speed, vy: (fight.random() - 0.5) * speed });
    if (roll(15) === 0) fight.cast(hero, 'blast');
    if (roll(30) === 0) fight.cast(hero, 'call');
    if (roll(8) === 0) fight.setTile(1 + roll(SIDE - 2), 1 + roll(SIDE - 2), roll(3) === 0);
  }
  return { combat, walls, command, blank: () => fightOf(CONTENT, options) };
}

describe('in random rooms, with random crowds, knockback and tile edits', () => {
  it.each(seeds(12))('no solid actor is ever inside or beyond a wall (seed %i)', (seed) => {
    const { combat, walls, command } = randomBrawl(seed);
    const faults = [];
    // A push lasts under a second, and bends a tick's way at each of its steps. The fastest can so get round a wall's end.
    const pushedAt = new Map();
    combat.events.on('displace', ({ target, time }) => pushedAt.set(target, time));
    const mayGoRound = ({ actor, speed }) =>
      combat.tickRate !== 60 && speed > 300 && combat.time - pushedAt.get(actor) < 1;
    function inspect(actors) {
      for (const actor of actors) {
        const [column, row] = [Math.floor(actor.x / TILE), Math.floor(actor.y / TILE)];
        const near = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [column + x, row + y]));
        const isOut = !(Math.min(column, row) > 0 && Math.max(column, row) < SIDE - 1);
        const isIn = near.some((tile) => combat.isTileSolid(...tile) && isInTile(actor, ...tile));
        if (isOut || isIn || walls.some((wall) => isInWall(actor, wall)))
          faults.push([combat.tick, actor.entity]);
      }
      return actors;
    }
    for (let tick = 0; tick < 150; tick++) {
      command(combat);
      const before = new Map(inspect(combat.actors()).map((actor) => [actor.actor, actor]));
      combat.step();
      for (const actor of inspect(combat.actors())) {
        const from = before.get(actor.actor);
        if (from && !mayGoRound(actor) && walls.some((wall) => crosses(from, actor, ...wall)))
          faults.push([combat.tick, actor.entity, 'through']);
      }
    }
    expect(faults.slice(0, 5)).toEqual([]);
  });

  it.each(seeds(4))('a restore at any tick goes on the same (seed %i)', (seed) => {
    const { combat, command, blank } = randomBrawl(seed);
    const others = [blank(), blank()];
    for (let tick = 0; tick < 60; tick++) {
      const other = others[tick % 2];
      other.restore(combat.snapshot());
      for (const fight of [combat, other]) {
        command(fight);
        fight.step();
      }
      expect(other.hash(), `tick ${tick}`).toBe(combat.hash());
    }
  });
});

describe('in random mazes', () => {
  /** The steps from one open tile to each that it connects with, by breadth-first search. */
  function stepsFrom(tiles, start) {
    const steps = new Map([[`${start}`, [start, 0]]]);
    for (const [[column, row], count] of steps.values()) {
      for (const next of [
        [column + 1, row],
        [column - 1, row],
        [column, row + 1],
        [column, row - 1],
      ])
        if (!tiles[next[1]][next[0]] && !steps.has(`${next}`)) steps.set(`${next}`, [next, count + 1]);
    }
    return [...steps.values()];
  }

  it.each(seeds(16))('a chaser reaches any prey that a breadth-first search can (seed %i)', (seed) => {
    const random = seeded(seed);
    const tiles = randomTiles(random, 0.3);
    tiles[7][7] = 0;
    const combat = fightOf();
    const centre = ([column, row]) => [(column + 0.5) * TILE, (row + 0.5) * TILE];
    // The same maze is made of tiles or of boxes, and walked by circles or by boxes.
    if (seed % 2) combat.setTiles({ tileSize: TILE, data: tiles });
    for (const [row, line] of seed % 2 ? [] : tiles.entries()) {
      for (const [column, isSolid] of line.entries()) {
        const [x, y] = centre([column, row]);
        if (isSolid) combat.addBox({ x, y, width: TILE, depth: TILE });
      }
    }
    const size = 3 + random() * (seed % 2 ? 13 : 7.5);
    const shape = seed % 4 < 2 ? { radius: size } : { box: { width: 2 * size, depth: 2 * size } };
    const hero = addHero(combat, { x: 7.5 * TILE, y: 7.5 * TILE });
    const starts = stepsFrom(tiles, [7, 7]);
    const bats = starts.map(([tile]) => addBat(combat, ...centre(tile), { ...shape, intangible: true }));
    run(combat, 1 + (1.25 * starts.at(-1)[1] * TILE) / CHASER.speed);
    expect(bats.filter((bat) => apart(combat, bat, hero) > 10.5 + size * Math.SQRT2)).toEqual([]);
  });
});

describe('on a large map', () => {
  it('a restore in the middle of a far search goes on the same', () => {
    const data = Array.from({ length: 200 }, (_, row) =>
      Array.from({ length: 200 }, (_, column) => +(column === 100 && row > 3)),
    );
    const [combat, other] = [fightOf(), fightOf()];
    combat.setTiles({ tileSize: TILE, data });
    addHero(combat, { x: 6000, y: 6000, vy: -200 });
    for (let i = 0; i < 20; i++) addBat(combat, 100 * i, 6000);
    for (let tick = 0; tick < 100; tick++) {
      if (tick % 9 === 0) other.restore(combat.snapshot());
      for (const fight of [combat, other]) {
        if (tick === 40) fight.setTile(100, 150, false);
        fight.step();
      }
    }
    expect(other.hash()).toBe(combat.hash());
    // The prey lies towards −y, but the shortest way is round the end of the wall.
    expect(combat.actors()[1].y).toBeGreaterThan(6020);
  });
});
