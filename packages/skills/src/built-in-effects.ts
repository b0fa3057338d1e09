import { apply } from './effects/apply.ts';
import { cast } from './effects/cast.ts';
import { damage } from './effects/damage.ts';
import { heal } from './effects/heal.ts';
import { remove } from './effects/remove.ts';
import { FEATURES } from './features/index.ts';

/** The core's effects, and then the features'. */
export const builtInEffects = [damage, heal, apply, remove, cast, ...FEATURES.effects] as const;
