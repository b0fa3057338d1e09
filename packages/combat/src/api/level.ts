import { type Handle, NONE } from '@fusillade/ecs-core';
import { Arguments } from '../arguments.ts';
import type { Engine } from '../engine.ts';

export interface WallOptions {
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
  /** The z of its top. A shot clears it only by flying above that. No limit if left out. */
  readonly height?: number;
  /** The shots of this team and its allies pass it. */
  readonly team?: string;
  /** Projectiles with `clearsTall` pass it. */
  readonly tall?: boolean;
}

export interface WallState {
  wall: Handle;
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  height: number;
  team: string | undefined;
  tall: boolean;
}

export interface LevelApi {
  /** A segment that stops shots, beams and pushes. Keeping walkers out of it is the game's job. */
  addWall(options: WallOptions): Handle;
  removeWall(wall: Handle): void;
  walls(): WallState[];
}

export function levelApi(engine: Engine): LevelApi {
  const { teams } = engine.core;
  const { walls } = engine.projectiles.level;
  const adding = new Arguments('addWall', ['x1', 'y1', 'x2', 'y2', 'height', 'team', 'tall']);
  const removing = new Arguments('removeWall');

  return {
    addWall(options) {
      engine.requireIdle();
      const { x1, y1, x2, y2, height, team, tall = false } = adding.options(options);
      const wall = walls.add({
        x1: adding.coordinate('x1', x1),
        y1: adding.coordinate('y1', y1),
        x2: adding.coordinate('x2', x2),
        y2: adding.coordinate('y2', y2),
        thickness: 0,
        top: adding.limit('height', height),
        tall: adding.boolean('tall', tall),
        team: team === undefined ? NONE : teams.idOf(adding.text('team', team)),
      });
      return walls.table.columns.handle[wall];
    },

    removeWall(handle) {
      engine.requireIdle();
      const wall = walls.handles.find(removing.handle('the wall', handle));
      if (wall !== NONE) walls.remove(wall);
    },

    walls() {
      const { handle, x, y, axisX, axisY, halfLength, top, team, tall } = walls.table.columns;
      return Array.from(walls.table.rows, (wall) => ({
        wall: handle[wall],
        x1: x[wall] - axisX[wall] * halfLength[wall],
        y1: y[wall] - axisY[wall] * halfLength[wall],
        x2: x[wall] + axisX[wall] * halfLength[wall],
        y2: y[wall] + axisY[wall] * halfLength[wall],
        height: top[wall],
        team: team[wall] === NONE ? undefined : teams.nameOf(team[wall]),
        tall: tall[wall] === 1,
      }));
    },
  };
}
