import { type Core, Vector } from '@fusillade/ecs-core';
import type { Terrain } from './terrain.ts';

/** Keeps actors that stand on the terrain standing on it, as they walk and as it changes. */
export class GroundSnap {
  private readonly point = new Vector();
  private readonly core: Core;
  private readonly terrain: Terrain;

  constructor(core: Core, terrain: Terrain) {
    this.core = core;
    this.terrain = terrain;
  }

  isStanding(actor: number): boolean {
    return this.terrain.supports(this.point.read(this.core.bodies.Position, actor));
  }

  /** How far the ground is above an actor's feet. */
  rise(actor: number): number {
    return this.terrain.measure(this.point.read(this.core.bodies.Position, actor)).height - this.point.z;
  }

  putOnGround(actor: number): void {
    const { Position } = this.core.bodies;
    Position.z[actor] = this.terrain.measure(this.point.read(Position, actor)).height;
  }

  /** Runs after the tick's motion. It skips driven actors, whose height the game sets. */
  followAll(): void {
    const { terrain, point } = this;
    if (!terrain.exists) return;
    const { rows, Body, Position } = this.core.bodies;
    const { PreviousPosition } = this.core.entities;
    for (let actor = rows.next(0); actor >= 0; actor = rows.next(actor + 1)) {
      point.read(PreviousPosition, actor).z = Position.z[actor];
      if (Body.driven[actor] === 1 || (point.x === Position.x[actor] && point.y === Position.y[actor]))
        continue;
      if (terrain.supports(point) || this.isStanding(actor)) this.putOnGround(actor);
    }
  }
}
