import { once } from 'node:events';
import { CROWD_PEERS, PEERS } from '../peers/index.js';
import { startChild } from './child.js';

/** A process for each contender, so that none shares a heap or compiled code with another. `checkout` holds another build to run. */
export async function startRunner(scene, contender, checkout = '') {
  const { child, answer } = startChild(
    'worker.js',
    [scene.name, contender, checkout],
    (PEERS[contender] ?? CROWD_PEERS[contender])?.flags,
  );
  await answer();
  return {
    host: `Node ${process.versions.node}`,
    ask(measure, length) {
      child.send({ measure, length });
      return answer();
    },
    async stop() {
      child.disconnect();
      await once(child, 'exit');
    },
  };
}
