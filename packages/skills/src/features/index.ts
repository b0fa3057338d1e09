import { NO_FEATURES } from '../feature-list.ts';
import { Beams } from './beams/beams.ts';
import { beam } from './beams/effects.ts';
import { Blasts } from './blasts/blasts.ts';
import { aoeFinish, splash } from './blasts/effects.ts';
import { Chains } from './chains/chains.ts';
import { chainLightning } from './chains/effects.ts';
import { crater } from './craters/effects.ts';
import { TerrainEdits } from './craters/terrain-edits.ts';
import { DefinedActors } from './defined-actors/defined-actors.ts';
import { Displacements } from './displacement/displacements.ts';
import { FlightTimers } from './flight-timers/flight-timers.ts';
import { Followers } from './followers/followers.ts';
import { GrantedSkills } from './granted-skills/granted-skills.ts';
import { Collectors } from './loot/collectors.ts';
import { drop } from './loot/effects.ts';
import { Loot } from './loot/loot.ts';
import { meleeArc } from './melee/effects.ts';
import { Melee } from './melee/melee.ts';
import { PileSweeps } from './pile-sweeps/pile-sweeps.ts';
import { Previews } from './previews/previews.ts';
import { knockback, pull } from './pushes/effects.ts';
import { Pushes } from './pushes/pushes.ts';
import { reflectShots } from './reflections/effects.ts';
import { Reflections } from './reflections/reflections.ts';
import { refund } from './refunds/effects.ts';
import { Refunds } from './refunds/refunds.ts';
import { clearShots } from './shot-clearing/effects.ts';
import { ShotClearing } from './shot-clearing/shot-clearing.ts';
import { ShotLimits } from './shot-limits/shot-limits.ts';
import { requestSpawn } from './spawn-requests/effects.ts';
import { SpawnRequests } from './spawn-requests/spawn-requests.ts';
import { summon } from './summons/effects.ts';
import { Summons } from './summons/summons.ts';
import { teleport } from './teleports/effects.ts';
import { Teleports } from './teleports/teleports.ts';
import { breakTiles } from './tile-breaking/effects.ts';
import { TileBreaking } from './tile-breaking/tile-breaking.ts';
import { fire } from './volleys/effects.ts';
import { Volleys } from './volleys/volleys.ts';
import { Walking } from './walking/walking.ts';
import { aura, groundZone } from './zones/effects.ts';
import { Zones } from './zones/zones.ts';

/** Every feature, with its effects. Their hooks run in this order. */
export const FEATURES = NO_FEATURES.add('blasts', Blasts, aoeFinish, splash)
  .add('zones', Zones, groundZone, aura)
  .add('beams', Beams, beam)
  .add('shotLimits', ShotLimits)
  .add('volleys', Volleys, fire)
  // Before the followers, which must keep up with the skills that a patch grants or takes away.
  .add('grantedSkills', GrantedSkills)
  .add('followers', Followers)
  .add('flightTimers', FlightTimers)
  .add('pileSweeps', PileSweeps)
  .add('chains', Chains, chainLightning)
  .add('melee', Melee, meleeArc)
  .add('displacements', Displacements)
  .add('pushes', Pushes, knockback, pull)
  .add('shotClearing', ShotClearing, clearShots)
  .add('teleports', Teleports, teleport)
  .add('collectors', Collectors)
  .add('loot', Loot, drop)
  .add('terrainEdits', TerrainEdits, crater)
  .add('definedActors', DefinedActors)
  .add('walking', Walking)
  .add('summons', Summons, summon)
  .add('reflections', Reflections, reflectShots)
  .add('refunds', Refunds, refund)
  .add('tileBreaking', TileBreaking, breakTiles)
  .add('spawnRequests', SpawnRequests, requestSpawn)
  .add('previews', Previews);
