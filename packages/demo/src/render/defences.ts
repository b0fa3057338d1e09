import type { Combat, Handle, Place } from 'fusillade';
import { FadingPool } from './fading-pool.ts';
import type { Frame, Renderer } from './frame.ts';
import { SHIELD_COLOUR, WHITE } from './looks.ts';

const SECONDS = 0.3;

/** A ripple round an actor whose shield takes a hit, and a white clash on one that blocks. */
export class Defences implements Renderer {
  private readonly pool = new FadingPool(60, () => ({ x: 0, y: 0, radius: 0, isBlock: false }));

  constructor(combat: Combat) {
    const add = ({ target, x, y, z }: Place & { target: Handle }, isBlock: boolean) => {
      const radius = (combat.getActor(target)?.height ?? 0) / 2;
      Object.assign(this.pool.take(SECONDS), { x, y: y - z, radius, isBlock });
    };
    combat.events.on('damage', (event) => event.absorbed > 0 && add(event, false));
    combat.events.on('block', (event) => add(event, true));
  }

  draw({ light, seconds }: Frame): void {
    this.pool.play(seconds, ({ x, y, radius, isBlock }, progress) => {
      const reach = radius * (1.5 + 0.6 * progress);
      light.ink(isBlock ? WHITE : SHIELD_COLOUR, 1 - progress).shape('ring', x, y, reach);
      if (!isBlock) return;
      for (const side of [-radius, radius]) light.line(x - side, y - radius, x + side, y + radius, 4);
    });
  }
}
