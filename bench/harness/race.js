import { fork } from 'node:child_process';
import { once } from 'node:events';

/** A process for each contender, so that none shares a heap or compiled code with another. */
class Runner {
  times = [];

  constructor(scene, name) {
    this.name = name;
    this.child = fork(new URL('worker.js', import.meta.url), [scene.name, name]);
    this.child.on('exit', (code, signal) => {
      if (code !== 0) throw new Error(`${name} stopped in ${scene.name} (${signal ?? `exit code ${code}`}).`);
    });
    this.ready = once(this.child, 'message');
  }

  async ask(measure, ticks) {
    await this.ready;
    this.child.send({ measure, ticks });
    const [answer] = await once(this.child, 'message');
    return answer;
  }
}

/** Measures a scene's contenders in alternating rounds, so that a slow spell of the machine falls on all. */
export async function race(scene, { warmUp, rounds, ticks }) {
  const runners = Object.keys(scene.contenders).map((name) => new Runner(scene, name));
  for (const runner of runners) await runner.ask('timeTicks', warmUp);

  for (let round = 0; round < rounds; round++) {
    for (const runner of round % 2 ? runners.toReversed() : runners)
      runner.times = runner.times.concat(await runner.ask('timeTicks', ticks));
  }

  const results = [];
  for (const runner of runners) {
    const bytes = await runner.ask('weighStep', ticks);
    const work = await runner.ask('countWork', ticks);
    results.push({ name: runner.name, times: runner.times, bytes, work });
    runner.child.disconnect();
  }
  return results;
}
