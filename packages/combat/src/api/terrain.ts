import { MAX_LENGTH, Vector } from '@fusillade/ecs-core';
import { Arguments } from '../arguments.ts';
import type { Engine } from '../engine.ts';
import { type GridInput, MOST_CELLS, readGrid } from './grid-input.ts';

type Needs = Pick<Engine, 'level' | 'skills' | 'guard'>;

/** The ground is bilinear between samples, and level with the edge beyond it. */
export interface TerrainOptions {
  /** A profile along x that holds at every y; or a grid, as rows along +y or as one run with a `width`. */
  readonly heights: GridInput;
  /** Samples in a row. */
  readonly width?: number;
  /** Between samples. */
  readonly spacing: number;
  /** Where the first sample is. Default 0. */
  readonly x?: number;
  readonly y?: number;
  /** No crater digs below this. No limit if left out. */
  readonly bedrock?: number;
}

export interface TerrainState {
  x: number;
  y: number;
  width: number;
  spacing: number;
  bedrock: number;
  /** Row after row. It is the engine's own array: read it, and fetch it again when `revision` changes. */
  heights: Float64Array;
  /** It goes up whenever the ground changes. */
  revision: number;
}

export interface TerrainApi {
  /** Replaces the ground, or with `null` makes it the plane z = 0 again. Actors on it, and actors and ballistic shots under it, go to its height. */
  setTerrain(options: TerrainOptions | null): void;
  /** Craters included. `setTerrain` accepts it. */
  getTerrain(): TerrainState | undefined;
  groundHeight(x: number, y?: number): number;
}

export function terrainApi({ level, skills, guard }: Needs): TerrainApi {
  const { terrainEdits } = skills;
  const { terrain } = level;
  const setting = new Arguments(
    'setTerrain',
    ['heights', 'width', 'spacing', 'x', 'y', 'bedrock'],
    ['revision'],
  );
  const asking = new Arguments('groundHeight');
  const point = new Vector();

  return {
    setTerrain(options) {
      guard.requireIdle();
      const ground = options === null ? ([] as const) : readTerrain(setting, options);
      guard.run(() => terrainEdits.replace(() => terrain.set(ground[0], ground[1])));
      guard.settle();
    },

    getTerrain() {
      if (!terrain.exists) return undefined;
      const { x, y, columns, rows, spacing, bedrock } = terrain.layout;
      const heights = terrain.Ground.height.subarray(1, 1 + columns * rows);
      return { x, y, width: columns, spacing, bedrock, heights, revision: terrain.revision };
    },

    groundHeight(x, y = 0) {
      point.x = asking.coordinate('x', x);
      point.y = asking.coordinate('y', y);
      return terrain.measure(point).height;
    },
  };
}

function readTerrain(check: Arguments, options: TerrainOptions) {
  const { heights, width, spacing, x = 0, y = 0, bedrock = -MAX_LENGTH } = check.options(options);
  const frame = {
    x: check.coordinate('x', x),
    y: check.coordinate('y', y),
    spacing: check.number('spacing', spacing, 1e-6, MAX_LENGTH),
    bedrock: check.coordinate('bedrock', bedrock),
  };
  if (width !== undefined) check.integer('width', width, 1, MOST_CELLS);
  const { columns, rows, cells } = readGrid(check, 'heights', heights, width, (value, name) =>
    typeof value === 'number' && Math.abs(value) <= MAX_LENGTH ? value : check.coordinate(name(), value),
  );
  return [{ ...frame, columns, rows }, cells] as const;
}
