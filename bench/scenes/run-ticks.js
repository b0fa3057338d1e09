export function runTicks(fight, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    fight.play();
    fight.step();
  }
}
