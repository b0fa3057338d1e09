import type { EventLog, Handle, Place, Stamp } from '@fusillade/ecs-core';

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
      tick,
      time,
      projectile: queue.readNumber(),
      name: queue.readText(),
      ...queue.readPlace(),
      normal: queue.readPlace(),
      speed: queue.readNumber(),
    })),
  };
}
