import { burst } from './burst.ts';
import { fan } from './fan.ts';
import { perpendicular } from './perpendicular.ts';
import { rain } from './rain.ts';
import { ring } from './ring.ts';
import { scatter } from './scatter.ts';
import { spiral } from './spiral.ts';
import { spread } from './spread.ts';

export const builtInPatterns = [fan, ring, spread, scatter, perpendicular, burst, spiral, rain] as const;
