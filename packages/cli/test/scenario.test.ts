import { defineContent, recordCombat } from 'fusillade';
import { expect, test } from 'vitest';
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
