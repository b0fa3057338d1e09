import fc from 'fast-check';
import { compareSnapshots, createCombat, defineContent, playScenario, recordCombat } from 'fusillade';
import { expect, test } from 'vitest';
import { obey, randomActor, randomCommand } from '../random-commands.ts';
import { MODIFIERS, PROJECTILES, randomContent, SKILLS } from '../random-content.ts';

const { FUZZ_SEED = 1, FUZZ_RUNS = 25 } = process.env;

const fights = fc.record({
  data: randomContent,
  cast: fc.array(randomActor, { minLength: 4, maxLength: 8 }),
  before: fc.array(randomCommand, { minLength: 10, maxLength: 40 }),
  after: fc.array(randomCommand, { minLength: 10, maxLength: 25 }),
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
  content: defineContent(data),
  seed,
  procBudget,
  maxProjectiles: 300,
  maxWaitingProcs: 60,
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
    const { projectiles, skills, modifiers } = fight.data;
    const data = {
      stats: ['luck'],
      damageTypes: ['frost', 'fire'],
      projectiles: reversed(projectiles, { path: { type: 'sine', speed: 1, amplitude: 1, frequency: 1 } }),
      skills: reversed(skills, { effects: [{ type: 'heal', amount: 1 }] }),
      modifiers: reversed(modifiers, {}),
    };
    const patched = createCombat(optionsOf({ ...fight, data }));
    expect(patched.restore(combat.snapshot())).toEqual({ dropped: [] });
    expect(carryOn(patched, actors, fight.after).events).toEqual(carryOn(combat, actors, fight.after).events);
  });
});

test('queries, previews, snapshots and listeners change no hash', () => {
  forFights((fight) => {
    const [quiet, watched] = [createCombat(optionsOf(fight)), createCombat(optionsOf(fight))];
    const actors = begin(quiet, fight);
    const expected = fight.after.map((command) => {
      obey(quiet, actors, command);
      return quiet.hash();
    });
    const { hashes } = carryOn(watched, begin(watched, fight), fight.after, ([hero]) => {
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
});

test('a recording, as JSON text, plays back to the same hash', () => {
  forFights((fight) => {
    const { combat, scenario } = recordCombat(optionsOf(fight));
    const actors = begin(combat, fight);
    if (fight.seed % 2) combat.restore(combat.snapshot());
    for (const command of fight.after) obey(combat, actors, command);
    const player = playScenario(JSON.stringify(scenario()));
    expect(player.divergence).toBeUndefined();
    expect([player.combat.tick, player.combat.hash()]).toEqual([combat.tick, combat.hash()]);
  });
});
