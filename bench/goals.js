import { rounded } from './harness/report.js';
import { PEERS } from './peers/index.js';

const atLeast = (limit, unit) => ({ text: 'at least', limit, unit, isMet: (value) => value >= limit });
const atMost = (limit, unit) => ({ text: 'at most', limit, unit, isMet: (value) => value <= limit });

const speed = (rows) => rows.fusillade['times as fast'];
const speedOf = (row) => (rows) => rows[row]['times as fast'];
/** Against the build that `--earlier` names, if any. */
const gain = (rows) => rows.earlier && speed(rows) / rows.earlier['times as fast'];
const cost = (rows) => 1 / speed(rows);
const figure = (row, name) => (rows) => rows[row][name];
const garbage = (row, when) => figure(row, `bytes/step, ${when}`);
const tail = (row) => (rows) => rows[row]['p99 ms'] / rows[row]['median ms'];

function leadOverSweptPeers(rows) {
  const swept = Object.keys(PEERS).filter((peer) => PEERS[peer].swept);
  return speed(rows) / Math.max(...swept.map((peer) => rows[peer]['times as fast']));
}

function widestGapInHits(rows) {
  return 100 * Math.max(...Object.values(rows).map(({ hits }) => Math.abs(hits / rows.fusillade.hits - 1)));
}

/** "No change" allows a tenth, for noise. */
const UNCHANGED = atMost(1.1, '×');

/** Each is the scene or probe that measures it, its wording, its target, and how to read the result. */
const GOALS = [
  ['horde-100k', 'Speed against hand-rolled code, 100,000 shots', atLeast(6, '×'), speed],
  ['horde-100k', 'The same with `spawn`', atLeast(4.5, '×'), speedOf('fusillade, spawn')],
  ['horde-100k', 'The same without WebAssembly', atLeast(3, '×'), speedOf('fusillade, plain')],
  ['horde-10k', 'Speed against hand-rolled code, 10,000 shots', atLeast(4, '×'), speed],
  ['horde-1k', 'Speed against hand-rolled code, 1,000 shots', atLeast(1, '×'), speed],
  ['horde-100', 'Speed against hand-rolled code, 100 shots', atLeast(1, '×'), speed],
  ['horde-1k', 'Speed against 0.1.0, 1,000 shots', atLeast(1, '×'), gain],
  ['horde-100', 'Speed against 0.1.0, 100 shots', atLeast(1, '×'), gain],
  ['chromium-100k', 'The same in Chromium, 100,000 shots', atLeast(4.5, '×'), speed],
  ['chromium-10k', 'The same in Chromium, 10,000 shots', atLeast(3, '×'), speed],
  ['chromium-1k', 'The same in Chromium, 1,000 shots', atLeast(0.75, '×'), speed],
  ['chromium-100', 'The same in Chromium, 100 shots', atLeast(0.75, '×'), speed],
  ['kinds', 'The same with 50 kinds and every path, 100,000 shots', atLeast(4.5, '×'), speed],
  ['peers-100k', 'Speed against the best swept peer, 100,000 shots', atLeast(40, '×'), leadOverSweptPeers],
  ['peers-100k', 'Widest gap in hits a tick, 100,000 shots', atMost(10, '%'), widestGapInHits],
  ['peers-10k', 'Widest gap in hits a tick, 10,000 shots', atMost(10, '%'), widestGapInHits],
  ['tunnelling', 'Hits from 1,000 fast shots', atLeast(1000, ''), figure('fusillade', 'hits')],
  ['listener', 'Speed kept with a `hit` listener', atLeast(0.75, '×'), speed],
  ['path-sine', 'Speed against 0.1.0, on sine paths', atLeast(2, '×'), gain],
  ['path-circle', 'Speed against 0.1.0, on circle paths', atLeast(2, '×'), gain],
  ['path-homing', 'Speed against 0.1.0, homing', atLeast(2, '×'), gain],
  ['crowd-packed', 'Speed against 0.1.0, piercing a packed crowd', atLeast(3, '×'), gain],
  ['crowd-pile-1k', 'Speed against 0.1.0, 1,000 shots into a pile of 1,000', atLeast(10, '×'), gain],
  ['crowd-pile-10k', 'Speed against 0.1.0, 100 shots into a pile of 10,000', atLeast(10, '×'), gain],
  ['crowd-beam', 'Speed against 0.1.0, a beam through 5,000', atLeast(10, '×'), gain],
  ['swarm', 'A late-game tick against hand-rolled `horde-100k`', atMost(0.1, '×'), cost],
  ['swarm-items', 'Cost with conditions, derived procs and shields', atMost(1.5, '×'), cost],
  ['late-30', 'Speed against 0.1.0, ten weapons and 30 items', atLeast(3, '×'), gain],
  ['late-32', 'Speed against 0.1.0, ten weapons and 32 items', atLeast(5, '×'), gain],
  ['rollback', 'An 8-tick rollback against hand-rolled `horde-100k`', atMost(0.5, '×'), cost],
  ['chase', "Speed against Recast's DetourCrowd, 2,000 chasers", atLeast(5, '×'), speed],
  ['chase-20k', 'Cost of ten times the chasers and area', atMost(15, '×'), cost],
  ['gems', 'Cost with 10,000 gems lying still', atMost(1.05, '×'), figure('fusillade', 'cost')],
  [
    'large-map',
    'Longest tick against the median, on 1,024 × 1,024 tiles',
    atMost(3, '×'),
    figure('fusillade', 'longest ÷ median'),
  ],
  ['million', 'Cost of ten times the shots, targets and area', atMost(12, '×'), cost],
  ['far-flung', 'Cost with far-flung actors', atMost(2, '×'), cost],
  ['boss', 'Cost with one huge boss', atMost(2, '×'), cost],
  ['metres', 'Cost in another unit of length', UNCHANGED, cost],
  ['after-burst', 'Cost after a burst of 200,000', UNCHANGED, cost],
  ['level-terrain', 'Cost of ballistic shots over terrain', atMost(3, '×'), cost],
  ['level-tiles', 'Cost with 256 × 256 tiles', atMost(2, '×'), cost],
  ['level-walls', 'Cost with 10,000 walls', atMost(2, '×'), cost],
  ['level-resting', 'Cost with 100,000 more shots at rest', UNCHANGED, cost],
  ['smoothness', 'Garbage from a `horde` step, early', atMost(0, ' B'), garbage('horde-100k', 'early')],
  ['smoothness', 'Garbage from a `horde` step, late', atMost(0, ' B'), garbage('horde-100k', 'late')],
  ['smoothness', 'Garbage from a `swarm` step, early', atMost(0, ' B'), garbage('swarm', 'early')],
  ['smoothness', 'Garbage from a `swarm` step, late', atMost(0, ' B'), garbage('swarm', 'late')],
  ['smoothness', '99th-percentile `horde` tick against the median', atMost(2, '×'), tail('horde-100k')],
  ['smoothness', '99th-percentile `swarm` tick against the median', atMost(2, '×'), tail('swarm')],
  ['pools', 'Entities that a pool grows by at once', atMost(256, ''), figure('grown', 'largest step')],
  ['pools', 'Growth within what was reserved', atMost(0, ''), figure('reserved', 'growth')],
  ['pools', 'Memory for a shot in a reserved pool', atMost(600, ' B'), figure('reserved', 'bytes/shot')],
  ['pools', 'Memory for a shot in a grown pool', atMost(600, ' B'), figure('grown', 'bytes/shot')],
  ['bundle', 'A game, gzipped, with dependencies', atMost(115, ' KB'), figure('game', 'gzipped KB')],
  ['bundle', '`solveArc` alone, gzipped', atMost(8, ' KB'), figure('helper', 'gzipped KB')],
];

/** Whether a goal sets this scene against the earlier build. */
export const needsEarlier = (scene) => GOALS.some(([source, , , read]) => source === scene && read === gain);

/** A record for each goal that was measured. */
export function judge(results) {
  return GOALS.filter(([source]) => results.has(source)).flatMap(([source, wording, target, read]) => {
    const value = read(results.get(source).rows);
    if (value === undefined) return [];
    const show = (number) => rounded(number).toLocaleString('en', { maximumFractionDigits: 6 }) + target.unit;
    return {
      Goal: wording,
      Scene: `\`${source}\``,
      Target: `${target.text} ${show(target.limit)}`,
      Measured: show(value),
      Met: target.isMet(value) ? 'yes' : '**no**',
    };
  });
}
