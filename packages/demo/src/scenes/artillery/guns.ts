import { createGunner, type Gunner, launchVelocity, type Place, type SpawnOptions } from 'fusillade';
import { type Ballistics, ballisticsOf } from '../../game/ballistics.ts';
import { clamp } from '../../game/maths.ts';
import { ANGLES, type Duel, PLAYER, POWERS, type Side } from './state.ts';

/** The barrel's pivot, above the tank's base. */
export const TURRET_HEIGHT = 17;
/** What the guns go by if an edit leaves a shell with no plain speed and gravity. */
const USUAL_BALLISTICS: Ballistics = { speed: 640, gravity: 300, drag: 0 };

export const opponentOf = (side: Side): Side => (side === 0 ? 1 : 0);

/** Along x. */
export const facingOf = (side: Side) => (side === 0 ? 1 : -1);

export const isPlayers = ({ state }: Duel, side: Side) => side === PLAYER && state.isPlayer;

export function turretOf({ combat, state }: Duel, side: Side): Place {
  const { x = 0, z = 0 } = combat.getActor(state.tanks[side].actor) ?? {};
  return { x, y: 0, z: z + TURRET_HEIGHT };
}

export function ammunitionOf(duel: Duel, side: Side): string {
  const { ammunition } = duel.state;
  return isPlayers(duel, side) && Object.hasOwn(duel.combat.content.projectiles, ammunition)
    ? ammunition
    : 'shell';
}

const ballisticsFor = (duel: Duel, side: Side) =>
  ballisticsOf(duel.combat.content, ammunitionOf(duel, side)) ?? USUAL_BALLISTICS;

/** A gunner is made afresh for each question, from a memory that lives in the game's state. */
export function gunnerOf(duel: Duel, side: Side): Gunner {
  const { speed, gravity } = ballisticsFor(duel, side);
  const { difficulty, tanks } = duel.state;
  return createGunner({ gravity, maxSpeed: speed, difficulty: difficulty / 100, memory: tanks[side].memory });
}

/** The shot that a tank would fire now, for `spawn` and `previewSpawn` alike. */
export function launchOf(duel: Duel, side: Side): SpawnOptions {
  const { actor, angleDegrees, power } = duel.state.tanks[side];
  const direction = { x: facingOf(side), y: 0 };
  const velocity = launchVelocity({
    angleDegrees,
    power,
    maxSpeed: ballisticsFor(duel, side).speed,
    direction,
  });
  return { ...turretOf(duel, side), owner: actor, velocity };
}

/** Sets the player's gun, which takes it over from its gunner. */
export function layGun({ state }: Duel, setting: { angleDegrees?: number; power?: number }): void {
  const tank = state.tanks[PLAYER];
  state.isPlayer = true;
  tank.angleDegrees = clamp(setting.angleDegrees ?? tank.angleDegrees, ANGLES.min, ANGLES.max);
  tank.power = clamp(setting.power ?? tank.power, POWERS.min, POWERS.max);
}
