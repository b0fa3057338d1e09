import { Graphics } from 'pixi.js';
import { roll } from '../../game/dice.ts';
import { TURN } from '../../game/maths.ts';
import { onScreen, type Renderer } from '../../render/frame.ts';
import { WHITE } from '../../render/looks.ts';
import type { Stage } from '../../render/stage.ts';
import { ARENA_RADIUS, type Run } from './state.ts';

const COURSE = 60;
const STONES = [0x171f31, 0x192236, 0x1b2439, 0x182335];
const VIEW = { width: 700, height: 620 };
export const GEM_COLOUR = 0x4dffd2;

/** A round floor, paved in rings. */
export function drawArena(): Graphics {
  const pen = new Graphics().circle(0, 0, ARENA_RADIUS + 8).fill(0x111726);
  const dice = { dice: 0 };
  const corner = (radius: number, angle: number) => [radius * Math.cos(angle), radius * Math.sin(angle)];
  for (let inner = COURSE; inner < ARENA_RADIUS; inner += COURSE) {
    const stones = 6 * (1 + inner / COURSE);
    const offset = roll(dice);
    for (let i = 0; i < stones; i++) {
      const joint = 1.2 / inner;
      const [from, to] = [(TURN * (i + offset)) / stones + joint, (TURN * (i + 1 + offset)) / stones - joint];
      const angles = [from, (from + to) / 2, to];
      const outerEdge = angles.flatMap((angle) => corner(inner + COURSE - 2, angle));
      const innerEdge = angles.reverse().flatMap((angle) => corner(inner + 1, angle));
      pen.poly([...outerEdge, ...innerEdge]).fill(STONES[Math.floor(roll(dice) * STONES.length)]);
    }
  }
  pen.circle(0, 0, COURSE - 3).fill(STONES[2]);
  pen.star(0, 0, 8, COURSE - 12, 20).fill(0x232e49);
  return pen.circle(0, 0, ARENA_RADIUS + 6).stroke({ color: 0x4a5a8c, width: 6 });
}

export const followHero = (run: Run, stage: Stage): Renderer => ({
  draw(frame) {
    const hero = run.combat.getActor(run.state.hero);
    if (!hero) return;
    const { x, y } = onScreen(run.combat, hero.entity, frame);
    stage.view = { ...VIEW, x: x - VIEW.width / 2, y: y - VIEW.height / 2 };
  },
});

export const gems = (run: Run): Renderer => ({
  draw({ glow, ground }) {
    for (const { x, y, worth } of run.state.gems) {
      const radius = 4 + 2 * Math.sqrt(worth);
      ground.ink(GEM_COLOUR).shape('gem', x, y, radius, TURN / 4);
      glow.ink(GEM_COLOUR, 0.3).shape('glow', x, y, 2.6 * radius);
      glow.ink(WHITE, 0.4 + 0.3 * Math.sin(5 * run.combat.time + x)).shape('gem', x, y, radius / 2, TURN / 4);
    }
  },
});
