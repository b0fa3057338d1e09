// Each is Fusillade's `horde` with one thing changed.
import { LIFETIME, SIZE, TARGET_RADIUS, TARGETS, TICK_RATE } from '../horde/arena.js';
import { STRAIGHT, start } from '../horde/fusillade.js';
import { runTicks } from '../run-ticks.js';

const SHOTS = 100_000;
const KINDS = 50;
const BURST = 200_000;
const BOSS_RADIUS = 50_000;
const FAR = 1e8;
const ROLLBACK_TICKS = 8;

const { speed } = STRAIGHT;
const PATHS = {
  sine: { type: 'sine', speed, amplitude: 16, frequency: 2 },
  circle: { type: 'circle', orbitRadius: 150, degreesPerSecond: 172 },
  homing: { type: 'homing', speed, turnDegreesPerSecond: 180, range: 300 },
  boomerang: { type: 'boomerang', speed, range: 300 },
  mortar: { type: 'arc_mortar', arcTime: 1.5 },
  ballistic: { type: 'ballistic', speed, gravity: 10, drag: 0.1 },
};

export const sine = () => start(SHOTS, { paths: [PATHS.sine] });
export const circle = () => start(SHOTS, { paths: [PATHS.circle] });
export const homing = () => start(SHOTS, { paths: [PATHS.homing] });
export const million = () => start(10 * SHOTS, { targets: 10 * TARGETS, size: SIZE * Math.sqrt(10) });
export const metres = () => start(SHOTS, { unit: 0.01 });

export function kinds() {
  const curved = Object.values(PATHS);
  const ballistic = curved.indexOf(PATHS.ballistic) + 1;
  return start(SHOTS, {
    paths: Array.from({ length: KINDS }, (_, index) => curved[index] ?? STRAIGHT),
    // From the ground, a level ballistic shot would land at once.
    launching: { z: { [ballistic]: TARGET_RADIUS } },
  });
}

export function listener() {
  const fight = start(SHOTS);
  // Keeping the payload stops the compiler from leaving it unbuilt.
  const latest = { hit: undefined };
  fight.combat.events.on('hit', (hit) => {
    latest.hit = hit;
  });
  return fight;
}

export function farFlung() {
  const fight = start(SHOTS);
  for (let i = 0; i < 100; i++)
    fight.combat.addActor({
      x: FAR * Math.cos(i),
      y: FAR * Math.sin(i),
      radius: TARGET_RADIUS,
      team: 'enemy',
    });
  return fight;
}

/** The boss touches the arena's edge. Any nearer, it would end most shots as they start. */
export function boss() {
  const fight = start(SHOTS);
  fight.combat.addActor({ x: -BOSS_RADIUS, y: SIZE / 2, radius: BOSS_RADIUS, team: 'enemy' });
  return fight;
}

/** The game keeps firing while the burst dies, so its shots are left scattered through the pool. */
export function afterBurst() {
  const fight = start(1000, { options: { maxProjectiles: BURST } });
  runTicks(fight, LIFETIME * TICK_RATE);
  fight.fill(BURST);
  runTicks(fight, 2 * LIFETIME * TICK_RATE);
  return fight;
}

/** Each frame goes back to the last confirmed tick, confirms one more, and predicts the rest again. */
export function rollback() {
  const fight = start(10_000);
  const { combat } = fight;
  runTicks(fight, 2 * LIFETIME * TICK_RATE);
  let confirmed = combat.snapshot();
  return {
    play() {
      combat.restore(confirmed);
      runTicks(fight, 1);
      confirmed = combat.snapshot();
      runTicks(fight, ROLLBACK_TICKS - 2);
      fight.play();
    },
    step: fight.step,
    watch() {
      const read = fight.watch();
      return () => ({ ...read(), 'snapshot bytes': confirmed.length });
    },
  };
}
