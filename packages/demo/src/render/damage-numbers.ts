import type { Combat, Place } from 'fusillade';
import { FadingPool } from './fading-pool.ts';
import { between, type Frame, type Renderer } from './frame.ts';
import { colourOfDamage, SHIELD_COLOUR } from './looks.ts';

const SECONDS = 0.75;
const RISE = 34;
const CRITICAL_COLOUR = 0xffc94d;
const HEAL_COLOUR = 0x6dffa0;

/** Floats each amount up from its victim: larger for more, gold for a critical, green for healing, blue for what a shield took. */
export class DamageNumbers implements Renderer {
  private readonly pool = new FadingPool(120, () => ({ x: 0, y: 0, value: 0, radius: 0, colour: 0 }));

  constructor(combat: Combat) {
    combat.events.on('damage', (event) => {
      if (event.absorbed > 0) this.add({ ...event, amount: event.absorbed }, SHIELD_COLOUR, 0.8);
      if (event.critical) this.add(event, CRITICAL_COLOUR, 1.4);
      else this.add(event, colourOfDamage(event.type), 1);
    });
    combat.events.on('heal', (event) => this.add(event, HEAL_COLOUR, 1));
  }

  draw({ labels, seconds }: Frame): void {
    this.pool.play(seconds, ({ x, y, value, radius, colour }, progress) => {
      const left = 1 - progress;
      const pop = 1 + 0.4 * left ** 8;
      labels.ink(colour, 3 * left).number(value, x, y - RISE * (1 - left * left), radius * pop);
    });
  }

  private add({ x, y, z, amount }: Place & { amount: number }, colour: number, scale: number): void {
    const value = Math.round(amount);
    if (value === 0) return;
    const label = this.pool.take(SECONDS);
    label.x = x + between(-14, 14);
    label.y = y - z - between(14, 26);
    label.value = value;
    label.radius = scale * Math.min(12, 5.5 + 0.55 * Math.sqrt(amount));
    label.colour = colour;
  }
}
