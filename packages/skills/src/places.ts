import type { Points } from '@fusillade/ecs-core';
import type { InvocationColumns } from './invocations/invocation-table.ts';

/** Some rows of a table of places, which go with the terrain if they lie on it. */
export interface Places {
  readonly points: Points;
  readonly rows: readonly number[];
  /** How far craters have lowered each, if it keeps that. */
  readonly sunk?: Float64Array;
}

export function spotsOf({ spotX: x, spotY: y, spotZ: z, sunk }: InvocationColumns, rows: number[]): Places {
  return { points: { x, y, z }, rows, sunk };
}
