import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { damage, everySecond, project } from './project.ts';

const stat = (name, change) => ({ stats: [{ stat: name, ...change }] });
const summon = (actor, fields = {}) => ({ type: 'summon', actor, to: 'self', ...fields });
const revive = (amount) => ({
  triggers: [{ on: 'lethal', consume: true, effects: [{ type: 'heal', to: 'self', amount }] }],
});
const content = {
  skills: {
    zap: everySecond(damage({ base: 10, perLevel: 10 })),
    sword: { cooldown: 1, target: { range: 40 }, effects: [damage(10)] },
    build: { cooldown: 100, effects: [summon('turret')] },
    nip: everySecond(damage({ base: 10, perLevel: 10 })),
    bite: { cooldown: 1, target: { range: 30 }, effects: [damage(50)] },
    gun: everySecond(damage(7)),
    burst: { cooldown: 1, effects: [damage(999, { to: 'self' })] },
    ooze: { windup: 0.5, effects: [summon('post', { count: 2 })] },
    cannon: { cooldown: 10, target: {}, effects: [damage(100)] },
    conjure: { cooldown: 100, effects: [summon('ghost')] },
  },
  actors: {
    // It deals 10 at 0 s, 1 s and so on, from any distance.
    rat: { radius: 10, health: 1000, skills: ['nip'] },
    wolf: { radius: 10, health: 1000, speed: 100, move: { type: 'chase' }, skills: ['bite'] },
    post: { radius: 10, health: 20 },
    boss: { extends: 'post', health: 30 },
    'imp, the+1': { extends: 'post' },
    slime: { radius: 10, health: 10, modifiers: ['splits'] },
    jelly: { extends: 'slime', modifiers: ['oozes'] },
    mage: { radius: 12, skills: ['nip'] },
    bomb: { radius: 10, health: 50, skills: ['burst'] },
    witch: { radius: 10, health: 20, skills: ['conjure'] },
    ghost: { radius: 5, targetable: false },
    turret: { radius: 5, health: 1000, targetable: false, skills: ['gun'] },
    knight: { radius: 12, health: { base: 30, perLevel: 20 } },
    coward: { radius: 12, speed: 200, move: { type: 'flee' } },
  },
  modifiers: {
    splits: { triggers: [{ on: 'death', effects: [summon('post', { count: 2 })] }] },
    oozes: { triggers: [{ on: 'death', skill: 'ooze' }] },
    parry: stat('blockChance', { add: 1 }),
    plate: stat('armor', { add: 5 }),
    ward: { absorb: { amount: 50 } },
    phoenix: revive(40),
    heart: stat('maxHealth', { add: 30 }),
    salve: { periodic: { interval: 2.5, effects: [{ type: 'heal', amount: 5 }] } },
    idle: {},
    glass: stat('damageTaken', { multiply: 2 }),
  },
};

const RUN = 'c.json --seconds 30 --seeds 2 --tick-rate 50';
const game = () => project({ 'c.json': content });
const builds = async (line, more) => (await game().report(`${RUN} ${line}`, more)).builds;
const outcome = async (line, more) => (await builds(line, more))[0].against[0];
/** A fight ends with the tick in which the hero dies, so times are good to a tick, and rates to a share of one. */
const about = (value) => expect.closeTo(value, 1);

describe('a hero of 100 health', () => {
  test('falls to the tenth nip of 10, at 9 s', async () => {
    expect((await outcome('-b zap -e rat')).defence).toEqual({
      survived: { mean: about(9), deviation: 0, min: about(9), max: about(9) },
      deaths: 1,
      taken: expect.objectContaining({ mean: about(100 / 9) }),
      healed: 0,
      absorbed: 0,
      blocks: 0,
      causes: [{ cause: ['rat', 'nip'], dps: about(100 / 9), share: 1 }],
    });
  });

  test.each([
    ['rat*2', 4],
    ['rat@4', 2],
    ['rat+rat@2*2', 1],
    ['rat --hero-health 35', 3],
    ['rat --hero knight', 2],
    ['rat --hero knight@3', 6],
    ['rat --hero knight --hero-health 60', 5],
  ])('against %s survives %d s', async (line, seconds) => {
    expect((await outcome(`-b zap -e ${line}`)).defence.survived.mean).toEqual(about(seconds));
  });

  test('loses no more than it has to a blow that it is revived from', async () => {
    // Nips of 60 take 60, 40 and, after the revival, 40.
    const { defence } = await outcome('-b zap+phoenix -e rat@6 --tick-rate 1000');
    expect(defence).toMatchObject({ taken: { mean: about(140 / 2) }, healed: about(40 / 2) });
  });

  test('has its shields and blocks counted', async () => {
    const [ward, parry] = await builds('-b zap+ward -b zap+parry -e rat --seconds 10');
    expect(ward.against[0].defence).toMatchObject({ deaths: 0, taken: { mean: 5 }, absorbed: 5, blocks: 0 });
    expect(parry.against[0].defence).toMatchObject({
      survived: { mean: 10 },
      taken: { mean: 0 },
      blocks: 10,
    });
  });

  test('is bitten only once a chaser has come', async () => {
    // The first bite of two is at about (300 - 20) / 100 s. A hero that flees faster is never caught.
    const { survived } = (await outcome('-b zap -e wolf --distance 300')).defence;
    expect(Math.abs(survived.mean - 3.8)).toBeLessThan(0.25);
    expect((await outcome('-b zap -e wolf --hero coward')).defence.deaths).toBe(0);
  });

  test('walks up to what its sword cannot reach', async () => {
    // It covers the 160 or so in just over 1 s, and strikes twice.
    const [{ distance, against }] = await builds('-b sword -e post');
    expect(distance).toBe(30);
    expect(Math.abs(against[0].timeToKill - 2.1)).toBeLessThan(0.2);
  });
});

describe('a wave', () => {
  test('is not dead until what it split into is', async () => {
    // 10 for the slime and 20 for each half: the fifth cast, at 4 s.
    expect(await outcome('-b zap -e slime --seconds 10')).toMatchObject({
      timeToKill: about(4),
      kills: 6,
      dps: { mean: 10 },
    });
  });

  test('is not kept alive by a summon that cannot be fought', async () => {
    expect(await outcome('-b zap -e witch --seconds 10')).toMatchObject({ timeToKill: about(1), kills: 5 });
  });

  test('that kills itself earns the build nothing', async () => {
    expect(await outcome('-b sword -e bomb --seconds 1')).toMatchObject({ dps: { mean: 0 }, kills: 0 });
  });

  test('takes --health', async () => {
    expect((await outcome('-b zap -e post --health 40')).timeToKill).toEqual(about(3));
  });
});

test.each(['rat', 'boss'])("a turret's ten shots of 7 at a %s count for its builder", async (encounter) => {
  const line = `-b build -e ${encounter} --seconds 10 --hero-health 999 -e post`;
  expect((await outcome(line)).dps.mean).toBe(7);
});

test('every kind of defence is ranked by the time that it adds to 9 s, and adds no damage', async () => {
  const [{ modifiers }] = await builds('-b zap -e rat,boss --rank');
  expect(modifiers.map(({ addedDps }) => addedDps)).toEqual(new Array(8).fill(0));
  expect(
    modifiers.map(({ modifier, survival }) => [modifier, survival.addedSeconds, survival.outlier]),
  ).toEqual([
    ['parry', about(21), true],
    ['plate', about(10), false],
    ['ward', about(5), false],
    ['phoenix', about(4), false],
    ['heart', about(3), false],
    ['salve', about(2), false],
    ['idle', 0, false],
    ['glass', about(-5), false],
  ]);
});

test('where the hero outlasts the fight, the health saved ranks them, and a note says so', async () => {
  const line = '-b zap -e rat --rank --seconds 4';
  const [{ modifiers }] = await builds(line);
  expect(modifiers.slice(0, 4).map(({ modifier, survival }) => [modifier, survival.healthSaved])).toEqual([
    ['parry', 10],
    ['ward', 10],
    ['plate', 5],
    ['salve', 5 / 4],
  ]);
  expect((await game().fusillade(`simulate ${RUN} ${line}`)).stdout).toContain(
    'outlasts most fights against rat',
  );
});

test("a sweep can raise an enemy's level", async () => {
  const swept = await builds('-b zap -e rat --sweep rat=1..3');
  expect(swept.map(({ against }) => against[0].defence.survived.mean)).toEqual([9, 4, 3].map(about));
});

test("a survey leaves out the actors' own skills", async () => {
  expect((await builds('-e post --seconds 1')).map(({ build }) => build)).toEqual([
    'zap',
    'sword',
    'build',
    'cannon',
  ]);
});

test("a stock name means the stock encounter, and any actor's name can be written", async () => {
  const line = `${RUN} -b zap --seconds 5 -e boss,actors/boss,boss*1`;
  const { builds, notices } = await game().report(line, ['-e', 'imp, the+1*2']);
  expect(builds[0].against.map(({ encounter, timeToKill }) => [encounter, timeToKill])).toEqual([
    ['boss', null],
    ['actors/boss', about(2)],
    ['imp, the+1*2', about(3)],
  ]);
  expect(notices).toEqual([expect.stringContaining('write actors/boss')]);
});

test.each([
  ['-e wolff*3', 'unknown encounter or actor "wolff". Did you mean "wolf"?'],
  ['-e swarm+rat', '"swarm" is a stock encounter'],
  ['-e rat*0', 'expected a count from 1 to 1000'],
  ['-e rat*600+wolf*600', 'has 1200 actors, and the limit is 1000'],
  ['-e rat --hero night', 'unknown actor "night". Did you mean "knight"?'],
  ['-e rat --hero knight*2', 'expected one actor'],
  ['--hero-health 5', 'are for fights against actors'],
])('%s is refused', async (line, message) => {
  const { code, stderr } = await game().fusillade(`simulate ${RUN} -b zap ${line}`);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('CSV gains its columns, which are empty for a stock encounter', async () => {
  const { stdout } = await game().fusillade(`simulate ${RUN} -b zap+ward -e rat,line --seconds 10 --csv`);
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/,dps_by_cause,survived,survived_deviation,deaths,taken_per_second,/),
    expect.stringMatching(/,zap: 10,10,0,0,5,0,0,5,0,,,rat › nip: 5$/),
    expect.stringMatching(/,zap: 10,{11}$/),
  ]);
});

test.each([
  ['--rank', 'What one more modifier adds to survival'],
  ['--sweep 1..2', 'Seconds survived at each level'],
])('the terminal and the HTML report show survival for %s', async (mode, chart) => {
  const { fusillade, read } = game();
  const { stdout } = await fusillade(`simulate ${RUN} -b zap -e rat,line --seeds 1 ${mode} --html r.html`);
  const { document } = parseHTML(read('r.html'));
  expect(document.querySelectorAll(`svg[aria-label="${chart}"]`)).toHaveLength(1);
  for (const text of [stdout, read('r.html')]) {
    expect(text).toMatch(/Survived \(s\).*9\.0 ±0\.0.*Taken by cause.*rat › nip/s);
    expect(text).not.toMatch(/NaN|Infinity|undefined/);
  }
});

test('check and simulate read actors/ and pickups/, and the hero collects what is dropped', async () => {
  const { fusillade, report } = project({
    'game/skills/zap.json': everySecond(damage(10)),
    'game/skills/nip.json': everySecond(damage(10), { type: 'drop', pickup: 'salve', to: 'self' }),
    'game/actors/rat.json': { radius: 10, health: 1000, skills: ['nip'] },
    'game/pickups/salve.json': { radius: 4, effects: [{ type: 'heal', amount: 4 }] },
  });
  expect((await fusillade('check game')).stdout).toBe('Checked 4 definitions: no problems.\n');
  const { builds } = await report('game -e rat --distance 0 --seconds 5 --seeds 1');
  expect(builds[0].against[0].defence).toMatchObject({ taken: { mean: 10 }, healed: 4 });
});

test('a mass in quotes is told to lose them', async () => {
  const { stdout } = await project({ 'actors/rat.json': { radius: 1, mass: '1.5' } }).fusillade(
    'check actors',
  );
  expect(stdout).toMatch(/actors\.rat\.mass: .*Write it without quotes\./);
});

test("the arsenal's defensive items each buy time against 10 fire damage a second", async () => {
  const { report } = project({
    'c.json': {
      skills: { poke: everySecond(damage(100)), scorch: everySecond(damage(10, { damageType: 'fire' })) },
      actors: { salamander: { radius: 10, health: 1e6, skills: ['scorch'] } },
    },
  });
  const items = ['dragon_scale', 'troll_blood', 'vampire_fang', 'aegis'].map((item) => `-b poke+${item}`);
  const { builds } = await report(
    `c.json --arsenal -e salamander --seeds 1 --seconds 30 --tick-rate 10 --distance 9 ${items.join(' ')}`,
  );
  const [halved, healing, stealing, shielded] = builds.map(({ against }) => against[0].defence.survived.mean);
  // A net 5 a second, and a net 7. Stolen life is also a net 5, but the first 5 may be stolen at full health.
  expect([halved, healing]).toEqual([about(19), about(13)]);
  expect(stealing).toBeGreaterThanOrEqual(18);
  expect(shielded).toBeGreaterThanOrEqual(11);
});

test('a wave that splits after a windup is not yet dead', async () => {
  // One zap for the jelly, at 0 s, and two for each half.
  expect((await outcome('-b zap -e jelly')).timeToKill).toEqual(about(4));
});

test('a wave that kills itself gives no time to kill', async () => {
  expect(await outcome('-b zap -e bomb')).toMatchObject({ timeToKill: null, kills: 0 });
});

test("a build that names the hero's own skill keeps its level, unless it gives one", async () => {
  const dps = (await builds('-b nip -b nip@1 -e post --health 10000 --hero mage@3')).map(
    ({ against }) => against[0].dps.mean,
  );
  expect(dps).toEqual([about(30), about(10)]);
});

test('a build that only lives longer is not shown as dealing less', async () => {
  const line = '-b cannon -b cannon+plate -e rat';
  expect((await builds(line))[1].gain).toBe(0);
  expect((await game().fusillade(`simulate ${RUN} ${line}`)).stdout).toMatch(/cannon \+ plate .* 0% /);
});
