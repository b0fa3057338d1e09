import { createCombat, defineContent, defineEffect } from 'fusillade';
import { arsenal } from 'fusillade/arsenal';
import { describe, expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { apply, blast, bolt, damage, fire, skill, trigger } from './data.ts';

const airburst = { ...blast(9, damage(1)), airburst: true };
const zone = { type: 'ground_zone', radius: 9, duration: 0.25, interval: 0.1, effects: [damage(1)] };

/** Five enemies stand at the origin, out of the way of shots. */
function crowd(data, procBudget, size = 5) {
  const scene = arena(data, { procBudget });
  for (let i = 0; i < size; i++) scene.enemy(0, 5);
  return { ...scene, hitsByTick: () => countBy(scene.seen('damage'), 'tick') };
}

function countBy(events, key) {
  const counts = {};
  for (const event of events) counts[event[key]] = (counts[event[key]] ?? 0) + 1;
  return counts;
}

const dud = (name) =>
  bolt({ path: { type: 'direction', speed: 0 }, lifetime: 0.01, onDespawn: [{ skill: name }] });

test('despawn blasts wait for the budget, and none is lost', () => {
  const scene = crowd({ projectiles: { dud: dud('boom') }, skills: { boom: skill(airburst) } }, 12);
  for (let i = 0; i < 6; i++) scene.shoot('dud');
  scene.run(0.1);
  // A cast and five victims cost 6, so two fit in a tick.
  expect([scene.hitsByTick(), scene.seen('overflow')]).toEqual([{ 1: 10, 2: 10, 3: 10 }, []]);
});

test('the pulses of zones that shots have left wait too, even past the end of their zones', () => {
  const scene = crowd({ projectiles: { dud: dud('pool') }, skills: { pool: skill(zone) } }, 12);
  for (let i = 0; i < 12; i++) scene.shoot('dud');
  scene.run(1);
  expect(scene.seen('damage')).toHaveLength(12 * 2 * 5);
  expect(Math.max(...Object.values(scene.hitsByTick()))).toBeLessThanOrEqual(15);
  expect(scene.seen('damage').at(-1).time).toBeGreaterThan(scene.seen('zoneEnd').at(-1).time);
});

test("a cast's own blast and zone never wait", () => {
  const scene = crowd({ skills: { smite: skill(blast(9, damage(1)), zone) } }, 1);
  const hero = scene.hero();
  for (let i = 0; i < 3; i++) scene.combat.cast(hero, 'smite', { at: { x: 0, y: 0 } });
  scene.run(1);
  expect(scene.hitsByTick()).toEqual({ 1: 15, 6: 15, 12: 15 });
});

test('an ailment that spreads itself keeps within the budget, and overflow says what it lost', () => {
  const plague = {
    duration: 9,
    periodic: { interval: 0.1, effects: [blast(9, damage(1), apply('plague'))] },
  };
  const scene = crowd({ modifiers: { plague } }, 200, 100);
  const hero = scene.hero({ x: 500 });
  scene.combat.addModifier(scene.combat.actors()[0].actor, 'plague', { source: hero });
  scene.run(3);
  // The blast that uses up the budget is finished.
  expect(Math.max(...Object.values(scene.hitsByTick()))).toBeLessThanOrEqual(200 + 100);
  expect(scene.seen('overflow')[0]).toMatchObject({ limit: 'procBudget', actor: hero });
});

test("the hits of a proc's shots cannot wait, and come off the next tick's budget", () => {
  const data = {
    projectiles: { lance: bolt({ pierce: 255, radius: 9, onHit: [] }) },
    skills: { jab: skill(damage(1)), hurl: skill(fire('lance')) },
    modifiers: { lancer: trigger('hit', 'hurl') },
  };
  const scene = crowd(data, 80, 15);
  const hero = scene.hero();
  scene.combat.addModifier(hero, 'lancer');
  scene.combat.step();
  for (let i = 0; i < 200; i++) scene.combat.cast(hero, 'jab', { target: scene.combat.actors()[0].actor });
  scene.run(0.05);
  // A proc and its shot cost 2, and the shots' 15 hits each overspend. A tick then has an eighth of its 80.
  const casts = scene.seen('cast').filter((event) => event.skill === 'hurl');
  expect(countBy(casts, 'tick')).toEqual({ 2: 40, 3: 5, 4: 5 });
});

test('a command does not run the procs that are waiting', () => {
  const scene = crowd({ projectiles: { dud: dud('boom') }, skills: { boom: skill(airburst) } }, 6);
  const victim = scene.enemy(0, 5, { health: 100 });
  for (let i = 0; i < 3; i++) scene.shoot('dud');
  scene.combat.step();
  scene.combat.updateActor(victim, { vx: 0 });
  expect(scene.combat.getActor(victim).health).toBe(99);
  scene.combat.step();
  expect(scene.combat.getActor(victim).health).toBe(98);
});

test('an ordinary fight never waits: every weapon of the arsenal at once, in a crowd of 300', () => {
  const content = defineContent(arsenal);
  const weapons = Object.keys(arsenal.skills).filter((name) => arsenal.skills[name].meta?.role === 'weapon');
  const [usual, unlimited] = [undefined, 1e9].map((procBudget) => {
    const combat = createCombat({ content, procBudget });
    const hero = combat.addActor({ x: 0, y: 0, radius: 12, team: 'player' });
    for (let i = 0; i < 300; i++)
      combat.addActor({ x: 20 * (i % 20) - 190, y: 20 * Math.floor(i / 20) + 30, radius: 9, team: 'enemy' });
    for (const weapon of weapons) combat.equip(hero, weapon, { level: 3 });
    for (let tick = 0; tick < 180; tick++) combat.step();
    return combat.hash();
  });
  expect(weapons.length).toBeGreaterThan(20);
  expect(usual).toBe(unlimited);
});

test.each([
  ['an aura from a trigger', { ...zone, type: 'aura', hits: 'allies' }],
  ['a zone on each victim of a blast', zone],
])('the pulses of %s wait', (_, lasting) => {
  const isAura = lasting.type === 'aura';
  const data = {
    skills: { smite: skill(blast(9, isAura ? damage(1) : lasting)) },
    modifiers: { prickly: { triggers: [{ on: 'hurt', cooldown: 9, effects: [lasting] }] } },
  };
  const scene = crowd(data, 12);
  if (isAura) for (const { actor } of scene.combat.actors()) scene.combat.addModifier(actor, 'prickly');
  scene.combat.cast(scene.hero({ x: 50 }), 'smite', { at: { x: 0, y: 0 } });
  scene.run(1);
  // Five of them pulse twice, on five victims each time. The pulse that uses up the budget is finished.
  expect(scene.seen('damage')).toHaveLength(5 * 2 * 5 + (isAura ? 5 : 0));
  expect(Math.max(...Object.values(scene.hitsByTick()))).toBeLessThanOrEqual(15);
});

test("a summon's equipped skills wait, and so do summons on each victim of a blast", () => {
  const summon = (count) => ({ type: 'summon', actor: 'imp', count });
  const data = {
    skills: {
      call: skill(summon(6)),
      spawn: skill(blast(9, summon(4))),
      burn: { cooldown: 9, effects: [blast(99, damage(1))] },
    },
    actors: { imp: { radius: 0, skills: ['burn'] } },
  };
  const casting = crowd(data, 10);
  casting.combat.cast(casting.hero(), 'call');
  casting.run(1);
  expect(Object.values(casting.hitsByTick())).toEqual([10, 10, 10]);

  const arriving = crowd(data, 8);
  arriving.combat.cast(arriving.hero(), 'spawn');
  expect(arriving.combat.actors()).toHaveLength(5 + 1 + 8);
  arriving.run(1);
  expect(arriving.seen('actorAdded')).toHaveLength(5 * 4);
});

describe('work that cannot wait is dropped once a tick has overspent by 65,536', () => {
  const BUDGET = 100;
  const MOST = BUDGET + 65_536;
  const FASTEST = 0.0001;

  /** One tick, with only what these tests count. */
  function flood(data, enemies, begin, procBudget = BUDGET) {
    const combat = createCombat({ content: defineContent(data), procBudget });
    const hero = combat.addActor({ x: 0, y: 0, radius: 0, team: 'player' });
    const crowd = Array.from({ length: enemies }, () =>
      combat.addActor({ x: 0, y: 0, radius: 9, team: 'enemy' }),
    );
    const seen = { damage: 0, overflow: [] };
    combat.events.on('damage', () => seen.damage++).on('overflow', (event) => seen.overflow.push(event));
    begin(combat, hero, crowd);
    combat.step();
    return { combat, hero, ...seen };
  }

  test("an ailment's pulses", () => {
    const modifiers = { rot: { periodic: { interval: FASTEST, effects: [damage(1)] } } };
    const infect = (combat, source, crowd) =>
      crowd.map((each) => combat.addModifier(each, 'rot', { source }));
    // Each of 500 has 166 pulses in a sixtieth of a second.
    const { hero, ...seen } = flood({ modifiers }, 500, infect);
    expect(seen).toMatchObject({
      damage: MOST,
      overflow: [{ limit: 'procBudget', actor: hero, refused: 83_000 - MOST }],
    });
  });

  test('short of that it all runs, and is reported once it is 8,192 beyond the budget', () => {
    const modifiers = { rot: { periodic: { interval: FASTEST, effects: [damage(1)] } } };
    const infect = (combat, source, crowd) =>
      crowd.map((each) => combat.addModifier(each, 'rot', { source }));
    const { hero, ...seen } = flood({ modifiers }, 500, infect, 83_000 - 8192 - 1);
    expect(seen).toMatchObject({
      damage: 83_000,
      overflow: [{ limit: 'procBudget', actor: hero, refused: 0 }],
    });
    expect(flood({ modifiers }, 500, infect, 83_000 - 8192)).toMatchObject({ damage: 83_000, overflow: [] });
  });

  test('forks', () => {
    const projectiles = { cell: bolt({ forks: 10 }) };
    const { damage, overflow, hero } = flood({ projectiles }, 2, (combat, owner) => {
      for (let i = 0; i < 40; i++) combat.spawn('cell', { x: 0, y: 0, direction: { x: 1, y: 0 }, owner });
    });
    // In full they would make 40 × 2,047 hits. A fork and its hit cost 2, and the forks in flight at the limit still hit.
    expect(damage).toBeGreaterThan(MOST / 2);
    expect(damage).toBeLessThan(MOST);
    expect(overflow).toMatchObject([{ limit: 'procBudget', actor: hero }]);
  });

  test("shots' timers that find no target", () => {
    const data = {
      projectiles: { eye: bolt({ onTimer: [{ skill: 'glare', interval: FASTEST }] }) },
      skills: { glare: { target: { range: 5 }, effects: [damage(1)] } },
    };
    const { overflow } = flood(data, 0, (combat, owner) => {
      for (let i = 0; i < 500; i++) combat.spawn('eye', { x: 0, y: 0, direction: { x: 1, y: 0 }, owner });
    });
    expect(overflow).toMatchObject([{ limit: 'procBudget', refused: 83_000 - MOST }]);
  });

  test("turns in a zone with onEntry, which then ends, unless it is a cast's own", () => {
    const mire = { ...zone, interval: FASTEST, onEntry: true };
    const skills = { own: skill(mire), proc: skill({ type: 'cast', skill: 'own' }) };
    const cast = (name) => flood({ skills }, 500, (combat, hero) => combat.cast(hero, name));
    const [own, proc] = [cast('own'), cast('proc')];
    // Each has a turn at once, and 166 more.
    expect([own.damage, own.overflow, own.combat.zones().length]).toEqual([500 * 167, [], 1]);
    // The cast cost 1, and the zone's 500 actors 62.
    expect([proc.damage, proc.overflow.length, proc.combat.zones()]).toEqual([MOST - 1 - 62, 1, []]);
  });
});

describe("a follow-on shot's look for another actor costs a half", () => {
  const SHOTS = 20_000;
  const VOLLEY = 1000;
  const homing = { type: 'homing', speed: 1e-6, turnDegreesPerSecond: 90 };
  const still = { type: 'direction', speed: 0 };

  /** Leaves the shots at the origin, a volley a tick. Each has a far-off enemy to home on. */
  function flood(path, procBudget, name = 'proc') {
    const data = {
      projectiles: { mote: bolt({ path, lifetime: 9 }) },
      skills: { own: skill(fire('mote', { count: VOLLEY })), proc: skill({ type: 'cast', skill: 'own' }) },
    };
    const combat = createCombat({ content: defineContent(data), procBudget });
    const hero = combat.addActor({ x: 0, y: 0, radius: 0, team: 'player' });
    const addEnemy = (x) => combat.addActor({ x, y: 0, radius: 9, team: 'enemy', health: 1 });
    const prey = addEnemy(500);
    const overflow = [];
    combat.events.on('overflow', (event) => overflow.push(event));
    for (let fired = 0; fired < SHOTS; fired += VOLLEY) {
      combat.cast(hero, name, { target: prey });
      combat.step();
      combat.step();
    }
    expect([combat.projectileCount, overflow]).toEqual([SHOTS, []]);
    return { combat, hero, prey, addEnemy, overflow };
  }

  function loseTarget(procBudget, name) {
    const scene = flood(homing, procBudget, name);
    scene.combat.removeActor(scene.prey);
    scene.combat.step();
    return scene;
  }

  test('when it searches for one to home on', () => {
    const { overflow, hero } = loseTarget(SHOTS / 2 - 8192 - 1);
    expect(overflow).toMatchObject([{ limit: 'procBudget', actor: hero, refused: 0 }]);
    expect(loseTarget(SHOTS / 2 - 8192).overflow).toEqual([]);
  });

  test('when the one in its way has died', () => {
    const overflowAt = (procBudget) => {
      const { combat, addEnemy, overflow } = flood(still, procBudget);
      addEnemy(0);
      combat.step();
      return overflow.length;
    };
    // One hit kills, at a cost of 1.
    const cost = 1 + (SHOTS - 1) / 2;
    expect([overflowAt(Math.floor(cost) - 8192), overflowAt(Math.ceil(cost) - 8192)]).toEqual([1, 0]);
  });

  test("but not a cast's own shot's", () => {
    expect(loseTarget(1, 'own').overflow).toEqual([]);
  });
});

describe("a game's effect that starts itself again at each pulse", () => {
  const INTERVAL = 1 / 60;
  const again = (use, _settings, context) =>
    context.repeat(use, { interval: INTERVAL, duration: 2 * INTERVAL });

  /** Each timer has two pulses, and each pulse starts a timer, so their numbers go up as Fibonacci's do. */
  function multiply(spreads, ticks) {
    let pulses = 0;
    const pulse = (...all) => {
      pulses++;
      again(...all);
    };
    const weed = defineEffect({
      type: 'weed',
      about: 'It seeds itself.',
      fields: {},
      spreads,
      apply: again,
      pulse,
    });
    const content = defineContent({ skills: { sow: skill({ type: 'weed' }) } }, { kinds: [weed] });
    const combat = createCombat({ content, procBudget: 100 });
    const hero = combat.addActor({ x: 0, y: 0, radius: 0, team: 'player' });
    const overflows = [];
    combat.events.on('overflow', (event) => overflows.push(event));
    combat.cast(hero, 'sow');
    const pulsesByTick = Array.from({ length: ticks }, () => {
      pulses = 0;
      combat.step();
      return pulses;
    });
    expect(pulsesByTick.slice(0, 6)).toEqual([1, 2, 3, 5, 8, 13]);
    expect(overflows.at(-1)).toMatchObject({ limit: 'procBudget', actor: hero, skill: 'sow' });
    return Math.max(...pulsesByTick);
  }

  test('keeps within the budget if it spreads', () => expect(multiply(true, 200)).toBeLessThanOrEqual(100));

  test('and otherwise overspends by no more than the ceiling', () =>
    expect(multiply(false, 27)).toBeLessThanOrEqual(100 + 65_536));
});

describe('the reserve', () => {
  /** Each dud's cast and its victims cost 6, and each wave of duds goes off in the tick after it is fired. */
  function waves(options, ...sizes) {
    const scene = arena({ projectiles: { dud: dud('boom') }, skills: { boom: skill(airburst) } }, options);
    for (let i = 0; i < 5; i++) scene.enemy(0, 5);
    for (const size of sizes) {
      for (let i = 0; i < size; i++) scene.shoot('dud');
      scene.combat.step();
    }
    const hits = countBy(scene.seen('damage'), 'tick');
    return sizes.map((_, i) => (hits[i + 1] ?? 0) / 5);
  }

  test('starts full, runs out in a flood, and fills again only in quiet ticks', () => {
    const sizes = [8, 0, 0, 1, 4, 0, 0, 0, 9];
    expect(waves({ procBudget: 12, procReserve: 12 }, ...sizes)).toEqual([4, 2, 2, 1, 3, 1, 0, 0, 4]);
  });

  test('does not come with a save', () => {
    const data = { projectiles: { dud: dud('boom') }, skills: { boom: skill(airburst) } };
    const scene = crowd(data, 12);
    scene.combat.restore(crowd(data).combat.snapshot());
    for (let i = 0; i < 4; i++) scene.shoot('dud');
    scene.run(0.1);
    expect(scene.hitsByTick()).toEqual({ 1: 10, 2: 10 });
  });

  test('is there by default, and not for a game that sets a budget', () => {
    expect([waves({}, 2000), waves({ procBudget: 8196 }, 2000)]).toEqual([[2000], [8196 / 6]]);
  });
});

describe('work that grows with the fight is charged', () => {
  const REPORT = { limit: 'procBudget', refused: 0 };
  const TIGHT = { procBudget: 1 };

  test.each(['reflect_shots', 'clear_shots'])('an equipped %s costs 1 for each 32 shots', (type) => {
    const reports = [64, 66].map((parriers) => {
      const { combat, hero, shoot, seen } = arena(
        { projectiles: { bolt: bolt() }, skills: { parry: { cooldown: 9, effects: [{ type, radius: 1 }] } } },
        TIGHT,
      );
      for (let i = 0; i < 32 * 128; i++) shoot('bolt');
      for (let i = 0; i < parriers; i++) combat.equip(hero({ y: 99 }), 'parry');
      combat.step();
      return seen('overflow');
    });
    // 64 × 128 is 8,192, which is not beyond what goes unreported.
    expect(reports).toMatchObject([[], [REPORT, REPORT]]);
  });

  test('a crater costs 1 for each 128 samples', () => {
    const crater = { type: 'crater', radius: 32, airburst: true };
    const scene = arena(
      { projectiles: { dud: dud('dig') }, skills: { dig: skill(crater) } },
      { procBudget: 68 },
    );
    scene.combat.setTerrain({ heights: Array(100 * 100).fill(0), width: 100, spacing: 1 });
    for (let i = 0; i < 4; i++) scene.shoot('dud', { x: 50, y: 50 });
    scene.run(0.1);
    // The cast costs 1, and the crater 1 + 64 × 64 / 128.
    expect(countBy(scene.seen('crater'), 'tick')).toEqual({ 1: 2, 2: 2 });
  });

  test('a pickup with effects costs 1', () => {
    const { combat, hero, run, seen } = arena(
      { pickups: { heart: { radius: 1, effects: [{ type: 'heal', amount: 1 }] } } },
      TIGHT,
    );
    for (let i = 0; i < 8200; i++) combat.drop('heart', { x: 0, y: 0 });
    hero({ pickupRadius: 9 });
    run(2);
    expect(seen('overflow')).toMatchObject([REPORT]);
  });
});
