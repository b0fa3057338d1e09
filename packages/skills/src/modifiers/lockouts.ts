import { ActorRecords, type Core, floats, NONE } from '@fusillade/ecs-core';

/** Until when a trigger, or a zone that does not stack, is shut off for an actor. */
export class Lockouts extends ActorRecords<{ until: Float64Array }> {
  private readonly core: Core;

  constructor(core: Core) {
    super(core, 'Lockout', { until: floats() });
    this.core = core;
  }

  isLocked(actor: number, node: number): boolean {
    const row = this.find(actor, node);
    return row !== NONE && this.columns.until[row] > this.core.clock.now + this.core.clock.slack;
  }

  /** The row whose `until` the caller is to set. */
  lock(actor: number, node: number): number {
    return this.find(actor, node) || this.attach(actor, node);
  }
}
