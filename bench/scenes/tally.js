/** Counts a combat's events of one name. Each call of the result gives those since the last. */
export function tally(combat, event) {
  let count = 0;
  combat.events.on(event, () => count++);
  return () => {
    const total = count;
    count = 0;
    return total;
  };
}
