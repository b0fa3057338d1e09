import { type LiquidHandle, MAX_LENGTH, NONE } from '@fusillade/ecs-core';
import { Arguments } from '../arguments.ts';
import type { Engine } from '../engine.ts';

type Needs = Pick<Engine, 'level' | 'projectiles' | 'guard'>;

/** An axis-aligned volume, centred on (x, y). */
export interface LiquidOptions {
  readonly x: number;
  readonly y: number;
  /** Along x and y. */
  readonly width: number;
  readonly depth: number;
  /** The z of its top. */
  readonly surface: number;
  /** The z of its underside. It reaches the ground if left out. */
  readonly bottom?: number;
}

export interface LiquidState extends Required<LiquidOptions> {
  readonly liquid: LiquidHandle;
}

export interface LiquidApi {
  /** Inside it, a ballistic shot has its `waterDrag`. Volumes that touch are one body. */
  addLiquid(options: LiquidOptions): LiquidHandle;
  /** Shots that float on it fall. */
  removeLiquid(liquid: LiquidHandle): void;
  liquids(): LiquidState[];
}

export function liquidApi({ level, projectiles, guard }: Needs): LiquidApi {
  const { supports } = projectiles;
  const { liquids } = level;
  const adding = new Arguments('addLiquid', ['x', 'y', 'width', 'depth', 'surface', 'bottom'], ['liquid']);
  const removing = new Arguments('removeLiquid');

  return {
    addLiquid(options) {
      guard.requireIdle();
      const { x, y, width, depth, surface, bottom = -MAX_LENGTH } = adding.options(options);
      const liquid = liquids.add({
        x: adding.coordinate('x', x),
        y: adding.coordinate('y', y),
        halfWidth: adding.length('width', width) / 2,
        halfDepth: adding.length('depth', depth) / 2,
        surface: adding.coordinate('surface', surface),
        bottom: adding.number('bottom', bottom, -MAX_LENGTH, surface),
      });
      supports.recheckWithin(liquids.enclose(liquid));
      guard.settle();
      return liquids.table.columns.handle[liquid];
    },

    removeLiquid(handle) {
      guard.requireIdle();
      const liquid = liquids.handles.find(removing.handle('the liquid', handle));
      if (liquid === NONE) return;
      supports.recheckWithin(liquids.remove(liquid));
      guard.settle();
    },

    liquids() {
      const { handle, x, y, halfWidth, halfDepth, surface, bottom } = liquids.table.columns;
      return Array.from(liquids.rows, (row) => ({
        liquid: handle[row],
        x: x[row],
        y: y[row],
        width: 2 * halfWidth[row],
        depth: 2 * halfDepth[row],
        surface: surface[row],
        bottom: bottom[row],
      }));
    },
  };
}
