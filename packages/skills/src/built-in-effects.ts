import { apply } from './effects/apply.ts';
import { cast } from './effects/cast.ts';
import { damage } from './effects/damage.ts';
import { heal } from './effects/heal.ts';
import { beam } from './features/beams/effects.ts';
import { aoeFinish, splash } from './features/blasts/effects.ts';
import { chainLightning } from './features/chains/effects.ts';
import { crater } from './features/craters/effects.ts';
import { meleeArc } from './features/melee/effects.ts';
import { knockback, pull } from './features/pushes/effects.ts';
import { clearShots } from './features/shot-clearing/effects.ts';
import { requestSpawn } from './features/spawn-requests/effects.ts';
import { teleport } from './features/teleports/effects.ts';
import { fire } from './features/volleys/effects.ts';
import { aura, groundZone } from './features/zones/effects.ts';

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
