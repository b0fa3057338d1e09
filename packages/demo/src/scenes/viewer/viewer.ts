import type { Combat, ContentData, Point, Scenario } from 'fusillade';
import * as v from 'valibot';
import { tileBlocks } from '../../game/tiles.ts';
import { Actors } from '../../render/actors.ts';
import { fightRenderer } from '../../render/fight.ts';
import { type Renderer, together } from '../../render/frame.ts';
import type { Stage } from '../../render/stage.ts';
import type { Scene } from '../../shell/scene.ts';
import { figures, line } from '../../ui/hud.ts';

/** Around the actors and walls, as a share of the space that they take up. */
const MARGIN = 0.3;
const WALL_COLOUR = 0x8392bf;
const TILE_COLOUR = 0x46527a;
const MOST_PIECES = 64;

/** Keeps in sight every place where an actor or a wall has been. */
function camera(combat: Combat, stage: Stage): Renderer {
  const seen = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  function include({ x, y }: Point, reach: number): void {
    seen.left = Math.min(seen.left, x - reach);
    seen.top = Math.min(seen.top, y - reach);
    seen.right = Math.max(seen.right, x + reach);
    seen.bottom = Math.max(seen.bottom, y + reach);
  }
  return {
    draw({ ground }) {
      for (const { x, y, z, height } of combat.actors()) include({ x, y: y - z }, 4 * height);
      for (const { x1, y1, x2, y2, thickness } of combat.walls()) {
        include({ x: x1, y: y1 }, thickness);
        include({ x: x2, y: y2 }, thickness);
        ground.ink(WALL_COLOUR).line(x1, y1, x2, y2, Math.max(thickness, 3 / stage.zoom));
      }
      for (const { x, y, width, depth } of tileBlocks(combat)) {
        include({ x: x - width / 2, y }, depth / 2);
        include({ x: x + width / 2, y }, depth / 2);
        // In pieces, since a sprite that is stretched far has blurred ends.
        const pieces = Math.min(MOST_PIECES, Math.ceil(width / depth));
        const at = (piece: number) => x + width * (piece / pieces - 0.5);
        for (let i = 0; i < pieces; i++) ground.ink(TILE_COLOUR).line(at(i), y, at(i + 1), y, depth);
      }
      const side = (1 + MARGIN) * Math.max(seen.right - seen.left, seen.bottom - seen.top);
      const [x, y] = [(seen.left + seen.right - side) / 2, (seen.top + seen.bottom - side) / 2];
      stage.view =
        side > 0 ? { x, y, width: side, height: side } : { x: -400, y: -400, width: 800, height: 800 };
    },
  };
}

/** A 0.1.0 scenario may hold other options, which that release ignored and `createCombat` refuses. */
const SETTINGS = [
  'tickRate',
  'maxProjectiles',
  'allies',
  'procBudget',
  'procReserve',
  'maxWaitingProcs',
  'maxCatchUp',
];

/** A scene with no game in it, for a scenario that was recorded somewhere else. The engine has already checked it. */
export const viewerOf = (scenario: Scenario): Scene<null> => ({
  name: 'scenario',
  title: 'Scenario',
  seenFrom: 'above',
  keeps: [],
  rules: {
    content: scenario.content as ContentData,
    options: Object.fromEntries(SETTINGS.map((name) => [name, scenario.options?.[name]])),
    state: v.null(),
    start: () => null,
    listen() {},
  },

  open: ({ game, stage }) => ({
    overlay: [
      figures({
        Alive: () => game.combat.actors().filter(({ alive }) => alive).length,
        Shots: () => game.combat.projectileCount,
      }),
    ],
    panel: [
      line(
        'caption',
        () => 'This scenario is from another game, so it is drawn plainly. Its content is in the editor.',
      ),
    ],
    tick() {},
    createRenderer: () =>
      together(
        camera(game.combat, stage),
        fightRenderer(game.combat, { figures: (sparks) => new Actors(game.combat, sparks) }),
      ),
  }),
});
