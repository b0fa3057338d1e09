import { defineMove, field } from 'fusillade';
import { describe, expect, it } from 'vitest';
import {
  addBat,
  addHero,
  addWalls,
  apart,
  CHASER,
  expectAt,
  fightOf,
  listen,
  run,
  seeded,
  tilesOf,
} from './tools.ts';

const moving = (move, more = {}) => ({
  ...more,
  actors: { bat: { ...CHASER, move } },
  skills: { call: { effects: [{ type: 'summon', actor: 'bat' }] }, ...more.skills },
});

const SQUARE = [
  [0, 0],
  [400, 0],
  [400, 400],
  [0, 400],
  [0, 0],
];

function summonAt(combat, hero, x, y) {
  combat.cast(hero, 'call', { at: { x, y } });
  return combat.actors().at(-1).actor;
}

describe('chase', () => {
  it('passes over the dead, the untargetable and its allies', () => {
    const combat = fightOf({}, { allies: [['enemy', 'imps']] });
    combat.damage(addHero(combat, { y: 50, health: 1 }), 1);
    addHero(combat, { y: -50, targetable: false });
    addHero(combat, { x: -50, team: 'imps' });
    addHero(combat, { x: 400 });
    const bat = addBat(combat, 0, 0);
    run(combat, 1);
    expectAt(combat, bat, 100, 0);
  });

  it('goes at its speed times moveSpeed, and stays finite at 0', () => {
    const slow = (multiply) => ({ stats: [{ stat: 'moveSpeed', multiply }] });
    const combat = fightOf({ modifiers: { chill: slow(0.25), ice: slow(0) } });
    combat.addBox({ x: 0, y: 900, width: 9, depth: 9 });
    addHero(combat, { x: 400 });
    const bats = [{ modifiers: ['chill'] }, { modifiers: ['ice'] }, { speed: 0 }].map((fields) =>
      addBat(combat, 0, 0, { ...fields, intangible: true }),
    );
    run(combat, 1);
    for (const [i, x] of [25, 0, 0].entries()) expectAt(combat, bats[i], x, 0);
  });

  it('goes straight through walls as a ghost, which knockback does not stop at them either', () => {
    const combat = fightOf({ skills: { shove: { effects: [{ type: 'knockback', distance: 100 }] } } });
    combat.addBox({ x: 50, y: 0, width: 40, depth: 400 });
    const hero = addHero(combat, { x: 120 });
    const ghost = addBat(combat, 0, 0, { passesWalls: true });
    run(combat, 1);
    expectAt(combat, ghost, 100, 0);
    combat.updateActor(ghost, { speed: 0 });
    combat.cast(hero, 'shove', { target: ghost });
    run(combat, 1);
    expectAt(combat, ghost, 0, 0);
  });

  it('goes through a one-way wall only the way that it lets things through', () => {
    const times = [1, -1].map((x) => {
      const combat = fightOf();
      combat.addWall({ x1: 100, y1: -200, x2: 100, y2: 200, oneWay: { x, y: 0 } });
      const [hero, bat] = [addHero(combat, { x: 220 }), addBat(combat, 0, 0)];
      return run(combat, 9, () => apart(combat, bat, hero) < 20.01);
    });
    expect(times[0]).toBeCloseTo(2, 1);
    expect(times[1]).toBeGreaterThan(4.3);
    expect(times[1]).toBeLessThan(5.5);
  });
});

describe('keep_distance', () => {
  const content = moving({ type: 'keep_distance', min: 150, max: 250 });

  it('stands where backing further would take it round a corner, out of sight', () => {
    const combat = fightOf(content);
    combat.setTiles({
      tileSize: 32,
      data: tilesOf('######', '#....#', '####.#', '####.#', '####.#', '######'),
    });
    const hero = addHero(combat, { x: 48, y: 48 });
    const archer = addBat(combat, 110, 48);
    run(combat, 3);
    const { x, y } = combat.getActor(archer);
    expect(x).toBeGreaterThan(110);
    const moved = run(
      combat,
      2,
      () => Math.hypot(combat.getActor(archer).x - x, combat.getActor(archer).y - y) > 1e-6,
    );
    expect(moved).toBeCloseTo(2);
    expect(combat.raycast({ from: { x, y }, to: combat.getActor(hero), actors: false })).toBeUndefined();
  });

  it('backs down a narrow corridor from an enemy that is off its middle', () => {
    const combat = fightOf(content);
    combat.setTiles({ tileSize: 32, data: tilesOf('#'.repeat(20), '.'.repeat(20), '#'.repeat(20)) });
    const hero = addHero(combat, { x: 48, y: 53 });
    const archer = addBat(combat, 85, 48, { radius: 15 });
    run(combat, 4);
    expect(apart(combat, archer, hero) - 25).toBeGreaterThanOrEqual(150);
  });

  it('keeps an even pace behind an enemy that walks away', () => {
    const combat = fightOf(content);
    addHero(combat, { vx: -40 });
    const archer = addBat(combat, 300, 0);
    run(combat, 3);
    for (let tick = 0; tick < 4; tick++) {
      combat.step();
      expect(combat.getActor(archer).vx).toBeCloseTo(-40);
    }
  });

  it.each([50, 600])('goes from %i to between its distances, and then stands facing its enemy', (x) => {
    const combat = fightOf(content);
    const [hero, archer] = [addHero(combat), addBat(combat, x, 0)];
    run(combat, 5);
    expect(apart(combat, hero, archer) - 20).toBeGreaterThan(150);
    expect(apart(combat, hero, archer)).toBeLessThan(250);
    expect(combat.getActor(archer).vx).toBeCloseTo(0);
    expect(combat.getActor(archer).facing.x).toBe(-1);
  });

  it("stays behind its own team's wall, which its shots pass", () => {
    const combat = fightOf(content);
    combat.addWall({ x1: 100, y1: -200, x2: 100, y2: 200, team: 'enemy' });
    addHero(combat);
    const archer = addBat(combat, 220, 0);
    run(combat, 2);
    expectAt(combat, archer, 220, 0);
  });

  it.each([
    ['behind it', 400, 9],
    ['that they both stand along', 12, 400],
    ['on each side of a corner', 300, 300],
  ])('keeps its distance from an enemy that overlaps a wall %s', (_, x, y) => {
    const combat = fightOf(content);
    combat.addBox({ x: -20, y: 0, width: 40, depth: 2000 });
    if (x === y) combat.addBox({ x: 0, y: -20, width: 2000, depth: 40 });
    const [hero, archer] = [addHero(combat, { x: 9, y: 7, driven: true }), addBat(combat, x, y)];
    run(combat, 6);
    expect(apart(combat, hero, archer) - 20).toBeGreaterThan(150);
    expect(apart(combat, hero, archer) - 20).toBeLessThan(250);
  });

  it('does not see an enemy through a thin wall that it overlaps', () => {
    const combat = fightOf(content);
    combat.addWall({ x1: 1, y1: -100, x2: 1, y2: 100 });
    addHero(combat, { driven: true });
    const archer = addBat(combat, 220, 0);
    run(combat, 6);
    expect(combat.getActor(archer).x).toBeLessThan(1);
  });

  it('comes out from behind a wall', () => {
    const combat = fightOf(content);
    combat.addWall({ x1: 150, y1: -100, x2: 150, y2: 100 });
    const [hero, archer] = [addHero(combat), addBat(combat, 200, 0)];
    run(combat, 5);
    const { x, y } = combat.getActor(archer);
    expect(x < 150 || Math.abs((150 * y) / x) > 100).toBe(true);
    expect(apart(combat, hero, archer)).toBeGreaterThan(170);
    expect(apart(combat, hero, archer)).toBeLessThan(270);
  });
});

describe('flee', () => {
  it('goes straight away, and turns aside at a wall', () => {
    const combat = fightOf(moving({ type: 'flee' }));
    combat.addWall({ x1: 300, y1: -900, x2: 300, y2: 900 });
    addHero(combat);
    const bat = addBat(combat, 50, 0);
    run(combat, 1);
    expectAt(combat, bat, 150, 0);
    run(combat, 4);
    expect(Math.abs(combat.getActor(bat).y)).toBeGreaterThan(150);
  });

  it.each([
    [200, 150],
    [130, 260],
    [300, 170],
  ])('runs from (%i, %i) into a corner of a room, and stays there', (x, y) => {
    const combat = fightOf(moving({ type: 'flee' }));
    addWalls(combat, SQUARE);
    addHero(combat, { x: 110, y: 120 });
    const bat = addBat(combat, x, y);
    run(combat, 6);
    for (let tick = 0; tick < 30; tick++) {
      combat.step();
      expectAt(combat, bat, 390, 390, 3);
    }
  });
});

it.each([{ type: 'flee' }, { type: 'keep_distance', min: 150, max: 250 }])(
  '$type comes to rest among pillars, if its enemy stands still',
  (move) => {
    const random = seeded(7);
    for (let room = 0; room < 25; room++) {
      const combat = fightOf(moving(move));
      const isEdge = (i) => i === 0 || i === 8;
      const nine = [...Array(9).keys()];
      const data = nine.map((y) => nine.map((x) => +(isEdge(x) || isEdge(y) || random() < 0.1)));
      combat.setTiles({ tileSize: 32, data });
      const inside = () => 42 + random() * 204;
      addHero(combat, { x: inside(), y: inside() });
      const bat = addBat(combat, inside(), inside());
      run(combat, 10);
      const { x, y } = combat.getActor(bat);
      const hasMoved = () => Math.hypot(combat.getActor(bat).x - x, combat.getActor(bat).y - y) > 2;
      expect(run(combat, 1, hasMoved), `room ${room}`).toBeCloseTo(1);
    }
  },
);

describe('follow and orbit', () => {
  it('follow comes to its distance, round walls, and stands once its summoner has gone', () => {
    const combat = fightOf(moving({ type: 'follow', distance: 60 }));
    combat.addWall({ x1: 150, y1: -80, x2: 150, y2: 80 });
    const hero = addHero(combat);
    const pet = summonAt(combat, hero, 300, 0);
    run(combat, 5);
    expect(apart(combat, hero, pet)).toBeCloseTo(60);

    const { x, y } = combat.getActor(pet);
    combat.removeActor(hero);
    run(combat, 1);
    expectAt(combat, pet, x, y);
  });

  it('orbit goes round at its distance and its speed', () => {
    const combat = fightOf(moving({ type: 'orbit', distance: 50 }));
    const pet = summonAt(combat, addHero(combat), 50, 0);
    run(combat, 1);
    expectAt(combat, pet, 50 * Math.cos(2), 50 * Math.sin(2));
  });

  describe.each([20, 60, 144])('orbit at %i Hz', (tickRate) => {
    /** Radians that each pet goes round the origin in some seconds: in all, and between its two extremes. */
    function turning(combat, pets, seconds) {
      const angleOf = (pet) => Math.atan2(combat.getActor(pet).y, combat.getActor(pet).x);
      const logs = pets.map((pet) => ({ pet, last: angleOf(pet), net: 0, least: 0, most: 0 }));
      run(combat, seconds, () => {
        for (const log of logs) {
          const change = angleOf(log.pet) - log.last;
          log.last += change;
          log.net += Math.atan2(Math.sin(change), Math.cos(change));
          [log.least, log.most] = [Math.min(log.least, log.net), Math.max(log.most, log.net)];
        }
        return false;
      });
      return logs.map(({ net, least, most }) => ({ net, range: most - least }));
    }

    function start(count) {
      const combat = fightOf(moving({ type: 'orbit', distance: 50 }), { tickRate });
      const hero = addHero(combat);
      const pets = Array.from({ length: count }, (_, i) => summonAt(combat, hero, 50, (i - 1) * 25));
      return { combat, hero, pets };
    }

    it('keeps three going beside a wall, and all the same way once it has gone', () => {
      const { combat, pets } = start(3);
      const wall = combat.addWall({ x1: -15, y1: -300, x2: -15, y2: 300 });
      run(combat, 4);
      for (const { range } of turning(combat, pets, 8)) expect(range).toBeGreaterThan(1);

      combat.removeWall(wall);
      run(combat, 4);
      const turns = turning(combat, pets, 2).map(({ net }) => net);
      for (const turn of turns) expect(turn / turns[0]).toBeCloseTo(1, 1);
      expect(Math.abs(turns[0])).toBeCloseTo((2 * 100) / 50, 0);
    });

    it('pushes on through a crowd round its summoner', () => {
      const { combat, pets } = start(1);
      for (let i = 0; i < 30; i++)
        addBat(combat, 150 * Math.cos(i), 150 * Math.sin(i), { move: { type: 'chase' } });
      run(combat, 3);
      expect(turning(combat, pets, 10)[0].net).toBeGreaterThan(Math.PI);
    });

    it('passes behind a pillar', () => {
      const { combat, pets } = start(1);
      combat.addBox({ x: -25, y: 0, width: 8, depth: 8 });
      run(combat, 1);
      expect(turning(combat, pets, 5)[0].net).toBeCloseTo((5 * 100) / 50, 1);
    });

    it.each([50, 20])('comes round a wall that cuts it off, at a distance of %i', (distance) => {
      const combat = fightOf(moving({ type: 'orbit', distance }), { tickRate });
      const pet = summonAt(combat, addHero(combat), distance, 0);
      combat.addWall({ x1: 10, y1: -150, x2: 10, y2: 150 });
      run(combat, 8);
      expect(combat.getActor(pet).x).toBeLessThan(10);
    });
  });

  describe.each([{ solid: false }, { passesWalls: true }])('with %o', (fields) => {
    function start(move, x) {
      const combat = fightOf({ ...moving(move), actors: { bat: { ...CHASER, move, ...fields } } });
      const pet = summonAt(combat, addHero(combat), x, 0);
      combat.addWall({ x1: 25, y1: -300, x2: 25, y2: 300 });
      return { combat, pet };
    }

    it('orbit goes round through a wall', () => {
      const { combat, pet } = start({ type: 'orbit', distance: 50 }, -50);
      run(combat, 3);
      expectAt(combat, pet, -50 * Math.cos(6), -50 * Math.sin(6));
    });

    it('follow rests across a wall', () => {
      const { combat, pet } = start({ type: 'follow', distance: 60 }, 50);
      run(combat, 1);
      expectAt(combat, pet, 50, 0);
    });
  });

  it('orbit keeps up with a summoner that walks', () => {
    const combat = fightOf(moving({ type: 'orbit', distance: 50 }));
    const hero = addHero(combat, { vx: 40 });
    const pet = summonAt(combat, hero, 200, 0);
    run(combat, 3);
    run(combat, 5, () => void expect(Math.abs(apart(combat, hero, pet) - 50)).toBeLessThan(2));
  });
});

describe('wander', () => {
  it("goes about at its speed, by the fight's seed", () => {
    const ends = [1, 1, 2].map((seed) => {
      const combat = fightOf(moving({ type: 'wander' }), { seed });
      const bat = addBat(combat, 0, 0);
      const headings = new Set();
      run(combat, 10, () => {
        const { vx, vy } = combat.getActor(bat);
        expect(Math.hypot(vx, vy)).toBeCloseTo(100);
        headings.add(Math.atan2(vy, vx).toFixed(6));
      });
      expect(headings.size).toBeGreaterThan(3);
      return combat.getActor(bat).x;
    });
    expect([ends[0] === ends[1], ends[0] === ends[2]]).toEqual([true, false]);
  });
});

describe('facing', () => {
  it('follows the walk, with or without a move, unless there is an aim', () => {
    const combat = fightOf();
    addHero(combat, { y: 900 });
    const bats = [
      addBat(combat, 0, 0),
      addBat(combat, 0, 99, { aim: { x: 1, y: 0 } }),
      addBat(combat, 99, 0, { move: null, vx: -3 }),
    ];
    combat.step();
    expect(bats.map((bat) => combat.getActor(bat).facing)).toEqual([
      { x: 0, y: 1 },
      { x: 1, y: 0 },
      { x: -1, y: 0 },
    ]);
  });
});

describe("a modifier's move and skills", () => {
  const spit = { cooldown: 0.3, target: {}, effects: [{ type: 'damage', amount: [1, 5] }] };
  const content = {
    skills: { spit },
    modifiers: {
      fear: { duration: 1, move: { type: 'flee' } },
      rage: { duration: 1, skills: [{ skill: 'spit', level: 2 }] },
    },
  };

  it('replace the move while it lasts', () => {
    const combat = fightOf(content);
    addHero(combat, { x: 500 });
    const bat = addBat(combat, 0, 0);
    combat.addModifier(bat, 'fear');
    run(combat, 1);
    expectAt(combat, bat, -100, 0);
    run(combat, 2);
    expectAt(combat, bat, 100, 0);
  });

  it("follow its `if`, which gives a boss's phases", () => {
    const phase = {
      if: { 'self.healthShare': { below: 0.5 }, 'self.tag.boss': true },
      move: { type: 'flee' },
      skills: ['spit'],
    };
    const actors = { bat: { ...CHASER, tags: ['boss'], modifiers: ['phase'] } };
    const combat = fightOf({ skills: { spit }, modifiers: { phase }, actors });
    addHero(combat, { x: 500 });
    const boss = addBat(combat, 0, 0);
    const seen = [() => {}, () => combat.damage(boss, 11), () => combat.heal(boss, 11)].map((change) => {
      change();
      run(combat, 1);
      return [Math.abs(Math.round(combat.getActor(boss).x)), combat.getSkill(boss, 'spit').equipped];
    });
    expect(seen).toEqual([
      [100, false],
      [0, true],
      [100, false],
    ]);
  });

  it("take over an actor that the game steers, and then give it the game's latest velocity", () => {
    const combat = fightOf(content);
    addBat(combat, 500, 0, { speed: 0 });
    const hero = addHero(combat, { speed: 50, vx: 7 });
    combat.addModifier(hero, 'fear');
    run(combat, 0.5);
    combat.updateActor(hero, { vy: 9 });
    run(combat, 1.5);
    expectAt(combat, hero, -43, 9);
  });

  it('equip skills while it lasts, and leave alone one that the actor has anyway', () => {
    const combat = fightOf(content);
    const damage = listen(combat, 'damage');
    addHero(combat, { x: 900 });
    const [calm, armed] = [addBat(combat, 0, 0), addBat(combat, 0, 99, { skills: ['spit'] })];
    for (const bat of [calm, armed]) combat.addModifier(bat, 'rage');
    run(combat, 2);
    const dealt = (bat) => damage.filter(({ source }) => source === bat).map(({ amount }) => amount);
    expect(dealt(calm)).toEqual([5, 5, 5, 5]);
    expect(dealt(armed)).toEqual([1, 1, 1, 1, 1, 1, 1]);
  });

  it.each([[[]], [['spit']]])(
    'keep a skill that the game unequips until it ends (own skills: %j)',
    (skills) => {
      const combat = fightOf(content);
      const bat = addBat(combat, 0, 0, { skills });
      combat.addModifier(bat, 'rage');
      combat.unequip(bat, 'spit');
      expect(combat.getSkill(bat, 'spit')).toMatchObject({ equipped: true, level: 2 });
      run(combat, 1.5);
      expect(combat.getSkill(bat, 'spit').equipped).toBe(false);
    },
  );
});

describe("a game's own move", () => {
  const hop = defineMove({
    type: 'hop',
    about: 'Goes along x in every other tick.',
    fields: { boost: field.number('Times its speed.') },
    state: ['ticks'],
    steer(actor, { boost }, { velocity, speed }, { ticks }) {
      velocity.x = ticks[actor]++ % 2 === 0 ? boost * speed : Number.NaN;
    },
  });

  it('keeps its state through a restore, and is held to its speed and to numbers', () => {
    const [combat, other] = [0, 1].map(() =>
      fightOf(moving({ type: 'hop', boost: 3 }), { kinds: [hop], tickRate: 10 }),
    );
    const bat = addBat(combat, 0, 0);
    combat.step();
    other.restore(combat.snapshot());
    run(other, 0.9);
    expectAt(other, bat, 50, 0);
  });
});

describe('pushing', () => {
  it.each([{ intangible: true }, { z: 20 }, { solid: false }])('leaves out one that is %o', (fields) => {
    const combat = fightOf();
    const [a, b] = [addBat(combat, 0, 0), addBat(combat, 5, 0, fields)];
    run(combat, 0.5);
    expectAt(combat, a, 0, 0);
    expectAt(combat, b, 5, 0);
  });

  it('never moves a driven actor, which still pushes', () => {
    const combat = fightOf();
    const [hero, bat] = [addHero(combat, { driven: true, mass: 1, team: 'enemy' }), addBat(combat, 5, 0)];
    run(combat, 0.5);
    expectAt(combat, hero, 0, 0);
    expectAt(combat, bat, 20, 0);
  });

  it('has shots swept against the motion that an actor really makes', () => {
    const shot = { path: { type: 'direction', speed: 200 }, damage: 1 };
    const combat = fightOf({ projectiles: { shot } }, { tickRate: 1 });
    const hits = listen(combat, 'hit');
    combat.addWall({ x1: 40, y1: -20, x2: 40, y2: 500 });
    addHero(combat, { x: 30, vx: 600, vy: 100 });
    combat.spawn('shot', { x: 30, y: -60, team: 'enemy', direction: { x: 0, y: 1 } });
    combat.step();
    expect(hits).toHaveLength(1);
    expect(hits[0].time).toBeCloseTo(0.5);
  });
});
