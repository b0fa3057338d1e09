import type { Combat } from 'fusillade';
import { TURN } from '../game/maths.ts';
import { metaOf } from '../game/meta.ts';
import { onScreen, type Renderer } from './frame.ts';
import { WHITE } from './looks.ts';

/** Draws loot, lying or flying: a gem for what gives experience, and a disc for anything else. */
export const pickups = (combat: Combat): Renderer => ({
  draw(frame) {
    const { ground, glow } = frame;
    for (const { entity, name, radius } of combat.pickups()) {
      const { colour, experience } = metaOf(combat.content.pickups[name]);
      const { x, y } = onScreen(combat, entity, frame);
      const shape = experience > 0 ? 'gem' : 'disc';
      const size = radius + 2;
      ground.ink(colour).shape(shape, x, y, size, TURN / 4);
      glow.ink(colour, 0.3).shape('glow', x, y, 2.6 * size);
      glow.ink(WHITE, 0.4 + 0.3 * Math.sin(5 * combat.time + entity)).shape(shape, x, y, size / 2, TURN / 4);
    }
  },
});
