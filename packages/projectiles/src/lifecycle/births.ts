import type { Channel, Deferrable } from '@fusillade/ecs-core';
import type { Projectiles } from '../projectiles.ts';

/** Reports new shots. A game may spawn thousands between ticks with nobody listening, so those events are deferred. */
export class Births implements Deferrable {
  readonly channel: Channel;
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    this.projectiles = projectiles;
    this.channel = projectiles.channels.spawn;
  }

  record(shot: number): void {
    const { projectiles } = this;
    const { clock, log } = projectiles.core;
    if (clock.ticking) projectiles.newborn.add(shot);
    if (!this.channel.wanted) return;
    if (clock.ticking) this.write(shot);
    else log.defer(this, shot);
  }

  write(shot: number): void {
    const { core, Projectile } = this.projectiles;
    const team = core.teams.nameOf(Projectile.team[shot]);
    this.projectiles.announce(this.channel, shot).from(Projectile.owner, shot).text(team);
  }
}
