import type { Combat, Place, StrikeEvent } from 'fusillade';
import { lerp, TURN } from '../game/maths.ts';
import { metaOf } from '../game/meta.ts';
import { FadingPool } from './fading-pool.ts';
import { between, type Frame, occurrences, type Renderer } from './frame.ts';
import type { Layer } from './layer.ts';
import { WHITE } from './looks.ts';
import type { Sparks } from './sparks.ts';

const STRIKE_SECONDS = 0.28;
const LIGHTNING_STEP = 18;
const LIGHTNING_JITTER = 8;
const ARC_STEP = 5;
/** An edit can make a strike of any size. */
const MOST_STEPS = 300;

const stepsAlong = (length: number, step: number) => Math.min(MOST_STEPS, Math.ceil(length / step));

/** A line on the screen's plane. */
interface Stroke {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  colour: number;
  width: number;
}

interface Strike extends Stroke, Pick<StrikeEvent, 'shape' | 'degrees'> {}

const blankStrike = (): Strike => ({
  x1: 0,
  y1: 0,
  x2: 0,
  y2: 0,
  colour: 0,
  width: 0,
  shape: 'beam',
  degrees: 0,
});

/** Draws beams, chain lightning and melee arcs. */
export class Strikes implements Renderer {
  private readonly pool = new FadingPool(128, blankStrike);
  private readonly combat: Combat;
  private readonly sparks: Sparks;

  constructor(combat: Combat, sparks: Sparks) {
    this.combat = combat;
    this.sparks = sparks;
    combat.events.on('strike', (event) => {
      const { shape, degrees } = event;
      Object.assign(this.pool.take(STRIKE_SECONDS), this.strokeOf(event), { shape, degrees });
    });
  }

  draw(frame: Frame): void {
    this.pool.play(frame.seconds, (strike, progress) =>
      PAINTERS[strike.shape](frame.light, strike, 1 - progress),
    );
    for (const beam of this.combat.beams()) {
      const stroke = this.strokeOf(beam);
      drawBeam(frame.light, stroke, between(0.8, 1));
      for (let left = occurrences(60, frame); left > 0; left--) {
        const along = between(0, 1);
        this.sparks.rise(
          lerp(stroke.x1, stroke.x2, along),
          lerp(stroke.y1, stroke.y2, along),
          stroke.colour,
          4,
        );
      }
    }
  }

  private strokeOf({
    skill,
    x,
    y,
    z,
    to,
    width,
  }: Place & Pick<StrikeEvent, 'skill' | 'to' | 'width'>): Stroke {
    const { colour } = metaOf(this.combat.content.skills[skill]);
    return { x1: x, y1: y - z, x2: to.x, y2: to.y - to.z, colour, width };
  }
}

const PAINTERS = { beam: drawBeam, chain: drawLightning, arc: drawArc };

function drawBeam(light: Layer, { x1, y1, x2, y2, colour, width }: Stroke, strength: number): void {
  const shown = Math.max(3, width) * strength;
  light.ink(colour, 0.14 * strength).line(x1, y1, x2, y2, 1.8 * shown);
  light.ink(colour, 0.5 * strength).line(x1, y1, x2, y2, shown);
  light.ink(WHITE, strength).line(x1, y1, x2, y2, 0.3 * shown);
  light
    .ink(colour, strength)
    .shape('glow', x1, y1, 2.2 * shown)
    .shape('glow', x2, y2, 2.2 * shown);
}

function drawLightning(light: Layer, { x1, y1, x2, y2, colour }: Stroke, strength: number): void {
  const steps = stepsAlong(Math.hypot(x2 - x1, y2 - y1), LIGHTNING_STEP);
  let fromX = x1;
  let fromY = y1;
  for (let step = 1; step <= steps; step++) {
    const jitter = step < steps ? LIGHTNING_JITTER : 0;
    const x = lerp(x1, x2, step / steps) + between(-jitter, jitter);
    const y = lerp(y1, y2, step / steps) + between(-jitter, jitter);
    light.ink(colour, 0.4 * strength).line(fromX, fromY, x, y, 6);
    light.ink(WHITE, strength).line(fromX, fromY, x, y, 1.8);
    fromX = x;
    fromY = y;
  }
  light.ink(colour, strength).shape('glow', x2, y2, 28);
}

/** A crescent along the sector's edge, thickest in the middle. */
function drawArc(light: Layer, { x1, y1, x2, y2, colour, degrees }: Strike, strength: number): void {
  const radius = Math.hypot(x2 - x1, y2 - y1);
  const middle = Math.atan2(y2 - y1, x2 - x1);
  const sweep = (degrees / 360) * TURN;
  const steps = stepsAlong(sweep * radius, ARC_STEP);
  for (let step = 0; step < steps; step++) {
    const share = (step + 0.5) / steps;
    const angle = middle + (share - 0.5) * sweep;
    const depth = 0.3 * radius * Math.sin(share * Math.PI) * strength;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    light
      .ink(colour, 0.6 * strength)
      .shape('glow', x1 + cos * (radius - depth / 2), y1 + sin * (radius - depth / 2), 1, angle);
    light.stretch(depth + 2, 3 * ARC_STEP);
    light.ink(WHITE, strength).shape('square', x1 + cos * radius, y1 + sin * radius, 0.5, angle);
    light.stretch(0.12 * depth + 0.5, (sweep * radius) / steps);
  }
}
