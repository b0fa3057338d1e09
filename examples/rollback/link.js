const DELAY_MS = 100;
const JITTER_MS = 40;
const LOSS = 0.1;

/** One direction of a bad network. `random` gives a number from 0 to 1. */
export function createLink(random) {
  let inFlight = [];
  return {
    send(now, packet) {
      if (random() < LOSS) return;
      inFlight.push({
        arrival: now + DELAY_MS + JITTER_MS * (2 * random() - 1),
        text: JSON.stringify(packet),
      });
    },

    take(now) {
      const arrived = inFlight.filter(({ arrival }) => arrival <= now);
      inFlight = inFlight.filter(({ arrival }) => arrival > now);
      return arrived.map(({ text }) => JSON.parse(text));
    },
  };
}
