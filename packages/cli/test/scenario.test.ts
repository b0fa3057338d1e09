import { defineContent, recordCombat } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { damage, everySecond, project } from './project.ts';

/** For four seconds, a hero deals 10 a second to an orc of 25 health, which deals 1 a second back. */
function duel() {
  const content = defineContent({ skills: { zap: everySecond(damage(10)), bite: everySecond(damage(1)) } });
  const { combat, scenario } = recordCombat({ content });
  combat.equip(combat.addActor({ x: 0, y: 0, radius: 1, team: 'heroes', health: 100 }), 'zap');
  const orc = combat.addActor({ x: 9, y: 0, radius: 1, team: 'orcs', health: 25 });
  while (combat.tick < 240) {
    if (combat.tick === 30) combat.equip(orc, 'bite');
    combat.step();
  }
  return scenario();
}

test('it reports what was done to each team', async () => {
  expect(await project({ 'duel.json': duel() }).report('--scenario duel.json')).toMatchObject({
    seconds: 4,
    divergence: null,
    builds: [
      {
        against: [
          { encounter: 'heroes', dps: { mean: 2 / 4 }, timeToKill: null, kills: 0 },
          {
            encounter: 'orcs',
            dps: { mean: 25 / 4 },
            timeToKill: expect.closeTo(2, 1),
            kills: 1,
            overkill: 5 / 30,
          },
        ],
      },
    ],
  });
});

test('a replay that diverges is still reported, and fails', async () => {
  const scenario = duel();
  scenario.checkpoints.find(({ tick }) => tick === 50).hash = '0';
  expect(
    await project({ 'duel.json': scenario }).fusillade('simulate --scenario duel.json --html r.html'),
  ).toEqual({
    code: 1,
    stdout: expect.stringContaining('orcs'),
    stderr: expect.stringContaining('at tick 50'),
  });
});

test('a file that is not a scenario is refused', async () => {
  expect(await project({ 'a.json': { skills: {} } }).fusillade('simulate --scenario a.json')).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('not a scenario'),
  });
});

test('one from an earlier release plays with its checkpoints set aside, and says so', async () => {
  const scenario = { ...duel(), release: undefined };
  scenario.checkpoints[50].hash = '0';
  const { fusillade, read } = project({ 'duel.json': scenario });
  const { code, stdout } = await fusillade('simulate --scenario duel.json --json --html r.html');
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ seconds: 4, release: '0.1.0', checkpointsSetAside: true });
  const plain = await fusillade('simulate --scenario duel.json');
  const csv = await fusillade('simulate --scenario duel.json --csv');
  for (const text of [stdout, plain.stdout, csv.stderr, read('r.html')])
    expect(text).toMatch(/0\.1\.0.*checkpoints are set aside/);
});

const byHand = defineContent({
  projectiles: { dart: { path: { type: 'direction', speed: 100 }, lifetime: 1, damage: 1 } },
  skills: { zap: everySecond(damage(10)) },
  modifiers: { heart: { stats: [{ stat: 'maxHealth', add: 10 }] } },
  actors: { orc: { radius: 1, health: 20 } },
});
const ORC = { x: 9, y: 0, radius: 1, team: 'orcs' };

/** The figures for the orcs in a fight of two seconds. `script` gives the commands that follow each tick. */
async function orcsIn(script, ticks = 120) {
  const { combat, scenario } = recordCombat({ content: byHand });
  const commands = script(combat, combat.addActor({ x: 0, y: 0, radius: 1, team: 'heroes' }));
  for (commands[0]?.(); combat.tick < ticks; commands[combat.tick]?.()) combat.step();
  const report = await project({ 'a.json': scenario() }).report('--scenario a.json');
  return report.builds[0].against.find(({ encounter }) => encounter === 'orcs');
}

describe('damage by commands', () => {
  test.each([
    [0, 60],
    [30, 120],
  ])('casts of 10 after ticks %d and %d take all of 15 health', async (first, last) => {
    const figures = await orcsIn((combat, hero) => {
      combat.addActor({ ...ORC, health: 15 });
      return { [first]: () => combat.cast(hero, 'zap'), [last]: () => combat.cast(hero, 'zap') };
    });
    expect(figures).toMatchObject({
      dps: { mean: 15 / 2 },
      overkill: 5 / 20,
      kills: 1,
      timeToKill: expect.closeTo(last / 60),
    });
  });

  test.each([
    [0, { health: 8, maxHealth: 50 }],
    [30, { health: 8, maxHealth: 50 }],
    [30, { type: 'orc', health: 8, maxHealth: 20 }],
    [120, { health: 8 }],
  ])('an actor is added, killed and removed after tick %d: %o', async (tick, fields) => {
    const figures = await orcsIn((combat) => ({
      [tick]() {
        const orc = combat.addActor({ ...ORC, ...fields });
        combat.damage(orc, 10);
        combat.removeActor(orc);
      },
    }));
    expect(figures).toMatchObject({
      dps: { mean: 8 / 2 },
      overkill: 2 / 10,
      kills: 1,
      timeToKill: expect.closeTo(tick / 60),
    });
  });

  test.each([
    ['updateActor', { health: 15 }],
    ['addModifier', 'heart'],
  ])('%s raises health from 5 to 15 between two hits', async (call, argument) => {
    const figures = await orcsIn((combat) => {
      const orc = combat.addActor({ ...ORC, health: 20 });
      return {
        30() {
          combat.damage(orc, 15);
          combat[call](orc, argument);
          combat.damage(orc, 25);
        },
      };
    });
    expect(figures).toMatchObject({ dps: { mean: 30 / 2 }, overkill: 10 / 40, timeToKill: 0.5 });
  });

  test('what was dealt before the starting snapshot is left out', async () => {
    const figures = await orcsIn((combat) => {
      const orc = combat.addActor({ ...ORC, health: 20 });
      combat.damage(orc, 15);
      combat.restore(combat.snapshot());
      return { 30: () => combat.damage(orc, 5) };
    });
    expect(figures).toMatchObject({ dps: { mean: 5 / 2 }, overkill: 0 });
  });

  test('a scenario with no ticks counts as one tick long', async () => {
    const script = (combat) => ({ 0: () => combat.damage(combat.addActor({ ...ORC, health: 20 }), 5) });
    expect(await orcsIn(script, 0)).toMatchObject({ dps: { mean: 5 * 60 }, causes: [{ share: 1 }] });
  });

  test('nothing is counted from after the last tick', async () => {
    const figures = await orcsIn((combat, hero) => {
      const orc = combat.addActor({ ...ORC, health: 20 });
      return { 30: () => combat.damage(orc, 4), 120: () => combat.equip(hero, 'zap') };
    });
    expect(figures).toMatchObject({ dps: { mean: 4 / 2 } });
  });
});

test('shots that are flying in the starting snapshot count towards the peak and the hit rate', async () => {
  const figures = await orcsIn((combat) => {
    combat.addActor({ ...ORC, health: 20 });
    const fire = (y) => combat.spawn('dart', { x: 0, y, team: 'heroes', direction: { x: 1, y: 0 } });
    for (const y of [0, 90, 90]) fire(y);
    combat.step();
    combat.restore(combat.snapshot());
    return { 90: () => fire(0) };
  });
  expect(figures).toMatchObject({ peakProjectiles: 3, hitRate: 2 / 4 });
});
