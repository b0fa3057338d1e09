import { type ActorHandle, NONE } from '@fusillade/ecs-core';
import type { Trajectory } from '@fusillade/projectiles';
import { Aim } from '@fusillade/skills';
import { Arguments } from '../arguments.ts';
import type { Names } from '../content/types.ts';
import type { Engine } from '../engine.ts';
import { type CastOptions, readCast } from './aim.ts';
import { READ_ONLY_SHOT_KEYS } from './projectiles.ts';
import { SPAWN_KEYS, Spawner, type SpawnOptions } from './spawner.ts';

type Needs = Pick<Engine, 'core' | 'level' | 'projectiles' | 'skills' | 'guard' | 'lookUp'>;

export interface PreviewLimit {
  /** How much of the flight to follow. Default 30. */
  readonly seconds?: number;
}

/**
 * Aim lines. They fly the real shots with the real code, set nothing off and change nothing.
 * Actors stand still meanwhile, so in a still scene a preview ends exactly where the shot then does.
 */
export interface PreviewApi<N extends Names> {
  /** The flight of the shot that `spawn` would make, or undefined if it would make none. */
  previewSpawn(
    projectile: N['projectile'] | number,
    options: SpawnOptions & PreviewLimit,
  ): Trajectory | undefined;
  /** The flights from a skill's own volleys, were it ready. A burst leaves all at once. Empty if the aim would be refused. */
  previewCast(actor: ActorHandle, skill: N['skill'], options?: CastOptions & PreviewLimit): Trajectory[];
}

const DEFAULT_SECONDS = 30;
const MOST_SECONDS = 3600;

export function previewApi(parts: Needs): PreviewApi<Names> {
  const { skills, guard, lookUp } = parts;
  const { previews } = skills;
  const spawning = new Arguments('previewSpawn', [...SPAWN_KEYS, 'seconds'], READ_ONLY_SHOT_KEYS);
  const casting = new Arguments('previewCast', ['at', 'direction', 'target', 'level', 'slot', 'seconds']);
  const spawner = new Spawner(parts);
  const aim = new Aim();
  const readSeconds = (check: Arguments, { seconds = DEFAULT_SECONDS }: PreviewLimit) =>
    check.number('seconds', seconds, 0, MOST_SECONDS);

  return {
    previewSpawn(nameOrId, options) {
      guard.requireIdle();
      const definition = lookUp.projectile(spawning, nameOrId);
      const hasSide = spawner.read(spawning, definition, options);
      const seconds = readSeconds(spawning, options);
      if (!hasSide) return undefined;
      const launch = (shots: number[]) => spawner.launch(definition, options, shots);
      return guard.run(() => previews.fly(spawner.shooter.owner, NONE, seconds, launch))[0];
    },

    previewCast(handle, name, options = {}) {
      guard.requireIdle();
      const actor = lookUp.actor(casting, handle);
      const skill = lookUp.skill(casting, name);
      const level = readCast(parts, casting, actor, skill, options, aim);
      const seconds = readSeconds(casting, options);
      return guard.run(() =>
        previews.flySkill(actor, skill, level, aim, seconds, lookUp.slot(casting, options.slot)),
      );
    },
  };
}
