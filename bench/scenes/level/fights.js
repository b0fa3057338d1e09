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
  const velocity = { x: 0, y: 0, z: 75 };
  const fight = start(SHOTS, {
    paths: [BALLISTIC],
    fire(combat, kind, { x, y, velocity: level }) {
      velocity.x = level.x;
      velocity.y = level.y;
      combat.spawn(kind, { x, y, velocity, team: 'player' });
    },
  });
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
  const fight = start(SHOTS, {
    // Nobody fires from inside the rock, so the dealt place picks a floor tile.
    fire(combat, kind, { x, velocity }) {
      const tile = floor[Math.floor((x / SIZE) * floor.length)];
      const column = (tile % TILES) + 0.5;
      const row = Math.floor(tile / TILES) + 0.5;
      combat.spawn(kind, { x: column * tileSize, y: row * tileSize, velocity, team: 'player' });
    },
  });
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
