import { type IParticle, Particle, ParticleContainer, type Texture } from 'pixi.js';
import { type Atlas, SHAPE_RADIUS } from './atlas.ts';
import type { Shape } from './shapes.ts';

/** The distance between digits, as a share of their radius. */
const DIGIT_SPACING = 1.15;

/** Draws shapes in call order, with sprites that it keeps from frame to frame. Set `ink`, then draw. */
export class Layer {
  readonly container: ParticleContainer;
  private readonly pool: IParticle[] = [];
  private readonly atlas: Atlas;
  private used = 0;
  /** 0xAABBGGRR, as the GPU takes it. */
  private packedInk = 0;

  constructor(atlas: Atlas, blendMode: 'normal' | 'add') {
    this.atlas = atlas;
    this.container = new ParticleContainer({
      texture: atlas.shapes.disc,
      blendMode,
      dynamicProperties: { vertex: true, position: true, rotation: true, uvs: true, color: true },
    });
  }

  begin(): void {
    this.used = 0;
  }

  end(): void {
    this.container.particleChildren.length = this.used;
    this.container.update();
  }

  /** A colour as 0xRRGGBB, and an opacity from 0 to 1. */
  ink(colour: number, opacity = 1): this {
    const alpha = Math.max(0, Math.min(1, opacity)) * 255;
    this.packedInk = (alpha << 24) | ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16);
    return this;
  }

  shape(shape: Shape, x: number, y: number, radius: number, radians = 0): this {
    this.place(this.atlas.shapes[shape], x, y, radius).rotation = radians;
    return this;
  }

  /** Stretches the last shape, along and across its own direction. */
  stretch(along: number, across: number): this {
    const sprite = this.pool[this.used - 1];
    sprite.scaleX *= along;
    sprite.scaleY *= across;
    return this;
  }

  line(x1: number, y1: number, x2: number, y2: number, width: number): this {
    this.shape('square', (x1 + x2) / 2, (y1 + y2) / 2, 0.5, Math.atan2(y2 - y1, x2 - x1));
    return this.stretch(Math.hypot(x2 - x1, y2 - y1), width);
  }

  /** A whole number, centred. */
  number(value: number, x: number, y: number, radius: number): this {
    const digits = String(value);
    for (let i = 0; i < digits.length; i++) {
      const offset = (i - (digits.length - 1) / 2) * radius * DIGIT_SPACING;
      this.place(this.atlas.digits[Number(digits[i])], x + offset, y, radius).rotation = 0;
    }
    return this;
  }

  private place(texture: Texture, x: number, y: number, radius: number): IParticle {
    this.pool[this.used] ??= new Particle({ texture, anchorX: 0.5, anchorY: 0.5 });
    const sprite = this.pool[this.used];
    this.container.particleChildren[this.used++] = sprite;
    sprite.texture = texture;
    sprite.x = x;
    sprite.y = y;
    sprite.scaleX = sprite.scaleY = radius / SHAPE_RADIUS;
    sprite.color = this.packedInk;
    return sprite;
  }
}
