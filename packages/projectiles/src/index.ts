export { assembleShotSystems, type ShotSystems } from './assemble.ts';
export { BodySolid } from './collision/body-solid.ts';
export { PILE_CONTACTS } from './collision/contact-queue.ts';
export type { HitRules, Outcome } from './collision/hits.ts';
export {
  checkFlight,
  type FlightDefinition,
  type FlightSettings,
  flightFields,
  MAX_CHAINS,
  MAX_FORKS,
  UNLIMITED_PIERCE,
} from './definition.ts';
export {
  type BounceEvent,
  DESPAWN_REASONS,
  type DespawnEvent,
  type DespawnReason,
  type HitEvent,
  type LiquidEvent,
  type PickupEvent,
  type SpawnEvent,
  type StickEvent,
} from './events.ts';
export { ArcSolver } from './features/ballistics/arc-solver.ts';
export { MOST_DRAG, MOST_GRAVITY, TOP_SPEED } from './features/ballistics/limits.ts';
export type { Trajectory, TrajectoryPoint } from './features/previews/trajectory.ts';
export { Lead } from './flight/lead.ts';
export { readHeading } from './flight/leg.ts';
export { Legs } from './flight/legs.ts';
export { Launch, USUAL_LIFETIME } from './launch.ts';
export { builtInPaths } from './paths/index.ts';
export {
  type Batch,
  definePath,
  type PathContext,
  type PathKind,
  type PathSpec,
  type Pose,
  type Turn,
} from './paths/path.ts';
export { planLaunch } from './plan-launch.ts';
export {
  type ArcColumns,
  type FlightColumns,
  MOST_BEND,
  type ProjectileColumns,
} from './shots/components.ts';
export type { ShotPool } from './shots/pool.ts';
export type { Shots } from './shots/shots.ts';
export { bounceFields, homingFields } from './turning-fields.ts';
