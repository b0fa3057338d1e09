import { parabola } from '../features/ballistics/parabola.ts';
import { ballistic } from '../features/ballistics/path.ts';
import { homing } from '../features/homing/path.ts';
import { arcMortar } from './arc-mortar.ts';
import { boomerang } from './boomerang.ts';
import { circle } from './circle.ts';
import { direction } from './direction.ts';
import { sine } from './sine.ts';

export const builtInPaths = [
  direction,
  sine,
  circle,
  arcMortar,
  homing,
  boomerang,
  ballistic,
  parabola,
] as const;
