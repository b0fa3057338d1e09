import { IDLE } from './game.js';
import { createLink } from './link.js';

const FRAME_MS = 1000 / 60;

/** Lehmer's generator, so that a match can be repeated. */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
}

/** Has two restless players fight across the link until both have every input. Returns the inputs, by tick. */
export function playMatch(peers, { ticks, seed }) {
  const random = seeded(seed);
  const links = peers.map(() => createLink(random));
  const whim = () => ({ move: Math.floor(3 * random()) - 1, fire: random() < 0.6 });
  const inputs = [];

  for (let frame = 0; peers.some((peer) => peer.settledTick < ticks); frame++) {
    if (frame < ticks)
      inputs.push((inputs.at(-1) ?? [IDLE, IDLE]).map((held) => (random() < 0.1 ? whim() : held)));
    for (const [side, peer] of peers.entries()) {
      for (const packet of links[side].take(frame * FRAME_MS)) peer.receive(packet);
      if (frame < ticks) peer.advance(inputs[frame][side]);
      links[1 - side].send(frame * FRAME_MS, peer.packet());
    }
  }
  return inputs;
}
