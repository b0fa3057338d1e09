import { expect, test } from 'vitest';
import { damage, everySecond, project } from './project.ts';

test('a weapon that weaves past a line from afar fights it from nearer, and the boss from afar', async () => {
  const { report, fusillade } = project();
  const run = '-b weaving_bolt -e boss,line --seeds 1';
  const [{ distances, against }] = (await report(run)).builds;
  expect(distances).toEqual([200, 150]);
  expect(against[1].dps.mean).toBeGreaterThanOrEqual(54);
  expect((await fusillade(`simulate ${run}`)).stdout).toContain('from 200 away (line from 150)');
  expect((await fusillade(`simulate ${run} --csv`)).stdout).toMatch(/,boss,200,.*,line,150,/s);
});

const content = {
  skills: {
    big: everySecond(damage({ base: 500, perLevel: 100 })),
    huge: everySecond(damage(5000)),
    quick: { ...everySecond(damage(500)), cooldown: 0.5 },
    slow: everySecond(damage(100)),
    twin: everySecond(damage(100)),
  },
  modifiers: { might: { stats: [{ stat: 'damage', multiply: 2 }] } },
};
const RUN = 'c.json -e boss --seeds 1 --seconds 5';

test.each([
  ['-b big -b huge -b quick -b slow', 'big and huge'],
  ['-b big --rank', 'big and big + might'],
  ['-b big --sweep 1..6', 'big, level 1, big, level 2, big, level 3 and 3 others'],
])('%s says who ties by killing at once, and names --health', async (line, group) => {
  const { report, fusillade } = project({ 'c.json': content });
  const notice = `Against boss, ${group} tie because each kills whatever it hits at once. Raise --health to tell them apart.`;
  expect((await report(`${RUN} ${line}`)).notices).toEqual([notice]);
  expect((await fusillade(`simulate ${RUN} ${line}`)).stdout).toContain(notice);
});

test.each(['-b big -b huge --health 1e5', '-b slow -b twin', '-b big -b quick', '-b huge'])(
  '%s has no such tie',
  async (line) => {
    expect((await project({ 'c.json': content }).report(`${RUN} ${line}`)).notices).toEqual([]);
  },
);

test.each([
  [5, 1],
  [6, 0],
])('five casts that each kill one of a wave of %d make %d notices of a tie', async (count, notices) => {
  const { report } = project({ 'c.json': { ...content, actors: { post: { radius: 10, health: 20 } } } });
  const run = `c.json -e post*${count} -b big -b huge --seeds 1 --seconds 4.5`;
  expect((await report(run)).notices.filter((notice) => notice.includes(' tie '))).toHaveLength(notices);
});
