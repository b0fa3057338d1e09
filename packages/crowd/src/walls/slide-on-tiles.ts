import { type Bodies, type Clock, type RowList, TOUCH_SLACK } from '@fusillade/ecs-core';
import type { Tiles } from '@fusillade/level';
import type { Walkers } from '../walkers.ts';
import { SKIN } from './slider.ts';

/**
 * Most of a crowd is round, smaller than a tile and slow, so it can touch only the three tiles that share the nearest
 * corner of its own. This does for those what `Slider` would, in one loop, in a level of nothing but solid tiles.
 * It leaves in the list the ones that need the general sweep.
 */
export function slideOnTiles(
  movers: RowList,
  bodies: Bodies,
  clock: Clock,
  tiles: Tiles,
  walkers: Walkers,
): void {
  const { x: left, y: top, columns, rows, tileWidth, tileHeight, top: height } = tiles.layout;
  const { x: placeX, y: placeY, z: placeZ } = bodies.Position;
  const { x: motionX, y: motionY } = bodies.Motion;
  const { radius, halfWidth, halfDepth } = bodies.Body;
  const { tickSeconds, tickRate } = clock;
  const perWidth = 1 / tileWidth;
  const perHeight = 1 / tileHeight;
  const halfTile = 0.5 * Math.min(tileWidth, tileHeight);
  const { rows: actors, length } = movers;
  let kept = 0;
  for (let i = 0; i < length; i++) {
    const actor = actors[i];
    const across = (placeX[actor] - left) * perWidth;
    const down = (placeY[actor] - top) * perHeight;
    const size = radius[actor];
    const stepX = motionX[actor] * tickSeconds;
    const stepY = motionY[actor] * tickSeconds;
    const slack = TOUCH_SLACK * 2 * (Math.abs(placeX[actor]) + Math.abs(placeY[actor]) + halfTile);
    const reach = size + Math.abs(stepX) + Math.abs(stepY) + 4 * slack;
    const isInside = across > 0.5 && down > 0.5 && across < columns - 0.5 && down < rows - 0.5;
    if (!isInside || reach >= halfTile || halfWidth[actor] + halfDepth[actor] > 0) {
      actors[kept++] = actor;
      continue;
    }

    // The sides are ±1, towards the nearest corner, and the gaps are from the centre to the lines through it.
    const column = across | 0;
    const row = down | 0;
    const sideX = 2 * +(across - column >= 0.5) - 1;
    const sideY = 2 * +(down - row >= 0.5) - 1;
    const gapX = (0.5 - Math.abs(across - column - 0.5)) * tileWidth;
    const gapY = (0.5 - Math.abs(down - row - 0.5)) * tileHeight;
    const isBuried = tiles.filled(column, row);
    const facesX = +(gapX < reach) & tiles.filled(column + sideX, row);
    const facesY = +(gapY < reach) & tiles.filled(column, row + sideY);
    const hasCorner = +(gapX < reach) & +(gapY < reach) & tiles.filled(column + sideX, row + sideY);
    if ((isBuried | facesX | facesY | hasCorner) === 0 || !walkers.meetsWalls(actor)) continue;

    let towardsX = stepX * sideX;
    let towardsY = stepY * sideY;
    const leavesTile = towardsX > gapX || towardsY > gapY;
    const isFlat = facesX + facesY > 0 && hasCorner === 1;
    if (isBuried === 1 || size <= slack || placeZ[actor] >= height - slack || (leavesTile && !isFlat)) {
      actors[kept++] = actor;
      continue;
    }

    const skin = SKIN * slack;
    if (facesX + facesY > 0) {
      const roomX = Math.max(0, gapX - size);
      const roomY = Math.max(0, gapY - size);
      if (facesX === 1 && towardsX > roomX) motionX[actor] = (roomX - skin) * sideX * tickRate;
      if (facesY === 1 && towardsY > roomY) motionY[actor] = (roomY - skin) * sideY * tickRate;
      continue;
    }

    // Only the corner juts out. The step slides along the tangent at the point where it would first touch.
    const closing = towardsX * gapX + towardsY * gapY;
    const outside = gapX * gapX + gapY * gapY - size * size;
    const discriminant = closing * closing - (towardsX * towardsX + towardsY * towardsY) * outside;
    if (closing <= 0 || discriminant <= 0) continue;
    const fraction = Math.max(0, outside / (closing + Math.sqrt(discriminant)));
    if (fraction >= 1) continue;
    const toCornerX = gapX - towardsX * fraction;
    const toCornerY = gapY - towardsY * fraction;
    const perLength = 1 / Math.sqrt(toCornerX * toCornerX + toCornerY * toCornerY);
    const depth = (towardsX * toCornerX + towardsY * toCornerY) * perLength * (1 - fraction) + skin;
    towardsX -= toCornerX * perLength * depth;
    towardsY -= toCornerY * perLength * depth;
    motionX[actor] = towardsX * sideX * tickRate;
    motionY[actor] = towardsY * sideY * tickRate;
  }
  movers.length = kept;
}
