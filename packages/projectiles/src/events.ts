import type { EventLog, EventQueue, Handle, Place, Stamp } from '@fusillade/ecs-core';

export type DespawnReason = 'spent' | 'expired' | 'wall' | 'landed' | 'collected' | 'removed';
export const DESPAWN_REASONS = ['spent', 'expired', 'wall', 'landed', 'collected', 'removed'] as const;

interface ProjectileEvent extends Stamp, Place {
  projectile: Handle;
  name: string;
}

export interface SpawnEvent extends ProjectileEvent {
  owner: Handle | undefined;
  team: string;
}

/** The place is the projectile's centre at first contact. */
export interface HitEvent extends ProjectileEvent {
  owner: Handle | undefined;
  target: Handle;
}

export interface DespawnEvent extends ProjectileEvent {
  reason: DespawnReason;
  hits: number;
}

export interface BounceEvent extends ProjectileEvent {
  /** The unit vector out of the surface. */
  normal: Place;
  /** Lengths a second, just before the bounce. */
  speed: number;
}

export interface StickEvent extends ProjectileEvent {
  /** The unit vector out of the surface. */
  normal: Place;
  /** Undefined for a tile or the ground. */
  wall: Handle | undefined;
  item: string | undefined;
}

/** A `despawn` as `collected` follows. */
export interface PickupEvent extends ProjectileEvent {
  collector: Handle;
  item: string;
}

/** A ballistic shot has gone into a liquid, or come out. */
export interface LiquidEvent extends ProjectileEvent {
  entered: boolean;
  speed: number;
}

function readProjectile(queue: EventQueue, tick: number, time: number): ProjectileEvent {
  return { tick, time, projectile: queue.readNumber(), name: queue.readText(), ...queue.readPlace() };
}

/** The busiest payloads are written out in full, since a spread is slow. */
export function projectileChannels(log: EventLog) {
  return {
    spawn: log.channel<SpawnEvent>('spawn', (queue, tick, time) => ({
      tick,
      time,
      projectile: queue.readNumber(),
      name: queue.readText(),
      x: queue.readNumber(),
      y: queue.readNumber(),
      z: queue.readNumber(),
      owner: queue.readHandle(),
      team: queue.readText(),
    })),
    hit: log.channel<HitEvent>('hit', (queue, tick, time) => ({
      tick,
      time,
      projectile: queue.readNumber(),
      name: queue.readText(),
      x: queue.readNumber(),
      y: queue.readNumber(),
      z: queue.readNumber(),
      owner: queue.readHandle(),
      target: queue.readNumber(),
    })),
    despawn: log.channel<DespawnEvent>('despawn', (queue, tick, time) => ({
      tick,
      time,
      projectile: queue.readNumber(),
      name: queue.readText(),
      x: queue.readNumber(),
      y: queue.readNumber(),
      z: queue.readNumber(),
      reason: queue.readText<DespawnReason>(),
      hits: queue.readNumber(),
    })),
    bounce: log.channel<BounceEvent>('bounce', (queue, tick, time) => ({
      ...readProjectile(queue, tick, time),
      normal: queue.readPlace(),
      speed: queue.readNumber(),
    })),
    stick: log.channel<StickEvent>('stick', (queue, tick, time) => ({
      ...readProjectile(queue, tick, time),
      normal: queue.readPlace(),
      wall: queue.readHandle(),
      item: queue.readText() || undefined,
    })),
    pickup: log.channel<PickupEvent>('pickup', (queue, tick, time) => ({
      ...readProjectile(queue, tick, time),
      collector: queue.readNumber(),
      item: queue.readText(),
    })),
    liquid: log.channel<LiquidEvent>('liquid', (queue, tick, time) => ({
      ...readProjectile(queue, tick, time),
      entered: queue.readNumber() !== 0,
      speed: queue.readNumber(),
    })),
  };
}
