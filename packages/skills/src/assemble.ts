import type { Core } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import { assembleCore, type ProjectileSystems, type SkillCore } from './assemble-core.ts';
import type { Catalog } from './definitions/catalog.ts';
import type { EffectKind } from './effects/effect.ts';
import { FightContext } from './effects/fight-context.ts';
import { connectFeatures } from './feature.ts';
import { Beams } from './features/beams/beams.ts';
import { Blasts } from './features/blasts/blasts.ts';
import { Chains } from './features/chains/chains.ts';
import { TerrainEdits } from './features/craters/terrain-edits.ts';
import { Displacements } from './features/displacement/displacements.ts';
import { FlightTimers } from './features/flight-timers/flight-timers.ts';
import { Followers } from './features/followers/followers.ts';
import { Melee } from './features/melee/melee.ts';
import { Previews } from './features/previews/previews.ts';
import { Pushes } from './features/pushes/pushes.ts';
import { ShotClearing } from './features/shot-clearing/shot-clearing.ts';
import { SpawnRequests } from './features/spawn-requests/spawn-requests.ts';
import { Teleports } from './features/teleports/teleports.ts';
import { Volleys } from './features/volleys/volleys.ts';
import { Zones } from './features/zones/zones.ts';
import type { ProcLimits } from './procs/procs.ts';

/** The list of features. Their hooks run in this order. */
function assembleFeatures(parts: SkillCore) {
  const zones = new Zones(parts);
  const volleys = new Volleys(parts);
  const displacements = new Displacements(parts);
  const pushes = new Pushes({ ...parts, displacements });
  return {
    zones,
    beams: new Beams(parts),
    volleys,
    followers: new Followers({ ...parts, zones, volleys }),
    flightTimers: new FlightTimers(parts),
    blasts: new Blasts(parts),
    chains: new Chains(parts),
    melee: new Melee(parts),
    displacements,
    pushes,
    teleports: new Teleports({ ...parts, displacements, pushes }),
    terrainEdits: new TerrainEdits({ ...parts, displacements }),
    shotClearing: new ShotClearing(parts),
    spawnRequests: new SpawnRequests(parts),
    previews: new Previews(parts),
  };
}

/** One fight's skills: the core, the features, and what they all declare. None of them knows of this record. */
export type SkillSystems = ReturnType<typeof assembleSkillSystems>;

export function assembleSkillSystems(
  core: Core,
  level: Level,
  projectiles: ProjectileSystems,
  catalog: Catalog,
  limits: ProcLimits,
) {
  const parts = assembleCore(core, level, projectiles, catalog, limits);
  const features = assembleFeatures(parts);
  const instances: object[] = Object.values(features);

  for (const kind of catalog.effectKinds as readonly EffectKind[]) {
    const feature = instances.find((instance) => instance.constructor === kind.feature);
    parts.runner.contexts.set(kind, new FightContext(parts, kind, feature));
  }

  const {
    snapshots,
    casts,
    slots,
    lockouts,
    modifiers,
    payloads,
    healing,
    damage,
    areas,
    performer,
    windups,
    repeats,
    procs,
  } = parts;
  const declared = connectFeatures(parts.hooks, [
    snapshots,
    casts,
    slots,
    lockouts,
    modifiers,
    payloads,
    healing,
    damage,
    areas,
    performer,
    ...instances,
    windups,
    repeats,
    procs,
  ]);
  for (const { tables = {} } of declared)
    for (const [name, rules] of Object.entries(tables)) core.store.addRules(name, rules);
  return { ...parts, ...features, declared };
}

/** Every part's channels, by the name of the event. */
export type SkillChannels = Intersection<
  Extract<SkillSystems[keyof SkillSystems], { channels: object }>['channels']
>;

type Intersection<Union> = (Union extends unknown ? (member: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;
