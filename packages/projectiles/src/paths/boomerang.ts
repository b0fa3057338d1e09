import { field, NONE } from '@fusillade/ecs-core';
import { beginLeg } from '../flight/leg.ts';
import { definePath, type PathContext } from './path.ts';
import { straight } from './straight.ts';

const state = ['topSpeed', 'range', 'hitsAgain', 'returning', 'homeX', 'homeY'] as const;
type Context = PathContext<(typeof state)[number]>;

export const boomerang = definePath({
  type: 'boomerang',
  about:
    'Slows to a stop, then speeds back to its owner, or to where it was thrown from, and is `collected`.',
  fields: {
    speed: field.speed('Its speed as it leaves.'),
    range: field.length('How far out it turns.', { min: 1e-6 }),
    hitsAgain: field.flag('It forgets its victims at the turn. It needs the `pierce` for it.').default(true),
  },
  state,
  ...straight,

  start(shot, launch, settings, context) {
    const { state } = context;
    state.topSpeed[shot] = launch.speedFrom(settings.speed);
    state.range[shot] = settings.range;
    state.hitsAgain[shot] = Number(settings.hitsAgain);
    state.homeX[shot] = launch.origin.x;
    state.homeY[shot] = launch.origin.y;
    throwOut(shot, context);
  },

  restart(shot, turn, context) {
    context.state.topSpeed[shot] *= turn.scale;
    context.state.range[shot] *= turn.scale;
    throwOut(shot, context);
  },

  // It has a twin in kernels/boomerang.ts.
  steer(shot, context) {
    if (context.state.returning[shot] === 0) return;
    beginLeg(context, shot);
    headHome(shot, context);
  },

  finishLeg(shot, context) {
    const { Flight, state, tallies } = context;
    if (state.returning[shot] === 1) return 'collected';
    state.returning[shot] = 1;
    Flight.speed[shot] = 0;
    Flight.acceleration[shot] = Flight.bend[shot];
    if (state.hitsAgain[shot] === 1) tallies.forgetVictims(shot);
    headHome(shot, context);
    return undefined;
  },
});

function throwOut(shot: number, { Flight, state }: Context): void {
  const speed = state.topSpeed[shot];
  const seconds = speed > 0 ? (2 * state.range[shot]) / speed : Infinity;
  state.returning[shot] = 0;
  Flight.speed[shot] = speed;
  Flight.bend[shot] = speed / seconds;
  Flight.acceleration[shot] = -Flight.bend[shot];
  Flight.until[shot] = Flight.since[shot] + seconds;
}

/** It never stops gaining speed, so it catches an owner who runs. */
function headHome(shot: number, { Flight, Projectile, state, bodies }: Context): void {
  const owner = bodies.findIn(Projectile.owner, shot);
  if (owner !== NONE) {
    state.homeX[shot] = bodies.Position.x[owner];
    state.homeY[shot] = bodies.Position.y[owner];
  }
  const x = state.homeX[shot] - Flight.originX[shot];
  const y = state.homeY[shot] - Flight.originY[shot];
  const distance = Math.sqrt(x * x + y * y);
  Flight.until[shot] = Flight.since[shot];
  if (distance === 0) return;
  const speed = Flight.speed[shot];
  Flight.headingX[shot] = x / distance;
  Flight.headingY[shot] = y / distance;
  Flight.headingZ[shot] = 0;
  Flight.until[shot] +=
    (2 * distance) / (speed + Math.sqrt(speed * speed + 2 * Flight.bend[shot] * distance));
}
