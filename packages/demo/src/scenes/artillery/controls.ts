import type { Point } from 'fusillade';
import { TURN } from '../../game/maths.ts';
import { listed } from '../../game/meta.ts';
import { DirectionKeys, onKeys } from '../../input/keys.ts';
import { Pointer } from '../../input/pointer.ts';
import type { Stage } from '../../render/stage.ts';
import { Controls } from '../../ui/controls.ts';
import type { Widget } from '../../ui/element.ts';
import { layGun, turretOf } from './guns.ts';
import { fireAsPlayer } from './rules.ts';
import { ANGLES, type Duel, nextSeed, PLAYER, POWERS, SEEDS } from './state.ts';

/** How far from the turret the pointer is at full power. */
const FULL_DRAW = 320;
/** Degrees, and points of power, for each tick that a key is held. */
const KEY_STEP = 0.4;

/** Listens for the player's aim and fire. What it returns applies the held keys, once a tick. */
export function listenToPlayer(duel: Duel, stage: Stage, signal: AbortSignal): () => void {
  function layTowards({ x, y }: Point): void {
    const turret = turretOf(duel, PLAYER);
    const [run, rise] = [x - turret.x, Math.max(0, -y - turret.z)];
    const power = (POWERS.max * Math.hypot(run, rise)) / FULL_DRAW;
    layGun(duel, { angleDegrees: (360 * Math.atan2(rise, run)) / TURN, power });
  }
  new Pointer(stage, signal, { drag: layTowards, release: () => fireAsPlayer(duel) });
  onKeys({ Space: () => fireAsPlayer(duel) }, signal);
  const keys = new DirectionKeys(signal);

  return () => {
    const { direction } = keys;
    if (!direction) return;
    const { angleDegrees, power } = duel.state.tanks[PLAYER];
    layGun(duel, {
      angleDegrees: angleDegrees - direction.x * KEY_STEP,
      power: power - direction.y * KEY_STEP,
    });
  };
}

export function gunControls(duel: Duel, signal: AbortSignal): Widget {
  const ammunition = listed(duel.combat.content.projectiles, 'ammunition');
  const tank = () => duel.state.tanks[PLAYER];
  return new Controls(signal)
    .slider('Angle', {
      ...ANGLES,
      step: 1,
      get: () => tank().angleDegrees,
      set: (angleDegrees) => layGun(duel, { angleDegrees }),
    })
    .slider('Power', { ...POWERS, step: 1, get: () => tank().power, set: (power) => layGun(duel, { power }) })
    .choice('Ammunition', Object.fromEntries(Array.from(ammunition, ([name, { title }]) => [title, name])), {
      get: () => duel.state.ammunition,
      set: (name) => Object.assign(duel.state, { ammunition: name, isPlayer: true }),
    })
    .button('Fire', () => fireAsPlayer(duel));
}

export function matchControls(duel: Duel, newMatch: (seed: number) => void, signal: AbortSignal): Widget {
  return new Controls(signal)
    .toggle('Plays itself', {
      get: () => !duel.state.isPlayer,
      set: (playsItself) => Object.assign(duel.state, { isPlayer: !playsItself }),
    })
    .slider('Gunner’s skill', {
      min: 0,
      max: 100,
      step: 5,
      get: () => duel.state.difficulty,
      set: (difficulty) => Object.assign(duel.state, { difficulty }),
    })
    .slider('Terrain seed', {
      ...SEEDS,
      step: 1,
      get: () => duel.state.seed,
      set: newMatch,
    })
    .button('New match', () => newMatch(nextSeed(duel.state.seed)));
}
