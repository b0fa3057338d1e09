import { type Handle, NONE, type WallHandle } from '@fusillade/ecs-core';
import { Arguments, type Point } from '../arguments.ts';
import type { Engine } from '../engine.ts';

type Needs = Pick<Engine, 'core' | 'level' | 'projectiles' | 'guard'>;

interface ObstacleOptions {
  /** The z of its top. A shot clears it only by flying above that. No limit if left out. */
  readonly height?: number;
  /** Makes it a structure, which the shots of this team and its allies pass. */
  readonly team?: string;
  /** Projectiles with `clearsTall` pass it. */
  readonly tall?: boolean;
  /** It lets through whatever moves along this direction, and stops only what comes back on to its far side. */
  readonly oneWay?: Point;
}

export interface WallOptions extends ObstacleOptions {
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
  /** Default 0. */
  readonly thickness?: number;
}

/** Axis-aligned, and centred on (x, y). */
export interface BoxOptions extends ObstacleOptions {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly depth: number;
}

/** A box is a wall along x, as thick as the box is deep. */
export interface WallState {
  wall: WallHandle;
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  thickness: number;
  height: number;
  team: string | undefined;
  tall: boolean;
  /** A unit vector. */
  oneWay: Point | undefined;
}

export interface WallApi {
  /** A segment that stops shots, beams, pushes and solid actors. */
  addWall(options: WallOptions): WallHandle;
  /** A solid block. It is a wall, to `removeWall` and `walls`. */
  addBox(options: BoxOptions): WallHandle;
  /** Shots that are stuck in it fall. */
  removeWall(wall: WallHandle): void;
  walls(): WallState[];
}

const SHARED_KEYS = ['height', 'team', 'tall', 'oneWay'];

export function wallApi({ core, level, projectiles, guard }: Needs): WallApi {
  const { teams } = core;
  const { supports } = projectiles;
  const { walls } = level;
  const walling = new Arguments('addWall', ['x1', 'y1', 'x2', 'y2', 'thickness', ...SHARED_KEYS], ['wall']);
  const boxing = new Arguments('addBox', ['x', 'y', 'width', 'depth', ...SHARED_KEYS]);
  const removing = new Arguments('removeWall');

  function add(
    check: Arguments,
    line: Required<Omit<WallOptions, keyof ObstacleOptions>>,
    options: ObstacleOptions,
  ): Handle {
    const { height, team, tall = false, oneWay } = options;
    const wall = walls.add({
      ...line,
      top: check.limit('height', height),
      tall: check.boolean('tall', tall),
      oneWay: oneWay === undefined ? undefined : check.direction('oneWay', oneWay),
      team: team === undefined ? NONE : teams.idOf(check.text('team', team)),
    });
    return walls.table.columns.handle[wall];
  }

  return {
    addWall(options) {
      guard.requireIdle();
      const { x1, y1, x2, y2, thickness = 0 } = walling.options(options);
      for (const [name, value] of Object.entries({ x1, y1, x2, y2 })) walling.coordinate(name, value);
      return add(walling, { x1, y1, x2, y2, thickness: walling.length('thickness', thickness) }, options);
    },

    addBox(options) {
      guard.requireIdle();
      const x = boxing.coordinate('x', boxing.options(options).x);
      const y = boxing.coordinate('y', options.y);
      const half = boxing.length('width', options.width) / 2;
      const thickness = boxing.length('depth', options.depth);
      return add(boxing, { x1: x - half, y1: y, x2: x + half, y2: y, thickness }, options);
    },

    removeWall(handle) {
      guard.requireIdle();
      const wall = walls.handles.find(removing.handle('the wall', handle));
      if (wall === NONE) return;
      supports.recheckWithin(walls.remove(wall));
      guard.settle();
    },

    walls() {
      const { handle, x, y, axisX, axisY, halfLength, halfThickness, top, team, tall, oneWayX, oneWayY } =
        walls.table.columns;
      return Array.from(walls.rows, (wall) => ({
        wall: handle[wall],
        x1: x[wall] - axisX[wall] * halfLength[wall],
        y1: y[wall] - axisY[wall] * halfLength[wall],
        x2: x[wall] + axisX[wall] * halfLength[wall],
        y2: y[wall] + axisY[wall] * halfLength[wall],
        thickness: 2 * halfThickness[wall],
        height: top[wall],
        team: team[wall] === NONE ? undefined : teams.nameOf(team[wall]),
        tall: tall[wall] === 1,
        oneWay: oneWayX[wall] || oneWayY[wall] ? { x: oneWayX[wall], y: oneWayY[wall] } : undefined,
      }));
    },
  };
}
