import type { ActorHandle, Place } from '@fusillade/ecs-core';
import type { DespawnReason } from '../../events.ts';

export interface TrajectoryPoint extends Place {
  /** Seconds since the launch. */
  time: number;
  /** For drawing only: how far above z a mortar shell appears. */
  arcHeight: number;
}

export interface Trajectory {
  /** The launch, every tick and turn, and last of all `end`. */
  points: TrajectoryPoint[];
  end: TrajectoryPoint;
  /** How it ends or comes to rest. `flying` if the preview's time ran out first. */
  reason: DespawnReason | 'stuck' | 'floating' | 'flying';
  /** The actors that it would hit, in order. */
  hits: ActorHandle[];
}
