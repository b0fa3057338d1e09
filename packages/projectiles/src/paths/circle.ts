import { field, NONE, type SettingsOf, Vector } from '@fusillade/ecs-core';
import { addOffset, readHeading, readOrigin, setHeading } from '../flight/leg.ts';
import type { Launch } from '../launch.ts';
import { definePath, type PathContext, Pose } from './path.ts';

const TURN = 2 * Math.PI;
/** Of the coordinates: a gap this small between two ticks is rounding, and no jump. */
const WALKING_SLACK = 1e-9;

const fields = {
  orbitRadius: field.length('Its distance from the centre at first.'),
  degreesPerSecond: field.degreesPerSecond('How fast it turns, from +x towards +y.'),
  expansion: field.offset('Lengths a second by which the orbit widens.').default(0),
  followOwner: field.flag('The centre tracks the owner, and stays put once the owner is gone.'),
};

// `lift` is the centre's height above the owner's feet. The drift is the centre's velocity in the
// leg's own axes, since the leg's age was `driftAge`.
const state = [
  'orbitRadius',
  'expansion',
  'turnsPerSecond',
  'follows',
  'lift',
  'driftForward',
  'driftSide',
  'driftAge',
] as const;

type Context = PathContext<(typeof state)[number]>;

// Scratch, which means nothing between calls.
const pose = /* @__PURE__ */ new Pose();
const point = /* @__PURE__ */ new Vector();

export const circle = definePath({
  type: 'circle',
  about:
    'Orbits the point where it spawned, starting on the aim. A bounce, chain or fork sends it off straight.',
  fields,
  state,
  steerable: false,
  followsOwner: (settings) => settings.followOwner,

  start(shot, launch, settings, context) {
    const { Flight, Position, state, bodies } = context;
    const { heading } = launch;
    if (!heading.setHorizontal(heading)) heading.clear().x = 1;
    setHeading(Flight, shot, heading);
    setOrbit(shot, launch, settings, context);
    const owner = bodies.find(launch.owner);
    if (!settings.followOwner || owner === NONE) return;
    state.follows[shot] = 1;
    state.lift[shot] = Flight.originZ[shot] - Position.z[owner];
    follow(shot, context);
  },

  locate,

  velocity(shot, pose, { state, angle }) {
    const outward = state.expansion[shot];
    const along = (state.orbitRadius[shot] + outward * pose.age) * TURN * state.turnsPerSecond[shot];
    angle.turns = state.turnsPerSecond[shot] * pose.age;
    angle.resolve();
    pose.forward = outward * angle.cos - along * angle.sin + state.driftForward[shot];
    pose.side = outward * angle.sin + along * angle.cos + state.driftSide[shot];
  },

  // It has a twin in kernels/paths.ts.
  move({ shots, near, count }, context) {
    const { Flight, state, angle, Position, clock } = context;
    const { originX, originY, originZ, headingX, headingY, headingZ, since } = Flight;
    const { orbitRadius, expansion, turnsPerSecond, follows } = state;
    const { x, y, z } = Position;
    const time = clock.tickEnd;
    for (let i = 0; i < count; i++) {
      const shot = shots[i];
      if (expansion[shot] !== 0) boundBend(shot, context);
      if (follows[shot] === 1) {
        moveWithOwner(shot, context);
        // The owner may have jumped, and then the last position says nothing of this tick's arc.
        near[i] = 1;
        continue;
      }
      const age = time - since[shot];
      const radius = orbitRadius[shot] + expansion[shot] * age;
      angle.turns = turnsPerSecond[shot] * age;
      angle.resolve();
      const forward = radius * angle.cos;
      const side = radius * angle.sin;
      x[shot] = originX[shot] + headingX[shot] * forward - headingY[shot] * side;
      y[shot] = originY[shot] + headingY[shot] * forward + headingX[shot] * side;
      z[shot] = originZ[shot] + headingZ[shot] * forward;
    }
  },

  restart(shot, turn, { Flight, state }) {
    // An orbit of no radius that does not turn, but widens, is a straight line.
    state.orbitRadius[shot] = state.turnsPerSecond[shot] = state.follows[shot] = Flight.bend[shot] = 0;
    state.driftForward[shot] = state.driftSide[shot] = 0;
    state.expansion[shot] = turn.speed * turn.scale;
  },

  retune(shot, launch, settings, context) {
    const { Flight, state, angle, clock } = context;
    if (state.follows[shot] === 0) return;
    const formerRate = state.turnsPerSecond[shot];
    setOrbit(shot, launch, settings, context);
    // Turning the heading keeps the orb at its present angle.
    angle.turns = (formerRate - state.turnsPerSecond[shot]) * (clock.now - Flight.since[shot]);
    readHeading(Flight, shot, launch.heading);
    angle.resolve().rotate(launch.heading);
    setHeading(Flight, shot, launch.heading);
    follow(shot, context);
  },
});

function setOrbit(shot: number, launch: Launch, settings: SettingsOf<typeof fields>, context: Context): void {
  const { state } = context;
  state.orbitRadius[shot] = settings.orbitRadius;
  state.expansion[shot] = settings.expansion * launch.speedScale;
  state.turnsPerSecond[shot] = (settings.degreesPerSecond / 360) * launch.speedScale;
  boundBend(shot, context);
}

/** For this tick: the centripetal acceleration at the widest point, plus the Coriolis term. */
function boundBend(shot: number, { Flight, state, clock }: Context): void {
  const expansion = Math.abs(state.expansion[shot]);
  const widest = state.orbitRadius[shot] + expansion * (clock.tickEnd - Flight.since[shot]);
  const rate = Math.abs(TURN * state.turnsPerSecond[shot]);
  Flight.bend[shot] = (widest * rate + 2 * expansion) * rate;
}

function locate(shot: number, pose: Pose, { state, angle }: Context): void {
  const radius = state.orbitRadius[shot] + state.expansion[shot] * pose.age;
  const drifting = pose.age - state.driftAge[shot];
  angle.turns = state.turnsPerSecond[shot] * pose.age;
  angle.resolve();
  pose.forward = radius * angle.cos + state.driftForward[shot] * drifting;
  pose.side = radius * angle.sin + state.driftSide[shot] * drifting;
}

/** Where an orb is at `pose.age`, in `point`. */
function placeOrb(shot: number, context: Context): Vector {
  locate(shot, pose, context);
  addOffset(context.Flight, shot, pose, readOrigin(context.Flight, shot, point));
  return point;
}

/** Moves an orb that follows its owner. */
function moveWithOwner(shot: number, context: Context): void {
  const { Flight, Position, clock } = context;
  follow(shot, context);
  if (clock.elapsed === 0) jumpWithOwner(shot, context);
  pose.age = clock.tickEnd - Flight.since[shot];
  placeOrb(shot, context).write(Position, shot);
}

/** Puts `PreviousPosition` on the orbit as it now lies, so that nothing is drawn across an owner's jump. */
function jumpWithOwner(shot: number, context: Context): void {
  const { Flight, PreviousPosition, clock, terrain } = context;
  pose.age = clock.now - Flight.since[shot];
  const { x, y } = placeOrb(shot, context);
  const gap = Math.abs(x - PreviousPosition.x[shot]) + Math.abs(y - PreviousPosition.y[shot]);
  const isWalking = gap <= WALKING_SLACK * (Math.abs(x) + Math.abs(y));
  // A walker takes up the terrain's height once a tick, and that step is worth smoothing.
  if (!isWalking || !terrain.exists) point.write(PreviousPosition, shot);
}

/** Centres the orbit on the owner, and has it drift along for the rest of the tick. */
function follow(shot: number, { Flight, Projectile, state, bodies, clock }: Context): void {
  const { Position, Motion, Body } = bodies;
  const owner = bodies.findIn(Projectile.owner, shot);
  const age = clock.now - Flight.since[shot];
  const headingX = Flight.headingX[shot];
  const headingY = Flight.headingY[shot];
  const carried = owner !== NONE && clock.ticking && Body.driven[owner] === 0;
  const driftX = carried ? Motion.x[owner] : 0;
  const driftY = carried ? Motion.y[owner] : 0;
  if (owner === NONE) {
    const drifted = age - state.driftAge[shot];
    Flight.originX[shot] +=
      (headingX * state.driftForward[shot] - headingY * state.driftSide[shot]) * drifted;
    Flight.originY[shot] +=
      (headingY * state.driftForward[shot] + headingX * state.driftSide[shot]) * drifted;
    state.follows[shot] = 0;
  } else {
    Flight.originX[shot] = Position.x[owner] + driftX * clock.elapsed;
    Flight.originY[shot] = Position.y[owner] + driftY * clock.elapsed;
    Flight.originZ[shot] = Position.z[owner] + state.lift[shot];
  }
  state.driftForward[shot] = driftX * headingX + driftY * headingY;
  state.driftSide[shot] = driftY * headingX - driftX * headingY;
  state.driftAge[shot] = age;
}
