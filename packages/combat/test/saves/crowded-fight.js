// A fight that is large enough for the SIMD kernels, with every kind of body and of shot that they treat differently.

const bolt = { path: { type: 'direction', speed: 600 }, radius: 0, damage: 3, lifetime: 0.3 };

export const CROWDED_CONTENT = {
  projectiles: {
    bolt,
    lance: { ...bolt, pierce: 3, bounce: { count: 1 } },
    wave: { ...bolt, path: { type: 'sine', speed: 600, amplitude: 0.01, frequency: 3 }, chains: 1 },
  },
};

/** Sets the fight up, and returns a function that gives one tick's commands and steps. */
export function startCrowdedFight(combat, { scale = 1, offset = 0 } = {}) {
  let state = 1;
  function between(low, high) {
    state = (state * 48_271) % 2_147_483_647;
    return scale * (low + ((high - low) * state) / 2_147_483_647);
  }
  const coordinate = () => offset + between(-600, 600);
  const place = () => ({ x: coordinate(), y: coordinate() });
  for (let i = 0; i < 301; i++) {
    const shape =
      i % 7 ? { radius: between(0, 20) } : { box: { width: between(1, 60), depth: between(1, 9) } };
    const motion = { vx: between(-90, 90), vy: between(-90, 90) };
    combat.addActor({ ...place(), ...shape, ...motion, team: i % 5 ? 'monsters' : 'heroes', health: 60 });
  }
  combat.addActor({ x: offset + 3500 * scale, y: offset, radius: 3000 * scale, team: 'monsters' });
  for (let i = 0; i < 20; i++) combat.addBox({ ...place(), width: between(1, 50), depth: between(1, 50) });

  return () => {
    for (const name of Object.keys(CROWDED_CONTENT.projectiles)) {
      const count = name === 'bolt' ? 333 : 50;
      const column = (make) => Array.from({ length: count }, make);
      // One in sixteen is far faster than the rest.
      const speed = (_, i) => between(-600, 600) * (i % 16 ? 1 : 40);
      const [x, y, vx, vy] = [coordinate, coordinate, speed, speed].map(column);
      combat.spawnMany(name, { count, x, y, vx, vy, team: 'heroes' });
    }
    combat.step();
  };
}
