import { type Core, floats, ints, NONE, NOT_NEGATIVE } from '@fusillade/ecs-core';
import { SlottedRecords } from '../casting/slotted-records.ts';
import type { Feature, Holding } from '../feature.ts';

const lockoutColumns = () => ({
  until: floats(),
  /** The zone that last pulsed on the actor, as a handle, and its strength then. */
  zone: floats(),
  level: ints(),
  potency: floats(),
  /** What a trigger with `every` or `everyDamage` has counted since it last fired. */
  tally: floats(NOT_NEGATIVE),
  /** How often a trigger with effects of its own has fired. One with a skill counts among that skill's casts. */
  firings: floats(NOT_NEGATIVE),
});

/** Until when a trigger, or a zone that does not stack, is shut off for an actor. */
export class Lockouts extends SlottedRecords<ReturnType<typeof lockoutColumns>> implements Feature {
  readonly tables = { Lockout: { optionalLinks: { slot: 'SlotName' } } };
  readonly holdings: Holding[] = [{ table: 'Lockout', field: 'node', drop: (row) => this.detach(row) }];
  private readonly core: Core;

  constructor(core: Core) {
    super(core, 'Lockout', lockoutColumns());
    this.core = core;
  }

  actorRemoved(actor: number): void {
    this.detachAll(actor);
  }

  isLocked(actor: number, node: number): boolean {
    const row = this.find(actor, node);
    return row !== NONE && this.columns.until[row] > this.core.clock.now + this.core.clock.slack;
  }

  /** An actor's row for a node, which is made if there is none. Only counts are kept by slot. */
  obtain(actor: number, node: number, slot = NONE): number {
    return this.find(actor, node, slot) || this.attach(actor, node, slot);
  }
}
