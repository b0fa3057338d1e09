import { Session } from 'node:inspector/promises';
import { median, timeTicks } from './measure.js';

/** The stages of a tick, by the name of the function that `runTick`, or the game, calls. */
const STAGES = {
  indexBodies: 'index',
  advance: 'move',
  move: 'move',
  steerAll: 'move',
  spreadAll: 'crowd',
  separateAll: 'crowd',
  slideAll: 'crowd',
  shortlist: 'shortlist',
  findContacts: 'contacts',
  sort: 'order',
  runNext: 'resolve',
  endAll: 'resolve',
  settle: 'resolve',
  spawn: 'spawn',
  spawnMany: 'spawn',
  play: 'game',
};

/** Milliseconds a tick in each stage. They come from a CPU profile, so that the engine needs no timers. */
export async function timeStages(fight, length) {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.setSamplingInterval', { interval: 200 });
  await session.post('Profiler.start');
  const tick = median(timeTicks(fight, length));
  const { profile } = await session.post('Profiler.stop');
  session.disconnect();

  const nodes = new Map(profile.nodes.map((node) => [node.id, node]));
  const samples = Object.fromEntries([...Object.values(STAGES), 'other'].map((stage) => [stage, 0]));
  let total = 0;
  function visit({ callFrame: { functionName }, hitCount = 0, children = [] }, outer) {
    const isOpen = outer === 'other' || outer === 'game';
    const stage = (isOpen && STAGES[functionName]) || outer || (functionName === 'runTicks' && 'other');
    if (stage) {
      samples[stage] += hitCount;
      total += hitCount;
    }
    for (const child of children) visit(nodes.get(child), stage);
  }
  visit(profile.nodes[0], false);
  return Object.fromEntries(Object.entries(samples).map(([stage, count]) => [stage, (tick * count) / total]));
}
