export { ArcSolver } from './ballistics/arc-solver.ts';
export { BodySolid } from './collision/body-solid.ts';
export type { Contact } from './collision/contacts.ts';
export type { Outcome } from './collision/resolve.ts';
export { resweep } from './collision/resweep.ts';
export { Sweep } from './collision/sweep.ts';
export type { ArcColumns, FlightColumns, ProjectileColumns } from './components.ts';
export {
  bounceFields,
  checkFlight,
  type FlightDefinition,
  type FlightSettings,
  flightFields,
  homingFields,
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
export { Lead } from './flight/lead.ts';
export type { Trajectory, TrajectoryPoint } from './flight/rehearsal.ts';
export { Launch } from './launch.ts';
export type { Cover } from './level/cover.ts';
export type { Level } from './level/level.ts';
export { Crater } from './level/terrain.ts';
export { despawn, remove } from './lifecycle/despawn.ts';
export { retune } from './lifecycle/retune.ts';
export { planLaunch, spawn } from './lifecycle/spawn.ts';
export { MOST_DRAG, MOST_GRAVITY, TOP_SPEED } from './paths/ballistic.ts';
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
export type { ShotPool } from './pool.ts';
export { Projectiles, type ProjectilesOptions, type ShotRules } from './projectiles.ts';
export { flyProjectiles, followTerrain, scheduleRests, steerProjectiles } from './systems.ts';
