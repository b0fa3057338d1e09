import { Live } from '@fusillade/ecs-core';
import type { Engine } from './engine.ts';

/**
 * The bitECS components, as typed arrays indexed by entity. They are for reading. Growth may
 * replace an array, so fetch it from its component each frame.
 */
export type Components = ReturnType<typeof componentsOf>;

export function componentsOf({ core, projectiles, skills }: Pick<Engine, 'core' | 'projectiles' | 'skills'>) {
  const { Entity, Position, PreviousPosition } = core.entities;
  const { Body, Velocity } = core.bodies;
  const { Projectile, Flight, Arc } = projectiles.shots;
  return {
    /** A tag, with no columns. In `world`, only the actors, shots and pickups that exist have it. */
    Live,
    Entity,
    Position,
    PreviousPosition,
    Body,
    Velocity,
    Health: skills.vitals.Health,
    Projectile,
    Flight,
    Arc,
    Pickup: skills.loot.Pickup,
  };
}
