import type {
  ActorHandle,
  OverflowEvent,
  PayloadsOf,
  ProjectileHandle,
  WallHandle,
} from '@fusillade/ecs-core';
import type { Shots } from '@fusillade/projectiles';
import type { SkillChannels } from '@fusillade/skills';
import type { EventEmitter } from 'eventemitter3';
import type { Names } from './content/types.ts';

interface Payloads extends PayloadsOf<Shots['channels'] & SkillChannels> {
  overflow: OverflowEvent;
}

type ActorField = 'actor' | 'target' | 'source' | 'owner' | 'caster' | 'collector' | 'summoner' | 'credit';

/** The fields of a payload that name a definition, or hold a handle. */
interface NameFields<N extends Names> extends Record<ActorField, ActorHandle> {
  projectile: ProjectileHandle;
  wall: WallHandle;
  name: N['projectile'];
  skill: N['skill'];
  modifier: N['modifier'];
  pickup: N['pickup'];
}

/** The `name` in a `pickup` event may be that of loot. */
type LootName<Payload, Field, N extends Names> = [Field, 'pickup'] extends ['name', keyof Payload]
  ? N['pickup']
  : never;

type Named<Payload, N extends Names> = {
  [Field in keyof Payload]: Field extends keyof NameFields<N>
    ? NameFields<N>[Field] | Extract<Payload[Field], undefined> | LootName<Payload, Field, N>
    : Payload[Field];
};

/** Each event's payload, by name. A payload is built only if someone listens, and is the listener's to keep. */
export type CombatEvents<N extends Names = Names> = { [Name in keyof Payloads]: Named<Payloads[Name], N> };

type Subscription<N extends Names> = <Name extends keyof Payloads>(
  name: Name,
  listener: (event: CombatEvents<N>[Name]) => void,
  context?: unknown,
) => CombatEmitter<N>;

/** Only listening knows the content's names, so that any `Combat<N>` can be passed as a plain `Combat`. */
interface Subscriptions<N extends Names> {
  on: Subscription<N>;
  once: Subscription<N>;
  addListener: Subscription<N>;
  off: Subscription<N>;
  removeListener: Subscription<N>;
}

/** Listeners run at the end of `step()`, and may give any command except stepping. */
export type CombatEmitter<N extends Names = Names> = Subscriptions<N> &
  EventEmitter<{ [Name in keyof Payloads]: [event: Payloads[Name]] }>;
