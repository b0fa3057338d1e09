import type { BlastEvent, Combat, WindupState, ZoneState } from 'fusillade';
import { metaOf } from '../game/meta.ts';
import { FadingPool } from './fading-pool.ts';
import { type Frame, occurrences, type Renderer } from './frame.ts';
import { BLACK, WHITE } from './looks.ts';
import type { Sparks } from './sparks.ts';

const BLAST_SECONDS = 0.45;
const SCORCH_SECONDS = 5;
const ZONE_FADE_SECONDS = 0.4;
const MOST_ZONE_SPARKS_A_SECOND = 300;

const circle = () => ({ x: 0, y: 0, radius: 0, colour: 0 });

/** Draws blasts and their scorch marks, zones, auras, and the warnings of skills that are winding up. */
export class Areas implements Renderer {
  private readonly blasts = new FadingPool(96, circle);
  private readonly scorches = new FadingPool(24, circle);
  private readonly combat: Combat;
  private readonly sparks: Sparks;

  constructor(combat: Combat, sparks: Sparks) {
    this.combat = combat;
    this.sparks = sparks;
    combat.events.on('blast', (event) => this.addBlast(event));
  }

  draw(frame: Frame): void {
    const { ground, glow, light, seconds } = frame;
    this.scorches.play(seconds, ({ x, y, radius }, progress) => {
      ground.ink(BLACK, 0.4 * (1 - progress)).shape('glow', x, y, radius);
    });
    this.blasts.play(seconds, ({ x, y, radius, colour }, progress) => {
      const left = 1 - progress;
      const reach = radius * (1 - 0.5 * left ** 4);
      glow.ink(colour, 0.9 * left).shape('bubble', x, y, reach);
      light.ink(colour, left * left).shape('glow', x, y, 1.2 * reach);
      light.ink(WHITE, 0.8 * left ** 4).shape('glow', x, y, 0.7 * reach);
    });
    for (const zone of this.combat.zones()) this.drawZone(frame, zone);
    for (const windup of this.combat.windups()) this.drawWarning(frame, windup);
  }

  private colourOf(skill: string): number {
    return metaOf(this.combat.content.skills[skill]).colour;
  }

  private addBlast({ skill, x, y, z, radius }: BlastEvent): void {
    const blast = { x, y: y - z, radius, colour: this.colourOf(skill) };
    Object.assign(this.blasts.take(BLAST_SECONDS), blast);
    // On a terrain the mark is the crater.
    if (!this.combat.getTerrain()) Object.assign(this.scorches.take(SCORCH_SECONDS), blast);
    this.sparks.burst(x, y - z, blast.colour, radius);
  }

  private drawZone(frame: Frame, { skill, x, y, z, radius, remaining, followsOwner }: ZoneState): void {
    const colour = this.colourOf(skill);
    const strength = Math.min(1, remaining / ZONE_FADE_SECONDS);
    const flicker = 0.06 * Math.sin(9 * this.combat.time + x);
    frame.glow.ink(colour, 0.28 * strength).shape('bubble', x, y - z, radius);
    if (!followsOwner)
      frame.glow.ink(colour, (0.55 + flicker) * strength).shape('glow', x, y - z, 1.3 * radius);
    for (
      let left = occurrences(
        followsOwner ? 15 : Math.min(MOST_ZONE_SPARKS_A_SECOND, radius) * strength,
        frame,
      );
      left > 0;
      left--
    ) {
      this.sparks.rise(x, y - z, colour, 0.9 * radius);
    }
  }

  /** A ring that closes on the aim point as the time runs out. */
  private drawWarning({ glow }: Frame, { skill, x, y, z, remaining }: WindupState): void {
    glow
      .ink(this.colourOf(skill), 0.8)
      .shape('ring', x, y - z, 20)
      .shape('ring', x, y - z, 20 + 110 * remaining);
  }
}
