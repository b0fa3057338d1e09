import { field, type SettingsOf, Vector } from '@fusillade/ecs-core';
import { beginLeg, readHeading, setHeading } from '../../flight/leg.ts';
import type { Launch } from '../../launch.ts';
import { definePath, type PathContext } from '../../paths/path.ts';
import { chainByArc, leadArc, outlastArc, planArc, Throw } from './aiming.ts';
import { Decay } from './decay.ts';
import { MOST_DRAG, MOST_GRAVITY, TOP_SPEED } from './limits.ts';

const pullField = (about: string) =>
  field.number(about, { min: -MOST_GRAVITY, max: MOST_GRAVITY }).default(0);

const fields = {
  speed: field.speed('As it leaves.', { max: TOP_SPEED }),
  gravity: field.object('Lengths a second a second.', {
    x: pullField('Along x, as a wind would be.'),
    y: pullField('Along y, which on most screens is down.'),
  }),
  drag: field
    .number('The rate, per second, at which its velocity decays exponentially.', { min: 0, max: MOST_DRAG })
    .default(0),
};

// `headingX` and `headingY` are the leg's as it began, before any homing.
const state = ['gravityX', 'gravityY', 'drag', 'headingX', 'headingY'] as const;

type Context = PathContext<(typeof state)[number]>;

// Scratch, which means nothing between calls.
const thrown = /* @__PURE__ */ new Throw();
const decay = /* @__PURE__ */ new Decay();
const down = /* @__PURE__ */ new Vector();
const course = /* @__PURE__ */ new Vector();

export const parabola = definePath({
  type: 'parabola',
  about: 'For a side view: it falls within the plane of x and y, under gravity and drag, exactly.',
  fields,
  state,
  gravityInPlane: ({ gravity }) => gravity,

  // There is no ground to limit how far it falls.
  reach: () => Infinity,
  lead: (lead, launch, settings) =>
    !(launch.arcs || launch.leads) || leadArc(lead, launch, throwOf(launch, settings)),
  plan: (launch, settings) => planArc(launch, throwOf(launch, settings)),
  plansAimOnly: true,

  start(shot, launch, settings, context) {
    const { speed, gravity, drag } = settings;
    const { Flight, state } = context;
    state.gravityX[shot] = gravity.x;
    state.gravityY[shot] = gravity.y;
    state.drag[shot] = drag;
    Flight.speed[shot] = launch.speedFrom(speed);
    outlastArc(shot, launch, throwOf(launch, settings), context);
    enterLeg(shot, context);
  },

  chainTo(shot, lead, turn, { state }) {
    down.x = state.gravityX[shot];
    down.y = state.gravityY[shot];
    thrown.drag = state.drag[shot];
    return chainByArc(lead, turn, throwDown());
  },

  restart(shot, turn, context) {
    context.Flight.speed[shot] = turn.speed * turn.scale;
    enterLeg(shot, context);
  },

  steer(shot, context) {
    const { Flight, state, clock } = context;
    const isTurned =
      Flight.headingX[shot] !== state.headingX[shot] || Flight.headingY[shot] !== state.headingY[shot];
    if (!isTurned && state.drag[shot] === 0) return;
    decay.drag = state.drag[shot];
    decay.time = clock.now - Flight.since[shot];
    decay.resolve();
    if (isTurned) restoreGravity(shot, context, decay);
    else setBend(shot, context, decay);
  },

  locate(shot, pose, { Flight, state }) {
    decay.drag = state.drag[shot];
    decay.time = pose.age;
    const { glide, drop } = decay.resolve();
    pose.forward = Flight.speed[shot] * glide + pullForward(shot, state) * drop;
    pose.side = pullAside(shot, state) * drop;
  },

  velocity(shot, pose, { Flight, state }) {
    decay.drag = state.drag[shot];
    decay.time = pose.age;
    const { left, glide } = decay.resolve();
    pose.forward = Flight.speed[shot] * left + pullForward(shot, state) * glide;
    pose.side = pullAside(shot, state) * glide;
  },
});

const pullForward = (shot: number, { gravityX, gravityY, headingX, headingY }: Context['state']) =>
  gravityX[shot] * headingX[shot] + gravityY[shot] * headingY[shot];

const pullAside = (shot: number, { gravityX, gravityY, headingX, headingY }: Context['state']) =>
  gravityY[shot] * headingX[shot] - gravityX[shot] * headingY[shot];

/** Homing swings the whole leg, and gravity with it. A new leg keeps the turn, and puts gravity back. */
function restoreGravity(shot: number, context: Context, { left, glide }: Decay): void {
  const { Flight, state } = context;
  const { headingX, headingY, speed } = Flight;
  course.x = headingX[shot] * speed[shot] * left + state.gravityX[shot] * glide;
  course.y = headingY[shot] * speed[shot] * left + state.gravityY[shot] * glide;
  course.z = 0;
  beginLeg(context, shot);
  speed[shot] = course.length;
  if (course.normalize()) setHeading(Flight, shot, course);
  enterLeg(shot, context);
}

/** Under drag, the acceleration decays as the launch speed does. */
function setBend(shot: number, { Flight, state }: Context, { left }: Decay): void {
  course.x = state.gravityX[shot];
  course.y = state.gravityY[shot];
  course.z = 0;
  Flight.bend[shot] = (course.length + state.drag[shot] * Flight.speed[shot]) * left;
}

/** Keeps only the part of a new leg's velocity that lies in the plane. */
function enterLeg(shot: number, context: Context): void {
  const { Flight, state } = context;
  readHeading(Flight, shot, course);
  Flight.speed[shot] *= Math.sqrt(Math.max(0, 1 - course.z * course.z));
  if (!course.setHorizontal(course)) course.clear().x = 1;
  setHeading(Flight, shot, course);
  state.headingX[shot] = course.x;
  state.headingY[shot] = course.y;
  decay.drag = state.drag[shot];
  decay.time = 0;
  setBend(shot, context, decay.resolve());
}

function throwOf(launch: Launch, { speed, gravity, drag }: SettingsOf<typeof fields>): Throw {
  down.x = gravity.x;
  down.y = gravity.y;
  thrown.speed = launch.speedFrom(speed);
  thrown.drag = drag;
  return throwDown();
}

/** Gives the throw the gravity that is in `down`. */
function throwDown(): Throw {
  thrown.gravity = down.length;
  thrown.down = down;
  if (!down.normalize()) down.y = 1;
  return thrown;
}
