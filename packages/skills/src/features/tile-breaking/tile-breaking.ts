import { defineEvent, type PayloadOf, positivePart, TIE_SLACK } from '@fusillade/ecs-core';
import { EMPTY_TILE } from '@fusillade/level';
import type { SkillCore } from '../../assemble-core.ts';
import type { Feature } from '../../feature.ts';
import type { EffectInvocation } from '../../invocations/invocation.ts';
import { Stat } from '../../modifiers/stats.ts';

const tileBreakEvent = defineEvent((read) => ({
  tick: read.tick,
  time: read.time,
  skill: read.text(),
  source: read.optionalHandle(),
  column: read.number(),
  row: read.number(),
  ...read.place(),
}));

/** The place is the tile's centre, at the height of what broke it. */
export interface TileBreakEvent extends PayloadOf<typeof tileBreakEvent> {}

type Needs = Pick<SkillCore, 'core' | 'level' | 'projectiles' | 'casts' | 'budget'>;

/** Holes in the tile map. */
export class TileBreaking implements Feature {
  readonly actions = ['breakTiles'] as const;
  readonly channels;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.channels = parts.core.log.channels({ tileBreak: tileBreakEvent });
  }

  /** Empties the tiles that a sphere about `use.spot` touches. */
  breakTiles(use: EffectInvocation, radius: number): void {
    const { level, projectiles, casts, budget } = this.parts;
    const { tileBreak } = this.channels;
    const { spot, cast } = use;
    const { x: left, y: top, columns, rows, tileWidth, tileHeight } = level.tiles.layout;
    // A shot's centre stops its own radius, and a hair, short of the tile that it strikes.
    const reach =
      Math.max(use.isAtShot ? use.radius : 0, radius * casts.factor(cast, Stat.area)) +
      TIE_SLACK * (spot.length + tileWidth);
    const gapZ = Math.max(0, spot.z - level.tiles.layout.top);
    const firstColumn = Math.max(0, Math.floor((spot.x - reach - left) / tileWidth));
    const endColumn = Math.min(columns, (spot.x + reach - left) / tileWidth);
    const endRow = Math.min(rows, (spot.y + reach - top) / tileHeight);
    let tried = 0;
    for (let row = Math.max(0, Math.floor((spot.y - reach - top) / tileHeight)); row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++, tried++) {
        const x = left + (column + 0.5) * tileWidth;
        const y = top + (row + 0.5) * tileHeight;
        const gapX = positivePart(Math.abs(x - spot.x) - tileWidth / 2);
        const gapY = positivePart(Math.abs(y - spot.y) - tileHeight / 2);
        if (
          gapX * gapX + gapY * gapY + gapZ * gapZ > reach * reach ||
          level.tiles.kindOf(column, row) === EMPTY_TILE
        )
          continue;
        projectiles.supports.recheckWithin(level.tiles.setTile(column, row, EMPTY_TILE));
        if (tileBreak.wanted)
          tileBreak.send({
            skill: casts.ancestry.skillName(cast),
            source: casts.Cast.owner[cast],
            column,
            row,
            x,
            y,
            z: spot.z,
          });
      }
    }
    budget.spend(use, 1 + (tried >> 4));
  }
}
