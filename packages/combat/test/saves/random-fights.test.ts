import { builtInPaths } from '@fusillade/projectiles';
import { builtInEffects, builtInPatterns } from '@fusillade/skills';
import fc from 'fast-check';
import { compareSnapshots, createCombat, playScenario, recordCombat } from 'fusillade';
import { expect, onTestFinished, test } from 'vitest';
import { ownBeam, withSomeOwnBeams } from '../own-beam.ts';
import { BESTIARY_LIMITS, randomBestiary, randomBestiaryCommand } from '../random-bestiary.ts';
import { obey, randomActor } from '../random-commands.ts';
import { MODIFIERS, PROJECTILES, SKILLS } from '../random-content.ts';
import { visibleState } from './visible-state.js';

const { FUZZ_SEED = 1, FUZZ_RUNS = 25 } = process.env;

const fights = fc.record({
  data: randomBestiary,
  cast: fc.array(randomActor, { minLength: 4, maxLength: 8 }),
  before: fc.array(randomBestiaryCommand, { minLength: 10, maxLength: 40 }),
  after: fc.array(randomBestiaryCommand, { minLength: 10, maxLength: 25 }),
  seed: fc.nat(),
  procBudget: fc.constantFrom(3, 8192),
});

const forFights = (check) =>
  fc.assert(fc.property(fights, check), {
    seed: Number(FUZZ_SEED),
    numRuns: Number(FUZZ_RUNS),
    endOnFailure: true,
  });

const optionsOf = ({ data, seed, procBudget }) => ({
  content: withSomeOwnBeams(data),
  seed,
  procBudget,
  maxProjectiles: 300,
  maxWaitingProcs: 60,
  ...BESTIARY_LIMITS,
});

function begin(combat, { cast, before }) {
  const actors = cast.map((fields) => combat.addActor(fields));
  combat.equip(actors[0], SKILLS[0]);
  combat.addModifier(actors[0], MODIFIERS[0]);
  for (const command of before) obey(combat, actors, command);
  return actors;
}

/** The hash after each command, and every event. */
function carryOn(combat, actors, commands, meddle = () => {}) {
  const events = [];
  Object.assign(combat.events, { listenerCount: () => 1, emit: (...event) => events.push(event) });
  const roster = [...actors];
  const hashes = commands.map((command) => {
    meddle(roster);
    obey(combat, roster, command);
    return combat.hash();
  });
  combat.step();
  return { hashes, events };
}

test('a fight that is restored at any point goes on the same, in the same combat or a new one', () => {
  forFights((fight) => {
    const combat = createCombat(optionsOf(fight));
    const actors = begin(combat, fight);
    const [bytes, hash] = [combat.snapshot(), combat.hash()];
    const original = carryOn(combat, actors, fight.after);
    const end = combat.snapshot();

    for (const restored of [combat, createCombat({ ...optionsOf(fight), seed: 'another' })]) {
      expect(restored.restore(bytes)).toEqual({ dropped: [] });
      expect(restored.hash()).toBe(hash);
      const again = carryOn(restored, actors, fight.after);
      expect(compareSnapshots(end, restored.snapshot())).toBeUndefined();
      expect(again).toEqual(original);
    }
  });
});

test('it goes on the same under content that has been reordered and added to', () => {
  const reversed = (section, extra) =>
    Object.fromEntries([...Object.entries(section), ['extra', extra]].reverse());
  forFights((fight) => {
    const combat = createCombat(optionsOf(fight));
    const actors = begin(combat, fight);
    const { projectiles, skills, modifiers, actors: types, pickups } = fight.data;
    const data = {
      stats: ['luck'],
      damageTypes: ['frost', 'fire'],
      projectiles: reversed(projectiles, { path: { type: 'sine', speed: 1, amplitude: 1, frequency: 1 } }),
      skills: reversed(skills, { effects: [{ type: 'heal', amount: 1 }] }),
      modifiers: reversed(modifiers, {}),
      actors: reversed(types, { radius: 1 }),
      pickups: reversed(pickups, { radius: 1 }),
    };
    const patched = createCombat(optionsOf({ ...fight, data }));
    expect(patched.restore(combat.snapshot())).toEqual({ dropped: [] });
    expect(carryOn(patched, actors, fight.after).events).toEqual(carryOn(combat, actors, fight.after).events);
  });
});

/** Tries calls that may be refused. One that is not is taken back, and a refusal must need no taking back. */
function tryRefusals(combat, actors, refusals) {
  const far = { x: 1e7, y: 0 };
  const attempts = actors.slice(0, 2).flatMap((actor) => [
    ...SKILLS.flatMap((skill) =>
      [{}, { target: actors[2] }, { at: far }].map((aim) => () => combat.cast(actor, skill, aim).reason),
    ),
    ...PROJECTILES.map((name) => () => {
      const options = { x: 0, y: 0, owner: actor, team: 'strangers', at: far, arcing: true };
      return combat.spawn(name, options) === undefined && 'spawn';
    }),
    ...MODIFIERS.map((name) => () => !combat.addModifier(actor, name, { source: actors[2] }) && 'modifier'),
  ]);
  const saved = combat.snapshot();
  const refused = attempts.filter((attempt) => {
    const isRefused = attempt();
    if (!isRefused) combat.restore(saved);
    return isRefused;
  });
  for (const attempt of refused) refusals.add(attempt());
  expect(() => combat.addActor({ x: 0, y: 0, radius: -1, team: 'strangers' })).toThrow('radius');
}

test('queries, previews, snapshots, refused calls and listeners change no hash', () => {
  const refusals = new Set();
  forFights((fight) => {
    const [quiet, watched] = [createCombat(optionsOf(fight)), createCombat(optionsOf(fight))];
    const actors = begin(quiet, fight);
    const expected = fight.after.map((command) => {
      obey(quiet, actors, command);
      return quiet.hash();
    });
    let turn = 0;
    const { hashes } = carryOn(watched, begin(watched, fight), fight.after, (actors) => {
      const [hero] = actors;
      if (turn++ % 8 === 0) tryRefusals(watched, actors, refusals);
      const from = { x: 0, y: 0, team: 'strangers' };
      for (const skill of SKILLS) watched.previewCast(hero, skill, { seconds: 0.2 });
      for (const name of PROJECTILES)
        watched.previewSpawn(name, { ...from, owner: hero, at: { x: 50, y: 5 }, seconds: 0.2 });
      watched.nearestEnemy(from);
      watched.actorsInRadius({ ...from, radius: 50 });
      watched.raycast({ from, to: { x: 70, y: 20 } });
      watched.beams();
      watched.snapshot();
    });
    expect(hashes).toEqual(expected);
  });
  expect([...refusals]).toEqual(expect.arrayContaining(['out_of_range', 'cooldown', 'spawn', 'modifier']));
});

/** For the rest of a test, calls something at the end of every hook of every path, pattern and effect. */
function afterEachHook(action) {
  for (const kind of [...builtInPaths, ...builtInPatterns, ...builtInEffects, ownBeam]) {
    const original = { ...kind };
    onTestFinished(() => void Object.assign(kind, original));
    for (const [name, hook] of Object.entries(original)) {
      if (typeof hook !== 'function' || name === 'feature') continue;
      kind[name] = (...values) => {
        const result = hook(...values);
        action();
        return result;
      };
    }
  }
}

function readEverything(combat) {
  const from = { x: 0, y: 0, team: 'red' };
  const { actors } = visibleState(combat);
  combat.pickups();
  combat.nearestEnemy(from);
  combat.actorsInRadius({ ...from, radius: 90 });
  combat.raycast({ from, to: { x: 70, y: 20 }, radius: 9 });
  for (const { actor } of actors.slice(0, 2))
    combat.explainStat(actor, 'damage', 1, { target: actors.at(-1).actor });
}

test('hooks that read the fight change nothing in it', () => {
  let read: (() => void) | undefined;
  let reads = 0;
  afterEachHook(() => {
    // Reading runs hooks too.
    const pending = read;
    read = undefined;
    pending?.();
    read = pending;
  });
  forFights((fight) => {
    const [quiet, nosy] = [createCombat(optionsOf(fight)), createCombat(optionsOf(fight))];
    const expected = carryOn(quiet, begin(quiet, fight), fight.after);
    const actors = begin(nosy, fight);
    let calls = 0;
    // Ever more seldom, since a busy fight runs hooks by the hundred thousand.
    read = () => {
      if (calls++ % (1 + (calls >> 6)) !== 0) return;
      reads++;
      readEverything(nosy);
    };
    const outcome = carryOn(nosy, actors, fight.after);
    read = undefined;
    expect(outcome).toEqual(expected);
  });
  expect(reads).toBeGreaterThan(10 * Number(FUZZ_RUNS));
});

test('a restore recovers a fight from an error in any path, pattern or effect', () => {
  const bug = new Error('a bug');
  let calls = 0;
  let failingCall = -1;
  afterEachHook(() => {
    if (calls++ === failingCall) throw bug;
  });
  let recoveries = 0;
  forFights((fight) => {
    const combat = createCombat({ ...optionsOf(fight), tickRate: fight.seed % 2 ? 60 : 25 });
    const actors = begin(combat, fight);
    const bytes = combat.snapshot();
    const play = () => {
      combat.restore(bytes);
      calls = 0;
      return carryOn(combat, actors, fight.after);
    };
    const original = play();
    const total = calls;
    for (let quarter = 0; quarter < 4 && total > 0; quarter++) {
      failingCall = Math.floor((total * quarter) / 4 + (fight.seed % total) / 4);
      let error: unknown;
      try {
        play();
      } catch (thrown) {
        error = thrown;
      }
      // Now and then an index is tuned by asking paths, so a play may have fewer calls than the first.
      expect(error).toBe(calls > failingCall ? bug : undefined);
      failingCall = -1;
      expect(play()).toEqual(original);
      if (error) recoveries++;
    }
  });
  expect(recoveries).toBeGreaterThan(Number(FUZZ_RUNS));
});

test('a recording, as JSON text, plays back to the same hash', () => {
  forFights((fight) => {
    const { combat, scenario } = recordCombat(optionsOf(fight));
    const actors = begin(combat, fight);
    if (fight.seed % 2) combat.restore(combat.snapshot());
    for (const command of fight.after) obey(combat, actors, command);
    const player = playScenario(JSON.stringify(scenario()), { kinds: [ownBeam] });
    expect(player.divergence).toBeUndefined();
    expect([player.combat.tick, player.combat.hash()]).toEqual([combat.tick, combat.hash()]);
  });
});
