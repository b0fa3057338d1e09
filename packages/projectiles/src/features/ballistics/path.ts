import { exp, field, type SettingsOf, type Vector } from '@fusillade/ecs-core';
import type { Launch } from '../../launch.ts';
import { definePath, type PathContext } from '../../paths/path.ts';
import { FLOATS, SUBMERGED } from '../../shots/flags.ts';
import {
  chainByArc,
  isSolved,
  keepLeadTime,
  leadArc,
  outlastArc,
  planArc,
  quickenUntilArc,
  Throw,
} from './aiming.ts';
import { Decay } from './decay.ts';
import { MOST_DRAG, MOST_GRAVITY, TOP_SPEED } from './limits.ts';

/** A shot with no speed of its own reaches this many times the skill's range on flat ground. */
const RANGE_MARGIN = 1.2;

const dragField = (about: string) => field.number(about, { min: 0, max: MOST_DRAG });

const fields = {
  speed: field
    .speed(
      "√(1.2 × the skill's range × gravity) if left out. With no range either, as much as its arc needs.",
      { max: TOP_SPEED },
    )
    .optional(),
  gravity: field.number('Lengths a second a second, along −z.', { min: 0, max: MOST_GRAVITY }),
  drag: dragField('The rate, per second, at which its velocity decays exponentially.').default(0),
  waterDrag: dragField('It replaces `drag` inside a liquid.').optional(),
  floater: field.flag('Halves the gravity, for aim and flight alike.'),
};

// `pull` and `drag` are those of the present leg.
const state = ['gravity', 'airDrag', 'waterDrag', 'pull', 'drag'] as const;

type Settings = SettingsOf<typeof fields>;
type Context = PathContext<(typeof state)[number]>;

// Scratch, which means nothing between calls.
const thrown = /* @__PURE__ */ new Throw();
const decay = /* @__PURE__ */ new Decay();

export const ballistic = definePath({
  type: 'ballistic',
  about: 'Flies under gravity and drag, exactly, and ends as `landed` on the ground.',
  fields,
  state,
  isHorizontal: false,
  falls: true,
  hasGravity: true,

  reach(launch, settings, { terrain }) {
    if (settings.speed === undefined && launch.range === Infinity) return Infinity;
    const gravity = gravityOf(settings);
    const speed = speedOf(launch, settings);
    const height = Math.max(0, launch.origin.z - terrain.layout.lowest);
    return gravity === 0 ? Infinity : (speed / gravity) * Math.sqrt(speed * speed + 2 * gravity * height);
  },

  lead(lead, launch, settings) {
    if (!launch.arcs && !launch.leads) return true;
    // A speed that is left out depends on these.
    launch.origin.copy(lead.from);
    launch.aim.copy(lead.to);
    return leadArc(lead, launch, throwOf(launch, settings, lead.velocity));
  },

  plan: (launch, settings) => planArc(launch, throwOf(launch, settings)),
  plansAimOnly: true,

  start(shot, launch, settings, context) {
    const { Flight, state } = context;
    const arc = throwOf(launch, settings);
    Flight.speed[shot] = arc.speed;
    outlastArc(shot, launch, arc, context);
    state.gravity[shot] = gravityOf(settings);
    state.airDrag[shot] = settings.drag;
    state.waterDrag[shot] = settings.waterDrag ?? settings.drag;
    enterMedium(shot, context);
  },

  chainTo(shot, lead, turn, { state }) {
    thrown.gravity = state.gravity[shot];
    thrown.drag = state.drag[shot];
    return chainByArc(lead, turn, thrown);
  },

  restart(shot, turn, context) {
    context.Flight.speed[shot] = turn.speed * turn.scale;
    enterMedium(shot, context);
  },

  locate(shot, pose, { Flight, state }) {
    decay.drag = state.drag[shot];
    decay.time = pose.age;
    decay.resolve();
    pose.forward = Flight.speed[shot] * decay.glide;
    pose.up = -state.pull[shot] * decay.drop;
  },

  velocity(shot, pose, { Flight, state }) {
    decay.drag = state.drag[shot];
    decay.time = pose.age;
    decay.resolve();
    pose.forward = Flight.speed[shot] * decay.left;
    pose.up = -state.pull[shot] * decay.glide;
  },

  // It has a twin in kernels/paths.ts.
  move({ shots, near, count }, { Flight, Position, Projectile, state, clock }) {
    const { originX, originY, originZ, headingX, headingY, headingZ, speed, since, bend } = Flight;
    const { pull, drag } = state;
    const { x, y, z } = Position;
    const { flags } = Projectile;
    const { tickEnd: time, tickSeconds } = clock;
    for (let i = 0; i < count; i++) {
      const shot = shots[i];
      let glide = time - since[shot];
      let drop = glide * glide * 0.5;
      if (drag[shot] > 0) {
        decay.drag = drag[shot];
        decay.time = glide;
        ({ glide, drop } = decay.resolve());
        // The acceleration decays as the speed does. Over a tick, eᵏ ≤ 1 + 2k for k up to 1.
        const k = drag[shot] * tickSeconds;
        const atTickStart = decay.left * (k <= 1 ? 1 + 2 * k : exp(k));
        bend[shot] = (Math.abs(pull[shot]) + drag[shot] * speed[shot]) * Math.min(1, atTickStart);
      }
      const forward = speed[shot] * glide;
      x[shot] = originX[shot] + headingX[shot] * forward;
      y[shot] = originY[shot] + headingY[shot] * forward;
      z[shot] = originZ[shot] + headingZ[shot] * forward - pull[shot] * drop;
      // Its liquid may have been drained.
      near[i] |= flags[shot] & SUBMERGED;
    }
  },
});

const gravityOf = ({ gravity, floater }: Settings) => (floater ? gravity / 2 : gravity);

function speedOf(launch: Launch, settings: Settings): number {
  if (settings.speed !== undefined) return launch.speedFrom(settings.speed);
  // With no range either, it is the range on flat ground of the slowest arc to the aim point.
  const { origin, aim } = launch;
  const range =
    launch.range < Infinity ? launch.range : origin.distanceTo(aim) + Math.max(0, aim.z - origin.z);
  return launch.speedFrom(Math.sqrt(RANGE_MARGIN * range * gravityOf(settings)));
}

function throwOf(launch: Launch, settings: Settings, targetVelocity?: Vector): Throw {
  thrown.speed = speedOf(launch, settings);
  thrown.gravity = gravityOf(settings);
  thrown.drag = settings.drag;
  if (settings.speed !== undefined || launch.range < Infinity || !isSolved(launch)) return thrown;
  if (launch.leadTime > 0) keepLeadTime(launch, thrown);
  else quickenUntilArc(launch, thrown, targetVelocity);
  return thrown;
}

/** Sets the leg's forces. A float's buoyancy is twice its weight. */
function enterMedium(shot: number, { Flight, Projectile, state }: Context): void {
  const flags = Projectile.flags[shot];
  const isSubmerged = (flags & SUBMERGED) !== 0;
  const gravity = state.gravity[shot];
  state.drag[shot] = isSubmerged ? state.waterDrag[shot] : state.airDrag[shot];
  state.pull[shot] = isSubmerged && (flags & FLOATS) !== 0 ? -gravity : gravity;
  Flight.bend[shot] = gravity + state.drag[shot] * Flight.speed[shot];
}
