import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assembleCombat } from '../../src/combat.ts';
import { createCombat, defineContent } from '../../src/index.ts';
import { withSomeOwnBeams } from '../own-beam.ts';
import { BESTIARY_LIMITS, randomBestiary, randomBestiaryCommand } from '../random-bestiary.ts';
import { obey, randomActor, randomCommand } from '../random-commands.ts';
import { MODIFIERS, PROJECTILES, randomContent, SKILLS } from '../random-content.ts';

const { FUZZ_SEED = 1, FUZZ_RUNS = 100 } = process.env;

/** The public calls, around an engine whose tables the test can see. */
function openCombat(options, emit) {
  const { combat, engine } = assembleCombat(options);
  Object.assign(combat.events, { listenerCount: () => 1, emit });
  const { store, agenda } = engine.core;
  return { combat, agenda, tables: store.tables, shots: engine.projectiles.shots };
}

/** Whether the rows that each pool takes to be alike, idle ones included, really are. */
function areAlike({ pools, Projectile, Flight, Arc, Swept, Position, PreviousPosition }) {
  const { id, level, flags, team, owner, radius } = Projectile;
  const shared = [
    id,
    level,
    flags,
    team,
    owner,
    radius,
    Swept.radius,
    Flight.originZ,
    Position.z,
    PreviousPosition.z,
  ];
  const zeros = [Flight.headingZ, Flight.acceleration, Flight.bend, Arc.height, Arc.previousHeight];
  return [...pools[0].alike.rows].every(
    (row) =>
      shared.every((column) =>
        Object.is(column[row], column[pools.find(({ blocks }) => blocks.has(row >> 8)).alike.example]),
      ) && zeros.every((column) => Object.is(column[row], 0)),
  );
}

const allFinite = (value) =>
  typeof value === 'number'
    ? Number.isFinite(value)
    : typeof value !== 'object' || Object.values(value).every(allFinite);

/** Keeps the books from the events alone, and notes whatever breaks them. */
function ledger(healthAtFirst) {
  const faults = [];
  const open = new Set();
  const gained = new Map();
  const killed = new Set();
  const begin = (key) => (open.has(key) ? faults.push(`${key} began twice`) : open.add(key));
  const end = (key) => open.delete(key) || faults.push(`${key} ended without beginning`);
  const change = (target, amount) => {
    if (killed.has(target)) faults.push(`corpse ${target} was touched`);
    // Overkill is not owed by one that is revived.
    gained.set(target, Math.max(-healthAtFirst(target), (gained.get(target) ?? 0) + amount));
  };
  const handlers = {
    spawn: ({ projectile }) => begin(`shot ${projectile}`),
    hit: ({ projectile }) => open.has(`shot ${projectile}`) || faults.push(`ended shot ${projectile} hit`),
    actorAdded: ({ actor }) => begin(`actor ${actor}`),
    actorRemoved: ({ actor }) => end(`actor ${actor}`),
    pickup: ({ projectile, pickup }) =>
      pickup !== undefined ||
      open.has(`shot ${projectile}`) ||
      faults.push(`ended shot ${projectile} was picked up`),
    despawn: ({ projectile }) => end(`shot ${projectile}`),
    zoneStart: ({ zone }) => begin(`zone ${zone}`),
    zoneEnd: ({ zone }) => end(`zone ${zone}`),
    modifierStart: ({ target, modifier, slot }) => begin(`${modifier} in ${slot} on ${target}`),
    modifierEnd: ({ target, modifier, slot }) => end(`${modifier} in ${slot} on ${target}`),
    damage: ({ target, amount }) => change(target, -amount),
    block: ({ target }) => change(target, 0),
    heal: ({ target, amount }) => change(target, amount),
    kill: ({ target }) => (killed.has(target) ? faults.push(`${target} died twice`) : killed.add(target)),
  };
  let time = 0;
  function emit(name, payload) {
    if (!allFinite(payload) || payload.amount < 0) faults.push(`${name}: ${JSON.stringify(payload)}`);
    if (payload.time < time) faults.push(`${name} went back in time`);
    time = payload.time;
    handlers[name]?.(payload);
  }
  return { faults, open, gained, killed, emit };
}

/** All that a game can read of a fight. */
function survey(combat) {
  const shots = PROJECTILES.flatMap((name) => [...combat.liveProjectiles(name)]);
  return [
    combat
      .actors()
      .map((state) => [state, combat.getModifiers(state.actor), combat.getSkill(state.actor, SKILLS[0])]),
    shots.map((shot) => combat.getProjectile(combat.components.Entity.handle[shot])),
    combat.beams(),
    combat.zones(),
    combat.windups(),
    combat.getTerrain()?.heights,
  ];
}

const busyTables = (tables) =>
  [...tables].filter(([name, { rows }]) => rows.size > 0 && name !== 'SlotName').map(([name]) => name);

function removeLevel(combat) {
  for (const { wall } of combat.walls()) combat.removeWall(wall);
  for (const { liquid } of combat.liquids()) combat.removeLiquid(liquid);
  combat.setTiles(null);
  combat.setTerrain(null);
}

const fight = fc.record({
  data: randomContent,
  cast: fc.array(randomActor, { minLength: 3, maxLength: 6 }),
  commands: fc.array(randomCommand, { minLength: 20, maxLength: 50 }),
  tickRate: fc.constantFrom(20, 60),
  procBudget: fc.constantFrom(8, 200),
});

test('random weapons and modifiers keep the books, and leave nothing behind', () => {
  let blows = 0;
  const property = fc.property(fight, ({ data, cast, commands, ...options }) => {
    const maxima = new Map();
    const { faults, open, gained, killed, emit } = ledger((actor) => maxima.get(actor) ?? Infinity);
    // A change of `maxHealth` moves health with no event.
    const keepsMaxima = !JSON.stringify(data.modifiers).includes('"maxHealth"');
    const { combat, agenda, tables, shots } = openCombat(
      { content: withSomeOwnBeams(data), maxProjectiles: 60, maxWaitingProcs: 40, ...options },
      emit,
    );
    // Team and slot names are kept for good.
    const busyAtFirst = [...busyTables(tables), 'Team'].sort();
    const actors = cast.map((fields) => combat.addActor(fields));
    combat.equip(actors[0], SKILLS[0]);
    combat.addModifier(actors[0], MODIFIERS[0]);

    for (const command of commands) {
      for (const { actor, maxHealth } of combat.actors()) maxima.set(actor, maxHealth);
      obey(combat, actors, command);
      const beams = combat.beams();
      if (!allFinite([beams, combat.zones(), combat.windups(), combat.actors()])) faults.push('not finite');
      if (!areAlike(shots)) faults.push('alike rows differ');
      // A preview would run it.
      if (agenda.next() >= 0) faults.push('an item was left on the agenda');
    }
    for (const { actor, maxHealth } of combat.actors()) maxima.set(actor, maxHealth);
    combat.step();
    for (const { actor, health, maxHealth, alive } of combat.actors()) {
      if (keepsMaxima) expect(health).toBeCloseTo(Math.max(0, maxHealth + (gained.get(actor) ?? 0)), 6);
      expect([alive, killed.has(actor)]).toEqual([health > 0, health === 0]);
    }
    blows += gained.size;

    for (const actor of actors) combat.removeActor(actor);
    removeLevel(combat);
    for (let tick = 0; tick < 20_000 && busyTables(tables).length > busyAtFirst.length; tick++) combat.step();
    combat.step();
    expect(faults).toEqual([]);
    expect([...open]).toEqual([]);
    expect(busyTables(tables).sort()).toEqual(busyAtFirst);
  });
  fc.assert(property, { seed: Number(FUZZ_SEED), numRuns: Number(FUZZ_RUNS), endOnFailure: true });
  expect(blows).toBeGreaterThan(FUZZ_RUNS / 2);
});

test('so do random actors, summons and loot', () => {
  const commands = fc.array(randomBestiaryCommand, { minLength: 20, maxLength: 50 });
  let summoned = 0;
  const property = fc.property(
    fight,
    randomBestiary,
    commands,
    ({ cast, tickRate, procBudget }, data, orders) => {
      const { faults, open, emit } = ledger(() => Infinity);
      const limits = { maxProjectiles: 60, maxWaitingProcs: 40, ...BESTIARY_LIMITS };
      const { combat, tables } = openCombat(
        { content: withSomeOwnBeams(data), tickRate, procBudget, ...limits },
        emit,
      );
      const busyAtFirst = [...busyTables(tables), 'Team'].sort();
      const actors = cast.map((fields) => combat.addActor(fields));
      combat.equip(actors[0], SKILLS[0]);
      combat.addModifier(actors[0], MODIFIERS[0]);
      for (const order of orders) {
        obey(combat, actors, order);
        if (!allFinite([combat.actors(), combat.pickups()])) faults.push('not finite');
        summoned += combat.actors().filter(({ summoner }) => summoner).length;
      }

      removeLevel(combat);
      // What is still in flight may summon and drop more.
      for (let tick = 0; tick < 20_000 && busyTables(tables).length > busyAtFirst.length; tick++) {
        for (const { actor } of combat.actors()) combat.removeActor(actor);
        for (const { pickup } of combat.pickups()) combat.removePickup(pickup);
        combat.step();
      }
      combat.step();
      expect([faults, [...open], busyTables(tables).sort()]).toEqual([[], [], busyAtFirst]);
    },
  );
  fc.assert(property, { seed: Number(FUZZ_SEED), numRuns: Math.ceil(FUZZ_RUNS / 2), endOnFailure: true });
  expect(summoned).toBeGreaterThan(Number(FUZZ_RUNS));
});

test('health and shields lost add up to the damage events', () => {
  const property = fc.property(fight, ({ data, cast, commands, ...options }) => {
    const plain = JSON.parse(JSON.stringify(data).replaceAll('"maxHealth"', '"armor"'), (key, value) =>
      key === 'absorb' ? undefined : value,
    );
    plain.modifiers.ward = { absorb: { amount: 25 } };
    const lost = new Map();
    const { combat } = openCombat(
      { content: defineContent(plain), maxProjectiles: 60, ...options },
      (name, event) => {
        const change =
          name === 'damage' ? event.amount + event.absorbed : name === 'heal' ? -event.amount : 0;
        lost.set(event.target, (lost.get(event.target) ?? 0) + change);
      },
    );
    const actors = cast.map((fields) => combat.addActor({ ...fields, health: 1e7 }));
    const warded = actors.filter((actor) => combat.addModifier(actor, 'ward'));
    combat.equip(actors[0], SKILLS[0]);
    for (const command of commands) obey(combat, actors, command);
    combat.step();
    for (const { actor, health, shield } of warded.flatMap((actor) => combat.getActor(actor) ?? []))
      expect(1e7 + 25 - health - shield).toBeCloseTo(lost.get(actor) ?? 0, 4);
  });
  fc.assert(property, { seed: Number(FUZZ_SEED), numRuns: Math.ceil(FUZZ_RUNS / 4), endOnFailure: true });
});

test('listening, reading and previewing change no random fight', () => {
  const property = fc.property(fight, ({ data, cast, commands, ...limits }) => {
    const options = { content: withSomeOwnBeams(data), maxProjectiles: 60, maxWaitingProcs: 40, ...limits };
    const watched = openCombat(options, () => {}).combat;
    const [seen, unseen] = [watched, createCombat(options)].map((combat) => {
      const actors = cast.map((fields) => combat.addActor(fields));
      combat.equip(actors[0], SKILLS[0]);
      for (const command of commands) {
        obey(combat, actors, command);
        if (combat !== watched) continue;
        survey(combat);
        combat.previewCast(actors[command.who % actors.length], SKILLS[command.who % SKILLS.length], {
          seconds: 0.2,
        });
      }
      return survey(combat);
    });
    expect(seen).toEqual(unseen);
  });
  fc.assert(property, { seed: Number(FUZZ_SEED), numRuns: Math.ceil(FUZZ_RUNS / 4), endOnFailure: true });
});
