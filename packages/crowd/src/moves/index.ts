import { chase } from './chase.ts';
import { flee } from './flee.ts';
import { follow } from './follow.ts';
import { keepDistance } from './keep-distance.ts';
import { orbit } from './orbit.ts';
import { wander } from './wander.ts';

export const builtInMoves = [chase, keepDistance, flee, follow, orbit, wander] as const;
