import type { Combat, Handle } from 'fusillade';
import * as v from 'valibot';
import type { Rules } from '../../shell/scene.ts';
import { ARCHER_RADIUS } from './archer.ts';
import { content } from './content.ts';
import { buildRange, TARGETS } from './range.ts';
import { type Archery, State } from './state.ts';

const RESPAWN_SECONDS = 2;
/** Radians a second. */
const SWAY_RATE = 0.7;

/** An edit may make a number scale with level, and the archer has only the first. */
const AtFirstLevel = v.union([
  v.number(),
  v.pipe(
    v.array(v.number()),
    v.transform(([first]) => first),
  ),
  v.pipe(
    v.object({ base: v.optional(v.number(), 0) }),
    v.transform(({ base }) => base),
  ),
]);

export const rules: Rules<State> = {
  content,
  state: State,

  start(combat) {
    buildRange(combat);
    return {
      archer: combat.addActor({
        x: 130,
        y: 0,
        radius: ARCHER_RADIUS,
        height: 42,
        pickupRadius: 26,
        team: 'player',
      }),
      tool: 'arrow',
      arc: 'flat',
      aim: { x: 570, z: 135 },
      targets: TARGETS.map((_, index) => ({ actor: addTarget(combat, index), seenAt: 0 })),
      isPlayer: false,
      routine: { step: 0, since: 0 },
      hits: 0,
      pickedUp: 0,
      teleports: 0,
    };
  },

  listen({ combat, state }) {
    combat.events.on('damage', () => state.hits++);
    combat.events.on('pickup', () => state.pickedUp++);
    combat.events.on('displace', ({ kind }) => kind === 'teleport' && state.teleports++);
  },
};

function addTarget(combat: Combat, index: number): Handle {
  const { x, z, sway } = TARGETS[index];
  const drifted = x + sway * Math.sin(SWAY_RATE * combat.time);
  return combat.addActor({ x: drifted, y: 0, z, radius: 16, health: 80, team: 'targets' });
}

export function tickRange(game: Archery): void {
  tickTargets(game);
  restock(game);
}

/** Every arrow that is not on the range is in the quiver. It counts them, since one that an edit drops sends no event. */
function restock({ combat, state }: Archery): void {
  const capacity = Math.floor(v.parse(AtFirstLevel, combat.content.skills.arrow.ammo?.capacity ?? 0));
  const held = combat.getSkill(state.archer, 'arrow')?.ammo ?? capacity;
  const lost = capacity - held - combat.liveProjectiles('arrow').length;
  if (lost > 0) combat.reload(state.archer, 'arrow', lost);
}

/** Sways the targets, and puts each back up soon after it falls. */
function tickTargets({ combat, state }: Archery): void {
  for (const [index, target] of state.targets.entries()) {
    const { sway } = TARGETS[index];
    if (combat.getActor(target.actor)?.alive) {
      target.seenAt = combat.time;
      if (sway > 0)
        combat.updateActor(target.actor, { vx: sway * SWAY_RATE * Math.cos(SWAY_RATE * combat.time) });
    } else if (combat.time - target.seenAt > RESPAWN_SECONDS) {
      combat.removeActor(target.actor);
      target.actor = addTarget(combat, index);
    }
  }
}
