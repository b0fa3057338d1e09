import { PEERS } from '../../peers/index.js';
import { hordeEveryWay, sizeName } from '../horde/index.js';

export function peers(shots) {
  const plain = hordeEveryWay(shots);
  const able = Object.keys(PEERS).filter((peer) => shots <= (PEERS[peer].mostShots ?? shots));
  const starter = (peer) => async () => (await import('./fight.js')).start(peer, shots);
  return {
    ...plain,
    name: `peers-${sizeName(shots)}`,
    about: `${plain.name}, beside physics libraries`,
    contenders: { ...plain.contenders, ...Object.fromEntries(able.map((peer) => [peer, starter(peer)])) },
  };
}
