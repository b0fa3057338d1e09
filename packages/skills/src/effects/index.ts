import { aoeFinish } from './aoe-finish.ts';
import { apply } from './apply.ts';
import { aura } from './aura.ts';
import { beam } from './beam.ts';
import { cast } from './cast.ts';
import { chainLightning } from './chain-lightning.ts';
import { clearShots } from './clear-shots.ts';
import { crater } from './crater.ts';
import { damage } from './damage.ts';
import { fire } from './fire.ts';
import { groundZone } from './ground-zone.ts';
import { heal } from './heal.ts';
import { knockback } from './knockback.ts';
import { meleeArc } from './melee-arc.ts';
import { pull } from './pull.ts';
import { requestSpawn } from './request-spawn.ts';
import { splash } from './splash.ts';
import { teleport } from './teleport.ts';

export const builtInEffects = [
  damage,
  heal,
  apply,
  cast,
  fire,
  aoeFinish,
  groundZone,
  aura,
  beam,
  chainLightning,
  meleeArc,
  knockback,
  pull,
  clearShots,
  splash,
  teleport,
  crater,
  requestSpawn,
] as const;
