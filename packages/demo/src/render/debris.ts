import { TURN } from '../game/maths.ts';
import { FadingPool } from './fading-pool.ts';
import { between, type Frame, type Renderer } from './frame.ts';

const GRAVITY = 520;

/** Solid bits that fly out, fall and fade, for scenes seen from the side. Places are on the screen's plane. */
export class Debris implements Renderer {
  private readonly pool = new FadingPool(600, () => ({
    x: 0,
    y: 0,
    vx: 0,
    vy: 0,
    radius: 0,
    spin: 0,
    colour: 0,
  }));

  /** Upwards, in a fountain. Faster ones throw more bits. */
  scatter(x: number, y: number, colours: readonly number[], speed: number): void {
    for (let i = 0; i < Math.min(80, speed / 6); i++) {
      const angle = between(0.07, 0.43) * TURN;
      const pace = speed * between(0.3, 1);
      const secondsAloft = (2 * pace * Math.sin(angle)) / GRAVITY;
      const bit = this.pool.take(secondsAloft + between(0.05, 0.25));
      bit.x = x;
      bit.y = y;
      bit.vx = pace * Math.cos(angle);
      bit.vy = -pace * Math.sin(angle);
      bit.radius = between(1, 1.4 + speed / 130);
      bit.spin = between(-12, 12);
      bit.colour = colours[i % colours.length];
    }
  }

  draw({ bodies, seconds }: Frame): void {
    this.pool.play(seconds, (bit, progress) => {
      bodies
        .ink(bit.colour, 2 * (1 - progress))
        .shape('square', bit.x, bit.y, bit.radius, bit.spin * progress);
      bit.x += bit.vx * seconds;
      bit.y += (bit.vy + (GRAVITY * seconds) / 2) * seconds;
      bit.vy += GRAVITY * seconds;
    });
  }
}
