import { defineEvent, type EventReader, type PayloadOf } from '@fusillade/ecs-core';

export const DESPAWN_REASONS = ['spent', 'expired', 'wall', 'landed', 'collected', 'removed'] as const;
export type DespawnReason = 'spent' | 'expired' | 'wall' | 'landed' | 'collected' | 'removed';

const readShot = (read: EventReader) => ({ projectile: read.handle(), name: read.text(), ...read.place() });

/** The first three are the busiest. They are spelt out, since a spread is slow, and `ShotEvents` fills in their records. */
export const projectileEvents = {
  spawn: defineEvent((read) => ({
    tick: read.tick,
    time: read.time,
    projectile: read.handle(),
    name: read.text(),
    x: read.number(),
    y: read.number(),
    z: read.number(),
    owner: read.optionalHandle(),
    team: read.text(),
  })),
  hit: defineEvent((read) => ({
    tick: read.tick,
    time: read.time,
    projectile: read.handle(),
    name: read.text(),
    x: read.number(),
    y: read.number(),
    z: read.number(),
    owner: read.optionalHandle(),
    target: read.handle(),
    /** The target's. */
    kind: read.optionalText(),
  })),
  despawn: defineEvent((read) => ({
    tick: read.tick,
    time: read.time,
    projectile: read.handle(),
    name: read.text(),
    x: read.number(),
    y: read.number(),
    z: read.number(),
    reason: read.text<DespawnReason>(),
    hits: read.number(),
  })),
  bounce: defineEvent((read) => ({
    tick: read.tick,
    time: read.time,
    ...readShot(read),
    /** The unit vector out of the surface. */
    normal: read.place(),
    /** Lengths a second, just before the bounce. */
    speed: read.number(),
  })),
  stick: defineEvent((read) => ({
    tick: read.tick,
    time: read.time,
    ...readShot(read),
    /** The unit vector out of the surface. */
    normal: read.place(),
    /** Undefined for a tile or the ground. */
    wall: read.optionalHandle(),
    item: read.optionalText(),
  })),
  pickup: defineEvent((read) => ({
    tick: read.tick,
    time: read.time,
    ...readShot(read),
    collector: read.handle(),
    item: read.text(),
    /** For loot, its name, which `name` and `item` repeat. `projectile` is then the loot's handle. */
    pickup: read.optionalText(),
  })),
  liquid: defineEvent((read) => ({
    tick: read.tick,
    time: read.time,
    ...readShot(read),
    entered: read.flag(),
    speed: read.number(),
  })),
};

export interface SpawnEvent extends PayloadOf<typeof projectileEvents.spawn> {}
/** The place is the projectile's centre at first contact. */
export interface HitEvent extends PayloadOf<typeof projectileEvents.hit> {}
export interface DespawnEvent extends PayloadOf<typeof projectileEvents.despawn> {}
export interface BounceEvent extends PayloadOf<typeof projectileEvents.bounce> {}
export interface StickEvent extends PayloadOf<typeof projectileEvents.stick> {}
/** For a projectile, a `despawn` as `collected` follows. */
export interface PickupEvent extends PayloadOf<typeof projectileEvents.pickup> {}
/** A ballistic shot has gone into a liquid, or come out. */
export interface LiquidEvent extends PayloadOf<typeof projectileEvents.liquid> {}
