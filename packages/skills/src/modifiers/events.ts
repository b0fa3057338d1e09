import { defineEvent, type PayloadOf } from '@fusillade/ecs-core';

export type ModifierEndReason = 'expired' | 'removed' | 'death';

export const modifierEvents = {
  modifierStart: defineEvent((read) => ({
    tick: read.tick,
    time: read.time,
    target: read.handle(),
    modifier: read.text(),
    source: read.optionalHandle(),
    /** The target's. */
    kind: read.optionalText(),
    slot: read.optionalText(),
  })),
  modifierEnd: defineEvent((read) => ({
    tick: read.tick,
    time: read.time,
    target: read.handle(),
    modifier: read.text(),
    reason: read.text<ModifierEndReason>(),
    /** The target's. */
    kind: read.optionalText(),
    slot: read.optionalText(),
  })),
};

/** The actor did not hold this modifier before. A further stack is no event. */
export interface ModifierStartEvent extends PayloadOf<typeof modifierEvents.modifierStart> {}
export interface ModifierEndEvent extends PayloadOf<typeof modifierEvents.modifierEnd> {}
