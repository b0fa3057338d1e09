import { float, has, int } from '../../ecs-core/kernels/columns';
import { MAX_ROWS } from '../../ecs-core/src/limits';
import { Actors, Count, Entity } from './tables';

/** The row that a handle in a column was issued for. */
export function rowOf(handles: usize, row: i32): i32 {
  return (float(handles, row) as i64 as i32) & (MAX_ROWS - 1);
}

/** The twin of `Bodies.findIn`: the actor that a handle in a column names, or 0. */
export function findIn(handles: usize, row: i32): i32 {
  const actor = rowOf(handles, row);
  const isActor = actor < int(Count.actorEnd, 0) && has(Actors.words, actor);
  return isActor && float(Entity.handle, actor) === float(handles, row) ? actor : 0;
}
