import type { ContentData } from 'fusillade';
import * as v from 'valibot';
import { randomBetween } from '../../game/chance.ts';
import { TURN } from '../../game/maths.ts';
import { finite, handle, whole } from '../../game/schemas.ts';
import type { Game, Rules } from '../../shell/scene.ts';

export const SHOTS = { min: 1000, max: 200_000 };
export const FIELD = { x: -700, y: -560, width: 1400, height: 1120 };

const COLOURS = {
  ember: 0xff6a2b,
  frost: 0x2ba8ff,
  venom: 0x3dffa8,
  rose: 0xff3d9a,
  gold: 0xffc43d,
  iris: 0x8f5bff,
};
const NAMES = Object.keys(COLOURS);
const LIFETIME = 3.5;
const ARMS = 4;
const TARGETS = 150;
const FOUNTAIN_DISTANCE = 270;
/** How much faster than shots expire the fountains may fire, to make up for those that hit. */
const HEADROOM = 1.7;
const WARM_UP_TICKS = 100;

/** A fountain's level is the number of shots that it fires from each arm. */
const content: ContentData = {
  projectiles: Object.fromEntries(
    Object.entries(COLOURS).map(([name, colour]) => [
      name,
      {
        meta: { colour },
        path: { type: 'direction', speed: 150 },
        radius: 1.5,
        lifetime: LIFETIME,
        onHit: [{ type: 'damage', amount: 1 }],
      },
    ]),
  ),
  skills: Object.fromEntries(
    NAMES.map((name) => [
      name,
      {
        effects: [
          {
            type: 'fire',
            projectile: name,
            count: { base: ARMS, perLevel: ARMS },
            pattern: [
              { type: 'spiral', arms: ARMS, stepDegrees: 0 },
              { type: 'spread', degrees: 34 },
            ],
          },
        ],
      },
    ]),
  ),
};

const State = v.object({
  wanted: whole(SHOTS.min, SHOTS.max),
  fountains: v.pipe(v.array(handle), v.length(NAMES.length)),
  /** Shots from each arm that are due, and the fraction of one. */
  due: finite,
  hits: whole(),
});
export type State = v.InferOutput<typeof State>;

export const rules: Rules<State> = {
  content,
  state: State,

  start(combat) {
    for (let i = 0; i < TARGETS; i++) {
      combat.addActor({
        x: randomBetween(combat, FIELD.x, -FIELD.x),
        y: randomBetween(combat, FIELD.y, -FIELD.y),
        vx: randomBetween(combat, -40, 40),
        vy: randomBetween(combat, -40, 40),
        radius: randomBetween(combat, 5, 11),
        team: 'targets',
      });
    }
    const fountains = NAMES.map((_, index) => {
      const angle = (TURN * index) / NAMES.length;
      const place = { x: FOUNTAIN_DISTANCE * Math.cos(angle), y: FOUNTAIN_DISTANCE * Math.sin(angle) };
      return combat.addActor({ ...place, radius: 9, team: 'fountains' });
    });
    const state = { wanted: 20_000, fountains, due: 0, hits: 0 };
    for (let i = 0; i < WARM_UP_TICKS; i++) {
      tick({ combat, state });
      combat.step();
    }
    return state;
  },

  listen({ combat, state }) {
    combat.events.on('hit', () => state.hits++);
  },
};

export function tick(game: Game<State>): void {
  topUp(game);
  if (game.combat.tick % 10 === 0) turnStraysBack(game);
}

function topUp({ combat, state }: Game<State>): void {
  const missing = Math.max(0, state.wanted - combat.projectileCount);
  const most = (HEADROOM * state.wanted) / (LIFETIME * combat.tickRate);
  state.due += Math.min(missing, most) / (ARMS * NAMES.length);
  const level = Math.floor(state.due);
  state.due -= level;
  if (level === 0) return;
  for (const [index, fountain] of state.fountains.entries()) {
    const angle = (index % 2 === 0 ? 0.9 : -0.9) * combat.time;
    combat.cast(fountain, NAMES[index], { direction: { x: Math.cos(angle), y: Math.sin(angle) }, level });
  }
}

function turnStraysBack({ combat }: Game<State>): void {
  for (const { actor, x, y, vx, vy } of combat.actors()) {
    if (Math.abs(x) > FIELD.width / 2 && x * vx > 0) combat.updateActor(actor, { vx: -vx });
    if (Math.abs(y) > FIELD.height / 2 && y * vy > 0) combat.updateActor(actor, { vy: -vy });
  }
}
