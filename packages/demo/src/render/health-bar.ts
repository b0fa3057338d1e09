import type { ActorState } from 'fusillade';
import type { Layer } from './layer.ts';
import { BLACK, SHIELD_COLOUR } from './looks.ts';

interface Bar {
  /** Its centre. */
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly colour: number;
}

export function drawHealthBar(layer: Layer, { health, maxHealth, shield }: ActorState, bar: Bar): void {
  const { x, y, halfWidth, colour } = bar;
  const left = x - halfWidth;
  layer.ink(BLACK, 0.75).line(left - 1, y, x + halfWidth + 1, y, 5);
  layer.ink(colour).line(left, y, left + (2 * halfWidth * health) / maxHealth, y, 3);
  const shielded = Math.min(1, shield / maxHealth);
  if (shielded > 0) layer.ink(SHIELD_COLOUR).line(left, y - 4, left + 2 * halfWidth * shielded, y - 4, 2);
}
