import { arcMortar } from './arc-mortar.ts';
import { ballistic } from './ballistic.ts';
import { boomerang } from './boomerang.ts';
import { circle } from './circle.ts';
import { direction } from './direction.ts';
import { homing } from './homing.ts';
import { sine } from './sine.ts';

export const builtInPaths = [direction, sine, circle, arcMortar, homing, boomerang, ballistic] as const;
