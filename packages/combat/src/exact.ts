import { atan2, cos, exp, log, sin } from '@fusillade/ecs-core';

/** Functions that give the same bits on every JavaScript engine, as those of `Math` do not. */
export const exact = { sin, cos, atan2, exp, log };
