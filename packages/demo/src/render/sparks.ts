import { TURN } from '../game/maths.ts';
import { FadingPool } from './fading-pool.ts';
import { between, type Frame, type Renderer } from './frame.ts';

/** The rate at which a spark's speed decays, per second. */
const DRAG = 4;
const MOST_IN_A_BURST = 80;

/** Specks of light that other renderers leave behind. Places are on the screen's plane, with height counted. */
export class Sparks implements Renderer {
  private readonly pool = new FadingPool(3000, () => ({ x: 0, y: 0, vx: 0, vy: 0, radius: 0, colour: 0 }));

  /** Stays where it is dropped, as part of a trail. */
  drop(x: number, y: number, colour: number, radius: number) {
    const spark = this.pool.take(between(0.3, 0.55));
    spark.x = x;
    spark.y = y;
    spark.vx = between(-14, 14);
    spark.vy = between(-14, 14);
    spark.radius = radius;
    spark.colour = colour;
    return spark;
  }

  /** Floats up from somewhere within `reach`. */
  rise(x: number, y: number, colour: number, reach: number): void {
    const angle = between(0, TURN);
    const distance = reach * Math.sqrt(between(0, 1));
    const spark = this.drop(
      x + distance * Math.cos(angle),
      y + distance * Math.sin(angle),
      colour,
      between(6, 12),
    );
    spark.vy = between(-130, -60);
  }

  /** Flies out on all sides, about as far as `reach`. */
  burst(x: number, y: number, colour: number, reach: number): void {
    for (let i = 0; i < Math.min(MOST_IN_A_BURST, reach / 4); i++) {
      const spark = this.drop(x, y, colour, between(5, 9));
      const angle = between(0, TURN);
      const speed = reach * DRAG * between(0.4, 1.3);
      spark.vx = speed * Math.cos(angle);
      spark.vy = speed * Math.sin(angle);
    }
  }

  draw({ light, seconds }: Frame): void {
    const kept = Math.exp(-DRAG * seconds);
    const travel = (1 - kept) / DRAG;
    this.pool.play(seconds, (spark, progress) => {
      light
        .ink(spark.colour, 1 - progress * progress)
        .shape('glow', spark.x, spark.y, spark.radius * (1 - 0.6 * progress));
      spark.x += spark.vx * travel;
      spark.y += spark.vy * travel;
      spark.vx *= kept;
      spark.vy *= kept;
    });
  }
}
