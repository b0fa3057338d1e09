// Runs the scenes and probes that are named, or all: node bench/run.js [--quick] [--rounds n] [--earlier dir] [--write] [name…]
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { judge, needsEarlier } from './goals.js';
import { probe } from './harness/probe.js';
import { race } from './harness/race.js';
import { markdownTable, report } from './harness/report.js';
import { readCount, refuse, select } from './harness/usage.js';
import { PROBES } from './probes/index.js';
import { SCENES } from './scenes/index.js';

// A stretch lasts for both its ticks and its milliseconds, so slow contenders run fewer ticks.
const FULL = {
  warmUp: { ticks: 180, milliseconds: 1500 },
  rounds: 11,
  turn: { ticks: 3, milliseconds: 120 },
  tally: { ticks: 40 },
  profile: { ticks: 3, milliseconds: 1000 },
};
const QUICK = {
  warmUp: { ticks: 130 },
  rounds: 3,
  turn: { ticks: 3, milliseconds: 30 },
  tally: { ticks: 10 },
  profile: { ticks: 3, milliseconds: 200 },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: 'boolean' },
    rounds: { type: 'string' },
    earlier: { type: 'string' },
    write: { type: 'boolean' },
  },
});
if (values.write && positionals.length > 0) refuse('--write needs every scene, so name none.');

const earlier = values.earlier && resolve(values.earlier);
if (earlier && !existsSync(join(earlier, 'dist/index.js')))
  refuse(`${earlier} is not a checkout that has been built.`);

const defaults = values.quick ? QUICK : FULL;
const plan = { ...defaults, rounds: readCount('--rounds', values.rounds ?? defaults.rounds) };
const chosen = select([...SCENES, ...PROBES], positionals);

console.log(`Node ${process.version} on ${cpus()[0]?.model}: ${plan.rounds} rounds`);
const results = new Map();
for (const entry of chosen) {
  // An earlier build joins the scenes that are named or whose goals need it, unless they use something new.
  const isWanted = positionals.length > 0 || needsEarlier(entry.name);
  const rival = isWanted && !entry.usesNewFeatures ? earlier : undefined;
  const result = await (PROBES.includes(entry)
    ? probe(entry)
    : race(entry, { ...plan, ...entry.plan }, rival));
  results.set(entry.name, result);
  report(entry, result);
}

const verdicts = judge(results);
if (verdicts.length > 0) console.log(`\n${markdownTable(verdicts)}`);

if (values.write) {
  const { publish } = await import('./publish/docs.js');
  publish(results, 'npx pnpm@10 bench --write');
}
