import type { DespawnEvent } from 'fusillade';
import { randomBetween } from '../../game/chance.ts';
import { approach } from '../../game/maths.ts';
import { listed } from '../../game/meta.ts';
import { renamesIn } from '../../game/renames.ts';
import type { Rules } from '../../shell/scene.ts';
import { content } from './content.ts';
import { ammunitionOf, facingOf, gunnerOf, isPlayers, launchOf, opponentOf, turretOf } from './guns.ts';
import { FIELD_WIDTH, hills } from './hills.ts';
import { type Duel, nextSeed, PLAYER, SIDES, State } from './state.ts';

export const WINS_NEEDED = 3;
/** Degrees, and points of power, a second. */
const LAYING_SPEED = 60;
const SETTLING_SECONDS = 0.6;
/** How long two gunners leave a result on show. A player goes on when ready. */
const INTERVAL_SECONDS = 2.5;

export const rules: Rules<State> = {
  content,
  state: State,

  start(combat, seed) {
    const tank = () => ({ actor: 0, angleDegrees: 45, power: 60, wins: 0 });
    const state: State = {
      seed,
      tanks: [tank(), tank()],
      turn: PLAYER,
      phase: 'aiming',
      since: 0,
      round: 1,
      shot: null,
      isPlayer: false,
      ammunition: 'shell',
      difficulty: 65,
      craters: 0,
    };
    combat.setTerrain(hills(seed));
    deploy({ combat, state });
    return state;
  },

  listen(duel) {
    duel.combat.events.on('despawn', (event) => observeLanding(duel, event));
    duel.combat.events.on('crater', () => duel.state.craters++);
  },

  afterEdit({ combat, state }, before) {
    state.ammunition =
      renamesIn('projectiles', before, combat.content).get(state.ammunition) ?? state.ammunition;
    if (!listed(combat.content.projectiles, 'ammunition').has(state.ammunition)) state.ammunition = 'shell';
  },
};

export function tick(duel: Duel): void {
  const { combat, state } = duel;
  const waited = combat.time - state.since;
  if (state.phase === 'aiming') {
    if (!isPlayers(duel, state.turn)) layByGunner(duel);
  } else if (state.phase === 'roundOver') {
    if (waited > INTERVAL_SECONDS && !state.isPlayer) nextRound(duel);
  } else if (combat.projectileCount > 0) state.since = combat.time;
  else if (waited > SETTLING_SECONDS) endTurn(duel);
}

export const isPlayersTurn = ({ phase, turn }: State) => phase === 'aiming' && turn === PLAYER;

export const isMatchOver = ({ tanks }: State) => tanks.some(({ wins }) => wins >= WINS_NEEDED);

export function fireAsPlayer(duel: Duel): void {
  duel.state.isPlayer = true;
  if (isPlayersTurn(duel.state)) fire(duel);
}

export const survivors = ({ combat, state }: Duel) =>
  SIDES.filter((side) => combat.getActor(state.tanks[side].actor)?.alive);

function enter({ combat, state }: Duel, phase: State['phase']): void {
  state.phase = phase;
  state.since = combat.time;
}

/** Puts two new tanks on the ground as it now is, craters and all. */
function deploy({ combat, state }: Duel): void {
  for (const side of SIDES) {
    const tank = state.tanks[side];
    combat.removeActor(tank.actor);
    tank.memory = undefined;
    tank.actor = combat.addActor({
      x: FIELD_WIDTH / 2 - facingOf(side) * randomBetween(combat, 270, 430),
      y: 0,
      box: { width: 38, depth: 38 },
      height: 22,
      health: 100,
      team: side === PLAYER ? 'player' : 'gunner',
    });
  }
}

/** Turns the barrel in view of the player, and fires once it is there. */
function layByGunner(duel: Duel): void {
  const { turn, tanks } = duel.state;
  const tank = tanks[turn];
  const { angleDegrees, power } = gunnerOf(duel, turn).aim(
    turretOf(duel, turn),
    turretOf(duel, opponentOf(turn)),
  );
  const step = LAYING_SPEED / duel.combat.tickRate;
  tank.angleDegrees = approach(tank.angleDegrees, angleDegrees, step);
  tank.power = approach(tank.power, power, step);
  if (Math.abs(tank.angleDegrees - angleDegrees) + Math.abs(tank.power - power) < 1e-6) fire(duel);
}

function fire(duel: Duel): void {
  const { combat, state } = duel;
  const { turn } = state;
  const projectile = combat.spawn(ammunitionOf(duel, turn), launchOf(duel, turn)) ?? 0;
  state.shot = { projectile, from: turretOf(duel, turn), target: turretOf(duel, opponentOf(turn)) };
  enter(duel, 'flying');
}

function observeLanding(duel: Duel, { projectile, x, y, z }: DespawnEvent): void {
  const { shot, turn, tanks } = duel.state;
  if (projectile !== shot?.projectile || isPlayers(duel, turn)) return;
  const gunner = gunnerOf(duel, turn);
  gunner.observe(shot.from, shot.target, { x, y, z });
  tanks[turn].memory = gunner.memory;
}

function endTurn(duel: Duel): void {
  const { state } = duel;
  const standing = survivors(duel);
  state.turn = opponentOf(state.turn);
  if (standing.length === 1) state.tanks[standing[0]].wins++;
  enter(duel, standing.length === SIDES.length ? 'aiming' : 'roundOver');
}

/** After the last round of a match, the next begins on fresh ground. */
export function nextRound(duel: Duel): void {
  const { state } = duel;
  if (isMatchOver(state)) {
    startMatch(duel, nextSeed(state.seed));
    return;
  }
  state.round++;
  deploy(duel);
  enter(duel, 'aiming');
}

export function startMatch(duel: Duel, seed: number): void {
  const { combat, state } = duel;
  Object.assign(state, { seed, round: 1, turn: PLAYER, craters: 0, shot: null });
  for (const tank of state.tanks) tank.wins = 0;
  combat.clear();
  combat.setTerrain(hills(seed));
  deploy(duel);
  enter(duel, 'aiming');
}
