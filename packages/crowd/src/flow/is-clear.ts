import type { Level, Sweep } from '@fusillade/level';

/** Whether a sweep gets to its end. One that ends just touching a wall does, so a line is as clear one way as the other. */
export const isClear = (level: Level, sweep: Sweep): boolean =>
  !level.meets(sweep) || sweep.fraction > 1 - 1e-6;
