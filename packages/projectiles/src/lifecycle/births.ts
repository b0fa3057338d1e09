import type { Projectiles } from '../projectiles.ts';

/** Reports new shots. */
export class Births {
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    this.projectiles = projectiles;
  }

  record(shot: number): void {
    const { projectiles } = this;
    const { core, channels, Projectile } = projectiles;
    if (core.clock.ticking) projectiles.newborn.add(shot);
    if (!channels.spawn.wanted) return;
    const team = core.teams.nameOf(Projectile.team[shot]);
    projectiles.announce(channels.spawn, shot).from(Projectile.owner, shot).text(team);
  }
}
