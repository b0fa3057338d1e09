import { Bounds, floats, NOT_NEGATIVE, RowSet } from '@fusillade/ecs-core';
import { BodySolid } from '../collision/body-solid.ts';
import { Sweep } from '../collision/sweep.ts';
import type { Projectiles } from '../projectiles.ts';
import { despawn } from './despawn.ts';

/** Actors that pick up resting shots, at the end of each tick, from all along the way that they went. */
export class Pickups {
  /** By actor. The reach is from the edge of its body. */
  readonly collectors;
  private readonly time = new Float64Array(1);
  private readonly task: number;
  private readonly nearby = new RowSet();
  private readonly bounds = new Bounds();
  private readonly sweep = new Sweep();
  private readonly body: BodySolid;
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    const { core } = projectiles;
    this.projectiles = projectiles;
    this.collectors = core.store.table('Collector', { reach: floats(NOT_NEGATIVE) });
    core.store.afterRestore(() => this.nearby.clear());
    this.body = new BodySolid(core);
    this.task = core.agenda.defineTask(() => this.collectAll());
  }

  schedule(): void {
    if (this.collectors.rows.size === 0) return;
    const { agenda, clock } = this.projectiles.core;
    this.time[0] = clock.tickEnd;
    agenda.add(this.task, this.time, 0, 0, 0);
  }

  private collectAll(): void {
    const { nearby, bounds } = this;
    const { rows, columns } = this.collectors;
    const { rests, core } = this.projectiles;
    for (let actor = rows.next(0); actor >= 0 && rests.rows.size > 0; actor = rows.next(actor + 1)) {
      if (!core.bodies.isAlive(actor)) continue;
      core.bodies.enclose(actor, bounds).radius += columns.reach[actor];
      rests.gather(bounds, nearby);
      for (let shot = nearby.next(0); shot >= 0; shot = nearby.next(shot + 1)) this.offer(shot, actor);
      nearby.clear();
    }
  }

  private offer(shot: number, actor: number): void {
    const { projectiles, sweep, body } = this;
    const { core, channels, rests, Position, Projectile } = projectiles;
    const item = rests.rows.has(shot) ? projectiles.settingsOf(shot).item : undefined;
    if (item === undefined) return;
    sweep.end.copy(sweep.start.read(Position, shot));
    sweep.radius = sweep.halfHeight = this.collectors.columns.reach[actor] + Projectile.radius[shot];
    sweep.from = core.clock.tickStart;
    sweep.to = core.clock.tickEnd;
    body.actor = actor;
    if (!body.meets(sweep)) return;
    if (channels.pickup.wanted) {
      projectiles.announce(channels.pickup, shot).number(core.entities.Entity.handle[actor]).text(item);
    }
    despawn(projectiles, shot, 'collected');
  }
}
