import { playMatch } from './match.js';
import { Peer } from './peer.js';
import { playSoundsOnce } from './sounds.js';

const peers = [new Peer(0), new Peer(1)];
const sounds = [0, 0];
for (const [side, peer] of peers.entries()) playSoundsOnce(peer, () => sounds[side]++);

playMatch(peers, { ticks: 600, seed: 1 });

for (const [side, { game, rollbacks }] of peers.entries()) {
  console.log(`Peer ${side}: ${rollbacks} rollbacks, ${sounds[side]} sounds, hash ${game.combat.hash()}`);
}
