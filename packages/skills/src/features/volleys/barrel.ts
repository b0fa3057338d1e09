import { groupBits, Search, type Vector } from '@fusillade/ecs-core';
import { Sweep } from '@fusillade/level';
import type { Launch } from '@fusillade/projectiles';
import type { SkillCore } from '../../assemble-core.ts';
import type { ProjectileDefinition } from '../../definitions/projectile.ts';

type Needs = Pick<SkillCore, 'core' | 'rays' | 'payloads'>;

/** The stretch between a caster and the place where its shot appears, which the shot must not jump. */
export class Barrel {
  private readonly sweep = new Sweep();
  private readonly search = new Search();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Moves `to` back to the first wall, or body that the shot would hit, on the horizontal line from `from`. */
  shorten(
    projectile: ProjectileDefinition,
    launch: Launch,
    from: Vector,
    to: Vector,
    meetsBodies: boolean,
  ): void {
    const { rays, payloads, core } = this.parts;
    const { path } = payloads.poolOf(projectile);
    if (!path.collides) return;
    const sweep = shapeLaunch(this.sweep.reset(), projectile, launch);
    sweep.start.copy(from).z = to.z;
    sweep.end.copy(to);
    const search = this.search.around(from, launch.team);
    search.group = groupBits(projectile.at(launch.level).hits);
    search.touching = true;
    search.except = core.bodies.find(launch.owner);
    search.exceptToo = launch.spared;
    search.victims = launch.victims;
    // An orbit is centred on the muzzle, and its shot does not start there.
    rays.trace(sweep, search, meetsBodies && path.followsOwner === undefined ? 1 : 0);
    to.copy(sweep.end);
  }
}

/** Gives a sweep the size of a shot that is about to be made, and says which walls it passes. */
export function shapeLaunch(sweep: Sweep, projectile: ProjectileDefinition, launch: Launch): Sweep {
  const { passesWalls, clearsTall } = projectile.at(launch.level);
  sweep.radius = sweep.halfHeight = launch.size < 0 ? launch.radius : 0;
  sweep.halfSize = Math.max(0, launch.size / 2);
  sweep.team = launch.team;
  sweep.passesWalls = passesWalls;
  sweep.clearsTall = clearsTall;
  return sweep;
}
