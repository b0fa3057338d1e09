import type { OverflowEvent, PayloadsOf } from '@fusillade/ecs-core';
import type { Projectiles } from '@fusillade/projectiles';
import type { Fight } from '@fusillade/skills';
import type { EventEmitter } from 'eventemitter3';

/** Each event's payload, by name. A payload is built only if someone listens, and is the listener's to keep. */
export interface CombatEvents extends PayloadsOf<Projectiles['channels'] & Fight['channels']> {
  overflow: OverflowEvent;
}

/** Listeners run at the end of `step()`, and may give any command except stepping. */
export type CombatEmitter = EventEmitter<{ [Name in keyof CombatEvents]: [event: CombatEvents[Name]] }>;
