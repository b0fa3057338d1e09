import { Graphics } from 'pixi.js';
import { between, onScreen, type Renderer } from '../../render/frame.ts';
import { BLACK } from '../../render/looks.ts';
import type { Stage } from '../../render/stage.ts';
import { FLOORS, TILE_SIZE, WALLS } from './map.ts';
import type { Run } from './state.ts';

const FLAGSTONES = [0x171f31, 0x192236, 0x1b2439, 0x182335];
const WALL_TOPS = [0x46527a, 0x4a567f, 0x434e74];
const WALL_FACE = 0x2b3452;
const WALL_HEIGHT = 10;
const VIEW = { width: 700, height: 620 };

const anyOf = (colours: number[]) => colours[Math.floor(between(0, colours.length))];

/** The floor, and then each wall's shadow, face and top. */
export function drawMap(): Graphics {
  const pen = new Graphics();
  const [size, half] = [TILE_SIZE, TILE_SIZE / 2];
  for (const { x, y } of FLOORS)
    pen.rect(x - half + 1, y - half + 1, size - 2, size - 2).fill(anyOf(FLAGSTONES));
  for (const { x, y } of WALLS)
    pen.rect(x - half - 6, y - half + 8, size, size).fill({ color: BLACK, alpha: 0.3 });
  for (const { x, y } of WALLS) {
    pen.rect(x - half, y - half - WALL_HEIGHT, size, size + WALL_HEIGHT).fill(WALL_FACE);
    pen.rect(x - half + 1, y - half - WALL_HEIGHT + 1, size - 2, size - 2).fill(anyOf(WALL_TOPS));
  }
  return pen;
}

export const followHero = (run: Run, stage: Stage): Renderer => ({
  draw(frame) {
    const hero = run.combat.getActor(run.state.hero);
    if (!hero) return;
    const { x, y } = onScreen(run.combat, hero.entity, frame);
    stage.view = { ...VIEW, x: x - VIEW.width / 2, y: y - VIEW.height / 2 };
  },
});
