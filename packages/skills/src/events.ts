import type { EventLog, EventQueue, Handle, Place, Stamp } from '@fusillade/ecs-core';

/** The place is the aim point: where an area would go off. */
export interface CastEvent extends Stamp, Place {
  skill: string;
  caster: Handle | undefined;
  target: Handle | undefined;
  /** A level unit vector. */
  direction: Place;
  /** Seconds until its effects. */
  windup: number;
}

export interface BlastEvent extends Stamp, Place {
  skill: string;
  radius: number;
}

export interface ZoneEvent extends BlastEvent {
  zone: Handle;
}

/** The place is the target's. */
export interface KillEvent extends Stamp, Place {
  target: Handle;
  /** It may have gone stale. */
  source: Handle | undefined;
  /** Names from the first cast down, such as `['mortar', 'shell', 'blast']`. */
  cause: string[];
}

export interface DamageEvent extends KillEvent {
  /** Overkill included. */
  amount: number;
  type: string;
  critical: boolean;
}

export interface HealEvent extends KillEvent {
  /** The health gained. */
  amount: number;
}

export type StrikeShape = 'beam' | 'chain' | 'arc';

/** An instant beam, one jump of a chain, or a melee arc whose middle runs from the place to `to`. */
export interface StrikeEvent extends Stamp, Place {
  skill: string;
  shape: StrikeShape;
  source: Handle | undefined;
  to: Place;
  /** A beam's. */
  width: number;
  /** An arc's. */
  degrees: number;
}

/** `settle` is the ground changing under it. */
export type DisplaceKind = 'knockback' | 'pull' | 'teleport' | 'settle';

/** The place is where the target is now. */
export interface DisplaceEvent extends Stamp, Place {
  target: Handle;
  source: Handle | undefined;
  kind: DisplaceKind;
  /** The whole move, already cut short by walls. */
  dx: number;
  dy: number;
  dz: number;
}

/** A `request_spawn` effect asks the game to put something of its own at the place. */
export interface SpawnRequestEvent extends Stamp, Place {
  kind: string;
  count: number;
  source: Handle | undefined;
  team: string;
}

/** The actor did not hold this modifier before. A further stack is no event. */
export interface ModifierStartEvent extends Stamp {
  target: Handle;
  modifier: string;
  source: Handle | undefined;
}

export type ModifierEndReason = 'expired' | 'removed' | 'death';

export interface ModifierEndEvent extends Stamp {
  target: Handle;
  modifier: string;
  reason: ModifierEndReason;
}

function readCause(queue: EventQueue): string[] {
  const cause: string[] = [];
  for (let name = queue.readText(); name; name = queue.readText()) cause.push(name);
  return cause.reverse();
}

function readBlast(queue: EventQueue, tick: number, time: number): BlastEvent {
  return { tick, time, skill: queue.readText(), ...queue.readPlace(), radius: queue.readNumber() };
}

function readZone(queue: EventQueue, tick: number, time: number): ZoneEvent {
  return { zone: queue.readNumber(), ...readBlast(queue, tick, time) };
}

export function skillChannels(log: EventLog) {
  return {
    cast: log.channel<CastEvent>('cast', (queue, tick, time) => ({
      tick,
      time,
      skill: queue.readText(),
      caster: queue.readHandle(),
      target: queue.readHandle(),
      ...queue.readPlace(),
      direction: queue.readPlace(),
      windup: queue.readNumber(),
    })),
    blast: log.channel('blast', readBlast),
    crater: log.channel('crater', readBlast),
    zoneStart: log.channel('zoneStart', readZone),
    zoneEnd: log.channel('zoneEnd', readZone),
    damage: log.channel<DamageEvent>('damage', (queue, tick, time) => ({
      tick,
      time,
      target: queue.readNumber(),
      source: queue.readHandle(),
      x: queue.readNumber(),
      y: queue.readNumber(),
      z: queue.readNumber(),
      amount: queue.readNumber(),
      type: queue.readText(),
      critical: queue.readNumber() === 1,
      cause: readCause(queue),
    })),
    heal: log.channel<HealEvent>('heal', (queue, tick, time) => ({
      tick,
      time,
      target: queue.readNumber(),
      source: queue.readHandle(),
      ...queue.readPlace(),
      amount: queue.readNumber(),
      cause: readCause(queue),
    })),
    kill: log.channel<KillEvent>('kill', (queue, tick, time) => ({
      tick,
      time,
      target: queue.readNumber(),
      source: queue.readHandle(),
      ...queue.readPlace(),
      cause: readCause(queue),
    })),
    strike: log.channel<StrikeEvent>('strike', (queue, tick, time) => ({
      tick,
      time,
      skill: queue.readText(),
      shape: queue.readText<StrikeShape>(),
      source: queue.readHandle(),
      ...queue.readPlace(),
      to: queue.readPlace(),
      width: queue.readNumber(),
      degrees: queue.readNumber(),
    })),
    displace: log.channel<DisplaceEvent>('displace', (queue, tick, time) => ({
      tick,
      time,
      target: queue.readNumber(),
      source: queue.readHandle(),
      kind: queue.readText<DisplaceKind>(),
      ...queue.readPlace(),
      dx: queue.readNumber(),
      dy: queue.readNumber(),
      dz: queue.readNumber(),
    })),
    spawnRequest: log.channel<SpawnRequestEvent>('spawnRequest', (queue, tick, time) => ({
      tick,
      time,
      kind: queue.readText(),
      count: queue.readNumber(),
      source: queue.readHandle(),
      team: queue.readText(),
      ...queue.readPlace(),
    })),
    modifierStart: log.channel<ModifierStartEvent>('modifierStart', (queue, tick, time) => ({
      tick,
      time,
      target: queue.readNumber(),
      modifier: queue.readText(),
      source: queue.readHandle(),
    })),
    modifierEnd: log.channel<ModifierEndEvent>('modifierEnd', (queue, tick, time) => ({
      tick,
      time,
      target: queue.readNumber(),
      modifier: queue.readText(),
      reason: queue.readText<ModifierEndReason>(),
    })),
  };
}
