// Each is Fusillade's `horde` with a level built around it.
import { SIZE, TARGET_RADIUS } from '../horde/arena.js';
import { STRAIGHT, start } from '../horde/fusillade.js';
import { seededRandom } from '../random.js';
import { digDungeon, TILES } from './dungeon.js';

const SHOTS = 100_000;
const SAMPLES = 257;
const WALLS = 10_000;
const WALL_LENGTH = 16;
const BALLISTIC = { type: 'ballistic', speed: STRAIGHT.speed, gravity: 100, drag: 0.1 };

/** Shots rise out of the targets' reach, and come down about a second and a half later. */
export function terrain() {
  const fight = start(SHOTS, { paths: [BALLISTIC], launching: { vz: 75 } });
  const hill = (sample) => TARGET_RADIUS * Math.sin(sample / 8);
  const heights = Array.from(
    { length: SAMPLES * SAMPLES },
    (_, i) => hill(i % SAMPLES) + hill(Math.floor(i / SAMPLES)),
  );
  fight.combat.setTerrain({ heights, width: SAMPLES, spacing: SIZE / (SAMPLES - 1) });
  return fight;
}

export function tiles() {
  const data = digDungeon();
  const tileSize = SIZE / TILES;
  const floor = [...data.keys()].filter((tile) => data[tile] === 0);
  // Nobody fires from inside the rock, so the dealt place picks a floor tile.
  function move(shot) {
    const tile = floor[Math.floor((shot.x / SIZE) * floor.length)];
    shot.x = ((tile % TILES) + 0.5) * tileSize;
    shot.y = (Math.floor(tile / TILES) + 0.5) * tileSize;
  }
  const fight = start(SHOTS, { launching: { move } });
  fight.combat.setTiles({ data, width: TILES, tileSize });
  return fight;
}

/** Winding runs of 50 segments, as an outline traced from a cave would give. */
export function walls() {
  const fight = start(SHOTS);
  const random = seededRandom();
  let [x, y, angle] = [0, 0, 0];
  for (let i = 0; i < WALLS; i++) {
    if (i % 50 === 0) [x, y, angle] = [SIZE * random(), SIZE * random(), 2 * Math.PI * random()];
    const [x1, y1] = [x, y];
    angle += random() - 0.5;
    x += WALL_LENGTH * Math.cos(angle);
    y += WALL_LENGTH * Math.sin(angle);
    fight.combat.addWall({ x1, y1, x2: x, y2: y });
  }
  return fight;
}

/** Half of the arena is a lake, and all of it is littered with stuck and floating projectiles. */
export function resting() {
  const litter = {
    path: { type: 'ballistic', speed: 0, gravity: 100 },
    hits: 'allies',
    lifetime: 3600,
    sticks: true,
    stuckSeconds: 3600,
    floats: true,
  };
  const fight = start(SHOTS, { others: { litter }, idle: SHOTS });
  const random = seededRandom();
  const direction = { x: 1, y: 0 };
  fight.combat.addLiquid({ x: SIZE / 4, y: SIZE / 2, width: SIZE / 2, depth: SIZE, surface: 5 });
  for (let i = 0; i < SHOTS; i++)
    fight.combat.spawn('litter', { x: SIZE * random(), y: SIZE * random(), z: 1, direction, team: 'player' });
  return fight;
}
