import { Bounds } from '@fusillade/ecs-core';

/** Told of each change to the walls and tiles, other than by a restore. */
export interface LevelWatcher {
  /** Something has come or gone within these bounds, which are the watcher's to keep; or anywhere, if there are none. */
  levelChanged(bounds: Bounds | undefined, isSolid: boolean): void;
}

export function tellWatchers(
  watchers: readonly LevelWatcher[],
  bounds: Bounds | undefined,
  isSolid: boolean,
): void {
  const copy = bounds && Object.assign(new Bounds(), bounds);
  for (const watcher of watchers) watcher.levelChanged(copy, isSolid);
}
