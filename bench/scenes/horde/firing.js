// The two ways for a game to make shots. Each gives a function that fires so many of one kind.

/**
 * @typedef {object} Launching How a scene's shots differ from level ones fired from the ground at the dealt place.
 * @property {(shot: { x: number, y: number }) => void} [move] Changes the place.
 * @property {Record<number, number>} [z] By ProjectileID.
 * @property {number} [vz]
 */

const BATCH = 4096;

export function oneByOne(combat, dealer, { move, z = {}, vz } = {}) {
  const velocity = { x: 0, y: 0, z: vz };
  return (kind, count) => {
    for (let i = 0; i < count; i++) {
      const shot = dealer.shot();
      move?.(shot);
      velocity.x = shot.velocity.x;
      velocity.y = shot.velocity.y;
      combat.spawn(kind, { x: shot.x, y: shot.y, z: z[kind], velocity, team: 'player' });
    }
  };
}

export function inBatches(combat, dealer, { move, z = {}, vz } = {}) {
  const column = (value) => (value === undefined ? undefined : new Float64Array(BATCH).fill(value));
  const [x, y, vx, vy, climbs] = [0, 0, 0, 0, vz].map(column);
  const heights = Object.fromEntries(Object.entries(z).map(([kind, height]) => [kind, column(height)]));
  return (kind, total) => {
    for (let left = total; left > 0; left -= BATCH) {
      const count = Math.min(left, BATCH);
      for (let i = 0; i < count; i++) {
        const shot = dealer.shot();
        move?.(shot);
        x[i] = shot.x;
        y[i] = shot.y;
        vx[i] = shot.velocity.x;
        vy[i] = shot.velocity.y;
      }
      combat.spawnMany(kind, { count, x, y, z: heights[kind], vx, vy, vz: climbs, team: 'player' });
    }
  };
}
