import { floats, ints, MAX_LENGTH, type Store, texts } from '@fusillade/ecs-core';
import { CELL } from './flow-cells.ts';

const LENGTH = { min: 0, max: 2 * MAX_LENGTH };

/** One row for each flow field: whom it leads to, for what size of body, and how far its wave has got. */
export const fieldTable = (store: Store) =>
  store.table('FlowField', {
    prey: floats(),
    radius: floats(LENGTH),
    halfWidth: floats(LENGTH),
    halfDepth: floats(LENGTH),
    avoidsBlockers: ints(),
    /** A near field stops early, so that it is soon made again. A far one goes on for as long as it is needed. */
    isFar: ints(),
    /** Of the lattice that it was made on. */
    layout: texts(),
    /** The present wave: its number, the tick that it began in, and the node nearest to the prey then. */
    wave: ints(),
    begun: floats(),
    column: ints(),
    row: ints(),
    /** Whether the level has changed since it began. */
    isStale: ints(),
    /** Its queue of cells, which is empty once it has ended, and how many it has taken from it. */
    head: ints(CELL),
    tail: ints(CELL),
    visited: ints(),
    /** Whether the last wave to end left ground unsearched. */
    wasCut: ints(),
    /** The last ticks in which a walker read it, and in which one was beyond its present wave. */
    read: floats(),
    missed: floats(),
  });

export type FieldTable = ReturnType<typeof fieldTable>;
