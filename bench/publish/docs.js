import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { judge } from '../goals.js';
import { markdownTable, rounded } from '../harness/report.js';
import { PEERS } from '../peers/index.js';
import { drawChart } from './chart.js';

const PAGE = new URL('../../docs/performance.md', import.meta.url);
const GOALS = new URL('../README.md', import.meta.url);
const CHART = 'images/horde.svg';
const TITLE = '100,000 shots among 1,000 moving targets';
const MARKED = /(?<=<!-- results:start -->\n).*(?=<!-- results:end -->)/s;

const CONTENDERS = {
  fusillade: { title: 'Fusillade', swept: true },
  'fusillade, spawn': { title: 'Fusillade, with spawn', swept: true },
  'fusillade, plain': { title: 'Fusillade, no WebAssembly', swept: true },
  'hand-rolled': { title: 'Hand-rolled bitECS', swept: false },
  ...PEERS,
};

const time = (figures) => (figures ? `${rounded(figures['median ms'])} ms` : '–');
const count = (figures) => (figures ? Math.round(figures.hits).toLocaleString('en') : '–');

function compareContenders(results) {
  const [small, large, fast] = ['peers-10k', 'peers-100k', 'tunnelling'].map(
    (name) => results.get(name).rows,
  );
  return Object.entries(CONTENDERS).map(([name, { title, swept }]) => ({
    Contender: title,
    Swept: swept ? 'yes' : 'no',
    'Tick at 10,000': time(small[name]),
    'Tick at 100,000': time(large[name]),
    'Hits a tick at 100,000': count(large[name]),
    'Hits from 1,000 fast shots': count(fast[name]),
  }));
}

function toBar([name, figures]) {
  const { title, swept } = CONTENDERS[name];
  const label = swept ? title : `${title}, unswept`;
  return {
    label,
    milliseconds: figures['median ms'],
    time: time(figures),
    ours: name.startsWith('fusillade'),
  };
}

/** Puts a full run's results in the manual, and how they stand against the goals in bench/README.md. */
export function publish(results, command) {
  const hosts = new Set([...results.values()].flatMap(({ host }) => host ?? []));
  const hardware = `${cpus()[0].model.trim()} (${availableParallelism()} cores)`;
  const method = `Measured by \`${command}\` on ${hardware}, under ${[...hosts].join(' and ')}.`;
  const section = [
    method,
    `![The time for a tick of ${TITLE}, by contender](${CHART})`,
    markdownTable(compareContenders(results)),
  ].join('\n\n');
  writeFileSync(
    new URL(CHART, PAGE),
    drawChart(TITLE, Object.entries(results.get('peers-100k').rows).map(toBar)),
  );
  replaceResults(PAGE, section);
  replaceResults(
    GOALS,
    `${method}

${markdownTable(judge(results))}`,
  );
}

function replaceResults(page, section) {
  writeFileSync(
    page,
    readFileSync(page, 'utf8').replace(
      MARKED,
      () => `
${section}

`,
    ),
  );
}
