import { type Core, floats, Table, type Vector } from '@fusillade/ecs-core';
import type { Feature } from '../feature.ts';

/** The places to which actors will jump at the end of this tick. Their bodies cannot go sooner, since the tick's contacts count on their motion. */
export class Jumps implements Feature {
  /** By actor. Empty between ticks. */
  readonly pending = new Table({ x: floats(), y: floats(), z: floats() });
  /** It changes with each jump, so that a caller can tell whether there has been one. It is not saved. */
  revision = 0;
  private readonly bodies: Core['bodies'];

  constructor({ bodies, store }: Core) {
    this.bodies = bodies;
    store.afterRestore(() => this.pending.rows.clear());
  }

  add(actor: number, place: Vector): void {
    this.pending.put(actor);
    place.write(this.pending.columns, actor);
    this.revision++;
  }

  /** Where an actor acts from: the place that it is jumping to, or else where it is. The dead make no jump. */
  locate(actor: number, into: Vector): void {
    if (this.pending.rows.has(actor) && this.bodies.isAlive(actor)) into.read(this.pending.columns, actor);
    else this.bodies.locate(actor, into);
  }

  actorRemoved(actor: number): void {
    this.pending.remove(actor);
  }
}
