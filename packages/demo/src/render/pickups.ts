import type { Combat } from 'fusillade';
import { TURN } from '../game/maths.ts';
import { metaOf } from '../game/meta.ts';
import { onScreen, type Renderer } from './frame.ts';
import { WHITE } from './looks.ts';

/** Draws loot, lying or flying: a gem for what gives experience, and a cross for anything else, so that it is not taken for a shot. */
export const pickups = (combat: Combat): Renderer => ({
  draw(frame) {
    const { ground, glow } = frame;
    for (const { entity, name, radius } of combat.pickups()) {
      const { colour, experience } = metaOf(combat.content.pickups[name]);
      const { x, y } = onScreen(combat, entity, frame);
      const size = radius + 2;
      glow.ink(colour, 0.3).shape('glow', x, y, 2.6 * size);
      ground.ink(colour);
      if (experience > 0) ground.shape('gem', x, y, size, TURN / 4);
      else ground.line(x - size, y, x + size, y, 0.7 * size).line(x, y - size, x, y + size, 0.7 * size);
      glow.ink(WHITE, 0.4 + 0.3 * Math.sin(5 * combat.time + entity)).shape('gem', x, y, size / 2, TURN / 4);
    }
  },
});
