import { median, percentile } from './measure.js';

/**
 * Measures a scene's contenders in alternating rounds, so that a slow spell of the machine falls on all.
 * Gives each contender's figures, by name. With an `earlier` checkout, its build of Fusillade takes part too.
 */
export async function race(scene, { warmUp, rounds, turn, tally, profile }, earlier) {
  const { startRunner } = await import(scene.chromium ? './chromium/runner.js' : './node-runner.js');
  const starters = Object.keys(scene.contenders).map((name) => [name, () => startRunner(scene, name)]);
  if (earlier && !scene.chromium) starters.push(['earlier', () => startRunner(scene, 'fusillade', earlier)]);
  const entrants = await Promise.all(
    starters.map(async ([name, begin]) => {
      const runner = await begin();
      await runner.ask('timeTicks', warmUp);
      return { name, runner, turns: [] };
    }),
  );

  for (let round = 0; round < rounds; round++) {
    for (const { runner, turns } of round % 2 ? entrants.toReversed() : entrants)
      turns.push(await runner.ask('timeTicks', turn));
  }

  const stages = {};
  for (const { name, runner } of entrants) {
    if (!scene.chromium && /^fusillade($|,)/.test(name))
      stages[name] = await runner.ask('timeStages', profile);
  }

  const baseline = entrants.find(({ name }) => name === scene.baseline).turns;
  const rows = entrants.map(async ({ name, runner, turns }) => {
    const garbage = await runner.ask('weighStep', tally);
    const work = await runner.ask('countWork', tally);
    await runner.stop();
    return [name, { ...summarize(turns, baseline), ...garbage, ...work }];
  });
  return { host: entrants[0].runner.host, stages, rows: Object.fromEntries(await Promise.all(rows)) };
}

/** A ratio is taken within each round, where both sides met the same machine. */
function summarize(turns, baseline) {
  return {
    'median ms': median(turns.map(median)),
    'p99 ms': percentile(turns.flat(), 0.99),
    'times as fast': median(turns.map((times, round) => median(baseline[round]) / median(times))),
  };
}
