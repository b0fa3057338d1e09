import type { Combat, Handle } from 'fusillade';
import { lerp } from '../game/maths.ts';
import { type Meta, metaOf } from '../game/meta.ts';
import { between, type Frame, occurrences, type Renderer } from './frame.ts';
import { BLACK, WHITE } from './looks.ts';
import type { Sparks } from './sparks.ts';

const TRAIL_SPARKS_PER_SECOND = 80;
const BLADE_RADIANS_PER_SECOND = 16;
/** A shot on the ground is drawn this far above its shadow. */
const HOVER = 7;

/** The height of the ground. */
export type Terrain = (x: number, y: number) => number;

/** Draws every live projectile straight from the component arrays. */
export class Projectiles implements Renderer {
  /** The shot being drawn, on the screen's plane. `dx` and `dy` are its move in the latest tick. */
  private readonly shot = { x: 0, y: 0, dx: 0, dy: 0, radius: 0 };
  private readonly combat: Combat;
  private readonly sparks: Sparks;
  private readonly terrain: Terrain | undefined;

  constructor(combat: Combat, sparks: Sparks, terrain?: Terrain) {
    this.combat = combat;
    this.sparks = sparks;
    this.terrain = terrain;
  }

  draw(frame: Frame): void {
    for (const [name, definition] of Object.entries(this.combat.content.projectiles)) {
      const entities = this.combat.liveProjectiles(name);
      if (entities.length > 0) this.drawAll(frame, entities, metaOf(definition));
    }
  }

  private drawAll(frame: Frame, entities: Int32Array, look: Meta): void {
    const { Position, PreviousPosition, Projectile, Arc, Entity } = this.combat.components;
    const { shot } = this;
    const { alpha, ground } = frame;
    for (const entity of entities) {
      const previousHeight = PreviousPosition.z[entity] + Arc.previousHeight[entity];
      const height = Position.z[entity] + Arc.height[entity];
      const groundY = lerp(PreviousPosition.y[entity], Position.y[entity], alpha);
      shot.x = lerp(PreviousPosition.x[entity], Position.x[entity], alpha);
      shot.y = groundY - lerp(previousHeight, height, alpha);
      shot.dx = Position.x[entity] - PreviousPosition.x[entity];
      shot.dy = Position.y[entity] - height - (PreviousPosition.y[entity] - previousHeight);
      shot.radius = Projectile.radius[entity];
      if (shot.dx === 0 && shot.dy === 0) {
        this.drawResting(frame, Entity.handle[entity], look);
        continue;
      }

      if (this.terrain) {
        const shadowY = groundY - this.terrain(shot.x, groundY) + HOVER;
        ground.ink(BLACK, 0.6).shape('shadow', shot.x, shadowY, shot.radius).stretch(1.7, 1);
      }
      this.drawBody(frame, look);
      if (look.trail) this.leaveTrail(frame, look.colour);
    }
  }

  /** A shot that is stuck or afloat has no move to point along, so the engine is asked which way it flew. */
  private drawResting(frame: Frame, handle: Handle, look: Meta): void {
    const { x = 1, y = 0, z = 0 } = this.combat.getProjectile(handle)?.direction ?? {};
    this.shot.dx = x;
    this.shot.dy = y - z;
    this.drawBody(frame, look);
  }

  private drawBody({ bodies, glow, light, labels, alpha }: Frame, { shape, colour }: Meta): void {
    const { x, y, dx, dy, radius } = this.shot;
    glow.ink(colour, 0.55).shape('glow', x, y, 2.5 * radius + 8);
    switch (shape) {
      case 'arrow':
        bodies.ink(colour).shape('arrow', x, y, 4 * radius, Math.atan2(dy, dx));
        break;
      case 'bolt':
        light.ink(colour).shape('bolt', x, y, 2 * radius + 4, Math.atan2(dy, dx));
        light.ink(WHITE, 0.8).shape('bolt', x, y, radius + 2, Math.atan2(dy, dx));
        break;
      case 'blade': {
        const time = this.combat.time + alpha / this.combat.tickRate;
        bodies.ink(colour).shape('blade', x, y, 1.25 * radius, time * BLADE_RADIANS_PER_SECOND);
        bodies.ink(BLACK, 0.7).shape('disc', x, y, 0.22 * radius);
        break;
      }
      case 'shell':
        bodies.ink(colour).shape('disc', x, y, radius + 1);
        bodies.ink(BLACK, 0.45).shape('disc', x, y, radius - 1);
        light.ink(WHITE).shape('glow', x - radius / 3, y - radius / 3, radius);
        break;
      case 'bullet':
        labels.ink(BLACK, 0.6).shape('disc', x, y, radius + 2.5);
        labels.ink(colour).shape('disc', x, y, radius + 1);
        labels.ink(WHITE).shape('disc', x, y, 0.55 * radius);
        break;
      case 'orb':
        light
          .ink(colour)
          .shape('glow', x, y, 2.2 * radius)
          .shape('disc', x, y, 0.7 * radius);
        light.ink(WHITE, 0.7).shape('glow', x, y, radius);
        break;
    }
  }

  /** Spread back along the frame's whole move, so that a slow frame leaves no gaps. */
  private leaveTrail(frame: Frame, colour: number): void {
    const { x, y, dx, dy, radius } = this.shot;
    for (let left = occurrences(TRAIL_SPARKS_PER_SECOND, frame); left > 0; left--) {
      const ticksAgo = between(0, frame.seconds * this.combat.tickRate);
      this.sparks.drop(x - dx * ticksAgo, y - dy * ticksAgo, colour, 1.2 * radius + 2);
    }
  }
}
