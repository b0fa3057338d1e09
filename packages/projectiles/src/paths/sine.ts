import { field } from '@fusillade/ecs-core';
import { definePath } from './path.ts';
import { limitRange, straight } from './straight.ts';

const TURN = 2 * Math.PI;

export const sine = definePath({
  type: 'sine',
  about: 'Flies along the aim, weaving from side to side.',
  fields: {
    speed: field.speed('Its speed along the aim.'),
    amplitude: field.offset('How far it swings. The first swing is towards +y when it flies along +x.'),
    frequency: field.number('Full weaves a second.', { min: 0, max: 1000 }),
  },
  state: ['amplitude', 'frequency'],
  falls: true,
  lead: straight.lead,

  start(shot, launch, { speed, amplitude, frequency }, context) {
    const { Flight, state } = context;
    Flight.speed[shot] = launch.speedFrom(speed);
    Flight.bend[shot] = Math.abs(amplitude) * (TURN * frequency) * (TURN * frequency);
    state.amplitude[shot] = amplitude;
    state.frequency[shot] = frequency;
    limitRange(shot, launch, context);
  },

  locate(shot, pose, { Flight, state, angle }) {
    angle.turns = state.frequency[shot] * pose.age;
    pose.forward = Flight.speed[shot] * pose.age;
    pose.side = state.amplitude[shot] * angle.resolve().sin;
  },

  velocity(shot, pose, { Flight, state, angle }) {
    angle.turns = state.frequency[shot] * pose.age;
    pose.forward = Flight.speed[shot];
    pose.side = state.amplitude[shot] * TURN * state.frequency[shot] * angle.resolve().cos;
  },

  // It has a twin in kernels/paths.ts.
  move({ shots, count }, { Flight, state, angle, Position, clock }) {
    const { originX, originY, originZ, headingX, headingY, headingZ, speed, since } = Flight;
    const { amplitude, frequency } = state;
    const { x, y, z } = Position;
    const time = clock.tickEnd;
    for (let i = 0; i < count; i++) {
      const shot = shots[i];
      const age = time - since[shot];
      angle.turns = frequency[shot] * age;
      const forward = speed[shot] * age;
      const side = amplitude[shot] * angle.resolve().sin;
      x[shot] = originX[shot] + headingX[shot] * forward - headingY[shot] * side;
      y[shot] = originY[shot] + headingY[shot] * forward + headingX[shot] * side;
      z[shot] = originZ[shot] + headingZ[shot] * forward;
    }
  },

  restart(shot, { heading, normal, scale }, { Flight, state }) {
    // After a bounce, the first swing is away from the wall.
    const swingsAway = (heading.x * normal.y - heading.y * normal.x) * state.amplitude[shot] >= 0;
    state.amplitude[shot] *= swingsAway ? scale : -scale;
    Flight.bend[shot] *= scale;
  },
});
