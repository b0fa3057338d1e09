import { describe, expect, test } from 'vitest';
import { spreadOf } from '../src/lab/statistics.ts';
import { damage, everySecond, project } from './project.ts';

const fire = (projectile, fields = {}) => ({ type: 'fire', projectile, ...fields });
const moreDamage = (change) => ({ stats: [{ stat: 'damage', ...change }] });
const content = {
  projectiles: {
    bolt: { path: { type: 'direction', speed: 400 }, lifetime: 0.75, damage: 10 },
    lance: { extends: 'bolt', pierce: 255, path: { speed: 4000 }, lifetime: 0.2 },
    shell: { path: { type: 'arc_mortar', arcTime: 0.5 }, onDespawn: [{ skill: 'blast' }] },
  },
  skills: {
    zap: everySecond(damage({ base: 10, perLevel: 5 })),
    coin: everySecond(damage(10, { chance: 0.5 })),
    bow: everySecond(fire('bolt')),
    star: everySecond(fire('bolt', { count: 4, pattern: { type: 'ring' } })),
    lance: everySecond(fire('lance')),
    mortar: everySecond(fire('shell', { pattern: { type: 'scatter', radius: 0 } })),
    blast: { effects: [{ type: 'aoe_finish', radius: 1000, effects: [damage(3)] }] },
    sword: { cooldown: 1, target: { range: 40 }, effects: [damage(60)] },
    spark: { effects: [damage(2)] },
  },
  modifiers: {
    small: moreDamage({ add: 1 }),
    fair: moreDamage({ increase: { base: 0.2, perLevel: 0.1 } }),
    broken: moreDamage({ multiply: 4 }),
    cursed: moreDamage({ multiply: 0.5 }),
    static: { triggers: [{ on: 'hit', skill: 'spark' }] },
    idle: {},
    brief: { duration: 1, ...moreDamage({ add: 100 }) },
  },
};

const builds = async (line) =>
  (await project({ 'c.json': content }).report(`c.json --seconds 10 --seeds 2 ${line}`)).builds;
const outcome = async (line) => (await builds(line))[0].against[0];
const near = (value) => expect.closeTo(value, 6);

describe('in ten seconds, with ten casts', () => {
  test('10 damage a cast is 10 a second, which never kills a boss', async () => {
    expect(await outcome('-b zap -e boss')).toEqual({
      encounter: 'boss',
      dps: { mean: 10, deviation: 0, min: 10, max: 10 },
      timeToKill: null,
      kills: 0,
      hitRate: null,
      overkill: 0,
      peakProjectiles: 0,
      refused: 0,
      causes: [{ cause: ['zap'], dps: 10, share: 1 }],
    });
  });

  test.each(['', '--tick-rate 30', '--tick-rate 144'])(
    '25 health falls to every third shot %s',
    async (rate) => {
      // The third leaves at 2 s and flies 12 + 188 to the boss's edge. Three kills waste 5 each of the 100 dealt.
      expect(await outcome(`-b bow -e boss --health 25 --distance 188 ${rate}`)).toMatchObject({
        dps: { mean: near(8.5) },
        timeToKill: expect.closeTo(2.5, 1),
        kills: 3,
        hitRate: 1,
        overkill: near(0.15),
        peakProjectiles: 1,
      });
    },
  );

  test('one shot in a ring of four hits', async () => {
    expect(await outcome('-b star -e boss')).toMatchObject({
      dps: { mean: 10 },
      hitRate: 0.25,
      peakProjectiles: 4,
    });
  });

  test('a lance hurts all five of a line, and is one hit', async () => {
    expect(await outcome('-b lance -e line --health 1000')).toMatchObject({ dps: { mean: 50 }, hitRate: 1 });
  });

  test.each([
    ['pack', 21],
    ['swarm', 60],
  ])('a blast of 3 over a whole %s is %d a second', async (encounter, mean) => {
    expect(await outcome(`-b mortar -e ${encounter} --health 1000`)).toMatchObject({
      dps: { mean },
      hitRate: null,
      causes: [{ cause: ['mortar', 'shell', 'blast'] }],
    });
  });

  test('a proc has its own cause', async () => {
    const { causes } = await outcome('-b zap+static -e boss');
    expect(causes.map(({ cause, dps, share }) => [cause.at(-1), dps, share])).toEqual([
      ['zap', 10, near(10 / 12)],
      ['spark', 2, near(2 / 12)],
    ]);
  });

  test('a sword fights from within its reach, and steps up to each enemy in turn', async () => {
    expect(await builds('-b sword -e line')).toMatchObject([
      { distance: 30, against: [{ dps: { mean: 60 }, kills: 10 }] },
    ]);
  });

  test('--scale shrinks the encounters', async () => {
    expect(await builds('-b sword -e boss --scale 0.1')).toMatchObject([{ distance: 20 }]);
  });

  test('ten tosses of a coin have a mean of 5 and a deviation of √2.5', async () => {
    const { dps } = await outcome('-b coin -e boss --seeds 100 --tick-rate 10');
    // Both within three standard errors.
    expect(Math.abs(dps.mean - 5)).toBeLessThan(0.48);
    expect(Math.abs(dps.deviation - Math.sqrt(2.5))).toBeLessThan(0.34);
  });
});

test("the deviation is the sample's", () => {
  expect(spreadOf([1, 3, 5])).toEqual({ mean: 3, deviation: 2, min: 1, max: 5 });
});

const means = (results) => results.map(({ build, level, against }) => [build, level, against[0].dps.mean]);

test('it compares builds, with their levels and stacks', async () => {
  expect(means(await builds('-e boss -b zap@3 -b zap+small*2+fair@4 -b zap+bow'))).toEqual([
    ['zap@3', null, 20],
    ['zap + small*2 + fair@4', null, near(12 * 1.5)],
    ['zap + bow', null, 20],
  ]);
});

test('it sweeps the skills, or one part', async () => {
  expect(means(await builds('-e boss -b zap --sweep 1..3'))).toEqual([
    ['zap', 1, 10],
    ['zap', 2, 15],
    ['zap', 3, 20],
  ]);
  expect(means(await builds('-e boss -b zap+fair --sweep fair=2..3'))).toEqual([
    ['zap + fair', 2, near(13)],
    ['zap + fair', 3, near(14)],
  ]);
});

test('it ranks the permanent modifiers, and marks the broken one', async () => {
  const [{ modifiers }] = await builds('-b zap@3+static -e boss,line --health 1e6 --rank');
  // The build deals 20 + 2. A trigger rolls once, however many stacks.
  expect(
    modifiers.map(({ modifier, addedDps, gain, outlier }) => [modifier, addedDps, gain, outlier]),
  ).toEqual([
    ['broken', near(66), near(3), true],
    ['fair', near(4.4), near(0.2), false],
    ['small', near(2), near(2 / 22), false],
    ['static', 0, 0, false],
    ['idle', 0, 0, false],
    ['cursed', near(-11), near(-0.5), false],
  ]);
});

test('with no build it tries each weapon, and not the skills that they cast', async () => {
  expect((await builds('-e boss')).map(({ build }) => build)).toEqual([
    'zap',
    'coin',
    'bow',
    'star',
    'lance',
    'mortar',
    'sword',
  ]);
});

test('with no paths it uses the arsenal', async () => {
  const { code, stdout } = await project().fusillade('simulate -e boss --seeds 1 --seconds 1 --distance 50');
  expect([code, stdout]).toEqual([0, expect.stringMatching(/Damage per second.*mortar.*Time to kill/s)]);
});

describe('the stock encounters', () => {
  const more = {
    projectiles: { ...content.projectiles, arrow: { path: { type: 'direction', speed: 400 }, damage: 10 } },
    skills: {
      ...content.skills,
      ring: everySecond(fire('arrow', { count: 4, pattern: { type: 'ring' } })),
      lash: { target: {}, effects: [damage(2)] },
      rash: everySecond(damage(10), damage(60, { to: 'self' })),
      fatal: everySecond(damage(10), damage(500, { to: 'self' })),
      blood: everySecond(damage(10), damage(60, { to: 'self', pure: true })),
    },
    modifiers: {
      titan: moreDamage({ add: { per: { 'self.health': 0.02 } } }),
      holy: { triggers: [{ on: 'healed', skill: 'lash', retarget: true }] },
      spite: { triggers: [{ on: 'hurt', skill: 'lash', retarget: true }] },
      pact: { triggers: [{ on: 'gained', effects: [damage(500)] }] },
      aegis: {
        periodic: { interval: 0.9, effects: [{ type: 'apply', modifier: 'bubble' }] },
        triggers: [{ on: 'shieldBreak', skill: 'lash', retarget: true }],
      },
      bubble: { maxStacks: 1, absorb: { amount: 1 } },
      mantle: {
        absorb: { amount: 1, rechargeAfter: 0.5 },
        triggers: [{ on: 'shieldBreak', skill: 'lash', retarget: true }],
      },
      backstab: moreDamage({ increase: { per: { behind: 1 } } }),
    },
  };
  const against = async (build, encounters = 'boss') =>
    (
      await project({ 'c.json': more }).report(
        `c.json --seconds 10 --seeds 2 --health 10000 -b ${build} -e ${encounters}`,
      )
    ).builds[0].against;

  test('count a shot that has flown past as a miss, though it has yet to expire', async () => {
    expect(await against('ring')).toMatchObject([{ hitRate: 0.25 }]);
  });

  test.each([
    ['give the hero 100 health', 'zap+titan', 12],
    ['keep it full', 'rash+titan', 12],
    ['heal it in no way that an item could answer', 'fatal+holy', 10],
    ['shield it before the build is on', 'zap+pact+titan', 12],
    ['give back a price in health, with no heal', 'blood+titan+holy', 12],
    ['use first a shield that it starts with', 'rash+mantle', 12],
    ['use first a shield that it gains later', 'rash+aegis', 11.8],
    ['still let it be hurt', 'fatal+spite', 12],
    ['outlast a build that would kill its holder', 'fatal+titan', 12],
  ])('%s', async (_, build, mean) => {
    expect(await against(build)).toMatchObject([{ dps: { mean: near(mean) } }]);
  });

  test('face the hero', async () => {
    const outcomes = await against('zap+backstab', 'boss,line,pack,swarm');
    expect(outcomes.map(({ dps }) => dps.mean)).toEqual(Array(4).fill(near(10)));
  });
});
