import { openRange } from '../../peers/index.js';
import { Dealer, SHOT_RADIUS, TARGET_RADIUS, TARGETS, TICK_RATE, wrap } from '../horde/arena.js';

/** `horde`, on a physics library. */
export async function start(peer, shots) {
  const range = await openRange(peer, { targetRadius: TARGET_RADIUS, shotRadius: SHOT_RADIUS });
  const dealer = new Dealer();
  const targets = Array.from({ length: TARGETS }, () => ({
    ...structuredClone(dealer.target()),
    place: range.addTarget(),
  }));
  let hits = 0;

  return {
    play() {
      for (const target of targets) {
        target.x = wrap(target.x + target.velocity.x / TICK_RATE);
        target.y = wrap(target.y + target.velocity.y / TICK_RATE);
        target.place(target.x, target.y);
      }
      for (const quota = dealer.quota(shots); range.shots.count < quota; ) range.shots.fire(dealer.shot());
    },
    step() {
      hits = range.step();
    },
    watch: () => () => ({ hits }),
  };
}
