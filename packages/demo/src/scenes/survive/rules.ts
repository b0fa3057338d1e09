import type { ActorState, KillEvent, Point } from 'fusillade';
import { standOff, velocityTowards } from '../../game/crowd.ts';
import { distance } from '../../game/maths.ts';
import { addRecent, noDamageSince } from '../../game/recent-damage.ts';
import { addToTally } from '../../game/tally.ts';
import type { Rules } from '../../shell/scene.ts';
import { autopilot } from './autopilot.ts';
import { BREEDS } from './breeds.ts';
import { content } from './content.ts';
import { onHealthTaken } from './damage.ts';
import { ARENA_RADIUS, type Run, State } from './state.ts';
import { collectGems, takeUpgrade } from './upgrades.ts';
import { addEnemy, tickWaves } from './waves.ts';

const CENTRE = { x: 0, y: 0 };
const HERO_SPEED = 150;
const OPENING_ENEMIES = 22;
/** How long the autopilot leaves an offer on show, so that it can be read. */
const OFFER_SECONDS = 1.6;

export const rules: Rules<State> = {
  content,
  state: State,

  start(combat, seed) {
    const hero = combat.addActor({
      ...CENTRE,
      radius: 13,
      health: 100,
      invulnerableAfterHit: 0.5,
      team: 'player',
      kind: 'hero',
    });
    combat.equip(hero, 'arrow');
    combat.equip(hero, 'orbiting_blades');
    const state: State = {
      seed,
      dice: seed,
      hero,
      boss: 0,
      isPlayer: false,
      level: 1,
      experience: 0,
      gems: [],
      offer: [],
      waited: 0,
      arrivalsDue: 0,
      kills: 0,
      tally: [],
      damage: noDamageSince(0),
      end: null,
    };
    for (let i = 0; i < OPENING_ENEMIES; i++) addEnemy({ combat, state }, 'runner', CENTRE, 170 + 12 * i);
    return state;
  },

  listen(run) {
    const { combat, state } = run;
    onHealthTaken(combat, (event) => {
      if (event.target === state.hero || state.end) return;
      addToTally(state.tally, event);
      addRecent(state.damage, event);
    });
    combat.events.on('kill', (event) => onKill(run, event));
  },

  afterEdit({ combat, state }) {
    state.damage = noDamageSince(combat.time);
  },

  isHeld: ({ offer }) => offer.length > 0,
};

/** `goalFrom` gives the player's wish, if there is one. */
export function tick(run: Run, goalFrom: (hero: Point) => Point | undefined): void {
  const { combat, state } = run;
  // The dead stay for a tick, so that whoever hears of a kill can still ask what died.
  for (const { actor, alive } of combat.actors())
    if (!alive && actor !== state.hero) combat.removeActor(actor);
  const hero = combat.getActor(state.hero);
  if (!hero || state.end) {
    state.waited++;
    return;
  }
  const goal = goalFrom(hero);
  if (goal) state.isPlayer = true;
  if (state.offer.length > 0) {
    const isRead = ++state.waited > OFFER_SECONDS * combat.tickRate;
    if (isRead && !state.isPlayer) takeUpgrade(run, autopilotsPick(state));
    return;
  }
  walk(run, hero, state.isPlayer ? (goal ?? hero) : autopilot(run, hero));
  tickWaves(run, hero);
  collectGems(run, hero);
}

export const autopilotsPick = ({ level, offer }: State) => (level + 1) % offer.length;

function walk({ combat }: Run, hero: ActorState, goal: Point): void {
  const inside = standOff(goal, CENTRE, Math.min(distance(goal, CENTRE), ARENA_RADIUS - 20));
  const velocity = velocityTowards(hero, inside, HERO_SPEED);
  const isWalking = Math.hypot(velocity.x, velocity.y) > 1;
  combat.updateActor(hero.actor, {
    vx: velocity.x,
    vy: velocity.y,
    facing: isWalking ? velocity : undefined,
  });
}

function onKill(run: Run, { target, x, y }: KillEvent): void {
  const { combat, state } = run;
  if (state.end) return;
  if (target !== state.hero) {
    state.kills++;
    const place = standOff({ x, y }, CENTRE, Math.min(Math.hypot(x, y), ARENA_RADIUS));
    state.gems.push({ ...place, worth: BREEDS[combat.getActor(target)?.kind ?? '']?.experience ?? 0 });
  }
  if (target === state.hero || target === state.boss) finish(run, target === state.boss);
}

function finish({ combat, state }: Run, isVictory: boolean): void {
  Object.assign(state, { end: { isVictory, time: combat.time }, offer: [], waited: 0 });
  combat.clear({ team: 'enemy' });
  for (const { actor, alive } of combat.actors()) {
    const falls = isVictory && alive && actor !== state.hero;
    combat.updateActor(actor, falls ? { health: 0 } : { vx: 0, vy: 0 });
  }
}
