import { parseHTML } from 'linkedom';
import { expect, onTestFinished, test, vi } from 'vitest';
import { coloursOf } from '../src/host.ts';
import { layOut } from '../src/report/columns.ts';
import { Progress } from '../src/simulate/progress.ts';
import { damage, everySecond, project } from './project.ts';

const MARKUP = '</title><script>alert(1)</script>';
const FORMULA = '=1+1';
const files = {
  'c.json': {
    skills: Object.fromEntries(
      [MARKUP, FORMULA, '火球', 'bell\x07'].map((name) => [name, everySecond(damage(10))]),
    ),
    modifiers: {
      '@half': { stats: [{ stat: 'damage', multiply: 0.5 }] },
      '<img src=x>': { stats: [{ stat: 'damage', add: 1 }] },
    },
  },
};
const RUN = 'simulate c.json -e boss --seeds 2 --seconds 2';

test('a terminal gets aligned columns and no control characters', async () => {
  const { stdout } = await project(files).fusillade(RUN, ['-b', '火球', '-b', 'bell\x07']);
  expect(stdout).toContain('\n  火球        10.0 ±0.0  10.0');
  expect(stdout).toContain('\n  bell\\u0007  10.0 ±0.0  10.0');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test.each([
  [18, ['  Build    DPS', '  longbow  9.0  ■■']],
  [14, ['  Build    DPS', '  longbow  9.0']],
  [10, ['  Build', '    DPS', '  longbow', '    9.0  ■']],
])('a table fits a terminal of %d columns', (width, lines) => {
  const table = { head: ['Build', 'DPS'], rows: [['longbow', '9.0']] };
  expect(layOut(table, { colours: coloursOf({}), width }, [{ value: 9 }]).split('\n')).toEqual(lines);
});

test('in CSV a name is never a formula, and a negative number is still a number', async () => {
  const { fusillade, read } = project(files);
  await fusillade(`${RUN} --rank --csv -o out.csv -b ${FORMULA}`);
  const [head, own, , halved] = read('out.csv').split('\n');
  expect(head).toMatch(/^\uFEFFbuild,level,added_modifier,encounter,distance,dps,/);
  expect(own).toBe("'=1+1,,,boss,200,10,0,10,10,,0,,0,0,0,,,'=1+1: 10");
  expect(halved).toBe("'=1+1,,'@half,boss,200,5,0,5,5,,0,,0,0,0,-0.5,0,'=1+1: 5");
});

test.each(['--rank', '--sweep 1..2'])(
  'the HTML for %s has charts, keeps names as text and loads nothing',
  async (mode) => {
    const { fusillade, read } = project(files);
    await fusillade(`${RUN} ${mode} --html r.html`, ['-b', MARKUP]);
    const { document } = parseHTML(read('r.html'));
    expect(document.querySelectorAll('svg')).toHaveLength(mode === '--rank' ? 2 : 1);
    expect(document.querySelectorAll('script, img, link, [src], [href]')).toHaveLength(0);
    expect(read('r.html')).not.toMatch(/<script|<img/);
    expect([...document.querySelectorAll('td')].map((cell) => cell.textContent)).toEqual(
      expect.arrayContaining([MARKUP, '10.0 ±0.0']),
    );
  },
);

test('a build that deals nothing is reported as such, in every form', async () => {
  const { fusillade, read } = project({ 'c.json': { skills: { dud: everySecond() }, modifiers: { m: {} } } });
  const { stdout } = await fusillade(`${RUN} --rank --html r.html`);
  for (const text of [stdout, read('r.html')]) {
    expect(text).toContain('It dealt no damage');
    expect(text).not.toMatch(/NaN|Infinity|undefined/);
  }
});

test.each([
  [true, ['\r\x1b[K██████░░░░░░░░░░░░░░░░░░ 1/4 fights, 6 s left', '\r\x1b[K']],
  [false, []],
])('progress is shown and then erased only on a terminal (%s)', (isTTY, expected) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const written = [];
  const progress = new Progress({ isTTY, write: (text) => written.push(text) }, 4, 'fights');
  vi.advanceTimersByTime(2000);
  progress.advance();
  progress.finish();
  expect(written).toEqual(expected);
});

test.each([
  ['data/c.json --json --out data/c.json', 'is read by this run'],
  ['data --json --out ./data/../data/c.json', 'is read by this run'],
  ['--scenario data/c.json --json --out data/c.json', 'is read by this run'],
  ['data --kinds kinds.js --out kinds.js', 'is read by this run'],
  ['data --json --out data/report.json', 'the next run would read'],
  ['. --json --out report.json', 'the next run would read'],
  ['--out data/c.json', 'Use --json'],
  ['data --json --out report.csv', 'Use --csv'],
  ['data --out data', 'is a folder'],
  ['data --out data/c.json/report.txt', 'no folder'],
  ['data --out report.html --html report.html', 'both name'],
])('simulate %s is refused, and overwrites nothing', async (line, reason) => {
  const { fusillade, read } = project({ 'data/c.json': files['c.json'], 'kinds.js': '' });
  const { code, stderr } = await fusillade(`simulate ${line}`);
  expect([code, stderr]).toEqual([2, expect.stringContaining(reason)]);
  expect([JSON.parse(read('data/c.json')), read('kinds.js')]).toEqual([files['c.json'], '']);
});
