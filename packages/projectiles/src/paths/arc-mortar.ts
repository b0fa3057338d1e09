import { field, Vector } from '@fusillade/ecs-core';
import { setHeading } from '../flight/leg.ts';
import { definePath } from './path.ts';

const FLAT_ARC = { below: 0.35, minHeight: 30 };
const HIGH_ARC_MIN_HEIGHT = 80;

// Scratch, which means nothing between calls.
const landing = /* @__PURE__ */ new Vector();

export const arcMortar = definePath({
  type: 'arc_mortar',
  about: 'Lands on its aim point after a fixed time, over every actor and wall. It ignores `lifetime`.',
  fields: {
    arcTime: field.interval('Its time in the air, whatever the distance.').default(1),
    heightMult: field
      .number('For drawing: the peak, as a share of the distance.', { min: 0, max: 100 })
      .default(0.45),
    minHeight: field
      .length('For drawing: the lowest peak. 30 if `heightMult` is below 0.35, else 80.')
      .optional(),
  },
  state: ['arcTime', 'climb', 'peak', 'landingX', 'landingY', 'landingZ', 'isOnTerrain'],
  collides: false,
  isHorizontal: false,
  steerable: false,
  falls: true,
  plansAimOnly: true,

  lead({ to, velocity }, _launch, { arcTime }) {
    to.x += velocity.x * arcTime;
    to.y += velocity.y * arcTime;
    return true;
  },

  plan({ origin, aim, heading, speed }, { arcTime }) {
    if (speed < 0) return true;
    aim.x = origin.x + heading.x * speed * arcTime;
    aim.y = origin.y + heading.y * speed * arcTime;
    aim.z = origin.z + heading.z * speed * arcTime;
    return true;
  },

  start(shot, { origin, aim, heading }, { arcTime, heightMult, minHeight }, context) {
    const { Flight, Projectile, state, terrain } = context;
    if (!heading.pointAlong(origin, aim) && !heading.setHorizontal(heading)) heading.clear().x = 1;
    setHeading(Flight, shot, heading);
    const distance = (aim.x - origin.x) * heading.x + (aim.y - origin.y) * heading.y;
    const lowest = minHeight ?? (heightMult < FLAT_ARC.below ? FLAT_ARC.minHeight : HIGH_ARC_MIN_HEIGHT);
    Flight.speed[shot] = distance / arcTime;
    Flight.until[shot] = Flight.since[shot] + arcTime;
    Projectile.expiresAt[shot] = Infinity;
    state.arcTime[shot] = arcTime;
    state.climb[shot] = (aim.z - origin.z) / arcTime;
    state.peak[shot] = Math.max(lowest, distance * heightMult);
    state.landingX[shot] = aim.x;
    state.landingY[shot] = aim.y;
    state.landingZ[shot] = aim.z;
    state.isOnTerrain[shot] = Number(terrain.exists && terrain.supports(aim));
  },

  locate(shot, pose, { Flight, state }) {
    pose.forward = Flight.speed[shot] * pose.age;
    pose.up = state.climb[shot] * pose.age;
  },

  velocity(shot, pose, { Flight, state }) {
    pose.forward = Flight.speed[shot];
    pose.up = state.climb[shot];
  },

  // It has a twin in kernels/paths.ts.
  move({ shots, count }, { Flight, state, angle, Position, Arc, clock }) {
    const { originX, originY, originZ, headingX, headingY, speed, since } = Flight;
    const { arcTime, climb, peak } = state;
    const { x, y, z } = Position;
    const { height, previousHeight } = Arc;
    const time = clock.tickEnd;
    for (let i = 0; i < count; i++) {
      const shot = shots[i];
      const age = time - since[shot];
      x[shot] = originX[shot] + headingX[shot] * (speed[shot] * age);
      y[shot] = originY[shot] + headingY[shot] * (speed[shot] * age);
      z[shot] = originZ[shot] + climb[shot] * age;
      angle.turns = age / arcTime[shot] / 2;
      previousHeight[shot] = height[shot];
      height[shot] = angle.resolve().sin * peak[shot];
    }
  },

  finishLeg(shot, { state, Position, terrain }) {
    Position.x[shot] = state.landingX[shot];
    Position.y[shot] = state.landingY[shot];
    Position.z[shot] = state.landingZ[shot];
    // A crater may have opened there while it flew.
    if (state.isOnTerrain[shot] === 1)
      Position.z[shot] = terrain.measure(landing.read(Position, shot)).height;
    return 'landed';
  },
});
