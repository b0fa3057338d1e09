// Recast's DetourCrowd, with separation on and avoidance off. Each agent is retargeted once a second, in turns.
import { Crowd, init } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { RADIUS, Room, SPEED, TICK_RATE, TILE } from './room.js';

/** `DT_CROWD_SEPARATION`. */
const SEPARATION = 4;
/** In tiles, which are Recast's unit here, since its defaults suit a body about half a unit wide. */
const CELL = RADIUS / TILE / 2;

const toRecast = ({ x, y }) => ({ x: x / TILE, y: 0, z: y / TILE });

function navMeshOf({ data }) {
  const [positions, indices] = [[], []];
  for (const [z, row] of data.entries()) {
    for (const [x, isSolid] of row.entries()) {
      if (isSolid) continue;
      const first = positions.length / 3;
      positions.push(x, 0, z, x, 0, z + 1, x + 1, 0, z + 1, x + 1, 0, z);
      indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
    }
  }
  const { navMesh, error } = generateSoloNavMesh(positions, indices, {
    cs: CELL,
    ch: 0.2,
    walkableRadius: 2,
  });
  if (!navMesh) throw new Error(error);
  return navMesh;
}

export async function start({ chasers, side }) {
  await init();
  const room = new Room(side);
  const radius = RADIUS / TILE;
  const crowd = new Crowd(navMeshOf(room), { maxAgents: chasers, maxAgentRadius: radius });
  const settings = {
    radius,
    height: 1,
    maxSpeed: SPEED / TILE,
    maxAcceleration: (20 * SPEED) / TILE,
    collisionQueryRange: 3 * radius,
    separationWeight: 2,
    updateFlags: SEPARATION,
  };
  const agents = room.starts(chasers).map((place) => crowd.addAgent(toRecast(place), settings));
  let tick = 0;

  return {
    play() {
      const hero = toRecast(room.heroAt(++tick));
      for (let i = tick % TICK_RATE; i < chasers; i += TICK_RATE) agents[i].requestMoveTarget(hero);
    },
    step: () => crowd.update(1 / TICK_RATE),
    watch: () => () => {
      const speeds = agents.map((agent) => agent.velocity()).map(({ x, z }) => Math.hypot(x, z) * TILE);
      return { 'mean speed': speeds.reduce((sum, speed) => sum + speed) / chasers };
    },
  };
}
