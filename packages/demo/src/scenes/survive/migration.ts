import type { Point } from 'fusillade';
import { clamp } from '../../game/maths.ts';
import { HERO } from './content.ts';
import { addMap, HALF_WIDTH, TILE_SIZE } from './map.ts';
import { type OldRun, type Run, updateProgress } from './state.ts';

const REACH = HALF_WIDTH - 2 * TILE_SIZE;

const onMap = ({ x, y }: Point) => ({ x: clamp(x, -REACH, REACH), y: clamp(y, -REACH, REACH) });

/** Carries on a run from 0.1.0, which had no map, steered its enemies itself and kept its gems outside the fight. */
export function migrate(run: Run, { gems }: OldRun): void {
  const { combat, state } = run;
  updateProgress(run, {});
  delete state.old;
  addMap(combat);
  for (const gem of gems) for (let i = 0; i < gem.worth; i++) combat.drop('gem', onMap(gem));
  for (const { actor, alive, kind = '', health, maxHealth, ...place } of combat.actors()) {
    if (actor === state.hero) {
      const { speed, mass, pickupRadius } = HERO;
      combat.updateActor(actor, { ...onMap(place), solid: true, speed, mass, pickupRadius });
      continue;
    }
    combat.removeActor(actor);
    if (!alive || !Object.hasOwn(combat.content.actors, kind)) continue;
    const successor = combat.addActor({ ...onMap(place), type: kind, team: 'enemy', health, maxHealth });
    if (actor === state.boss) state.boss = successor;
  }
}
