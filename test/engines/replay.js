import { playScenario } from 'fusillade';

/** What one engine makes of a scenario, as plain data. */
export function replay(text) {
  const { combat, divergence } = playScenario(text);
  return { tick: combat.tick, hash: combat.hash(), divergence: divergence ?? null, kernels: combat.kernels };
}
