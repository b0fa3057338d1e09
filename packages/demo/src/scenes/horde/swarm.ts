import type { Combat } from 'fusillade';
import { clamp } from '../../game/maths.ts';
import { metaOf } from '../../game/meta.ts';
import { type Frame, onScreen, type Renderer } from '../../render/frame.ts';
import { BLACK, WHITE } from '../../render/looks.ts';
import { PointCloud } from '../../render/point-cloud.ts';
import type { Stage } from '../../render/stage.ts';

/** Above this many, shots are drawn smaller and dimmer, or the picture would burn out to white. */
const FULL_BRIGHTNESS_COUNT = 20_000;
const DOT_SIZE = 5.5;

/** Draws every shot as a dot, copied straight from the component arrays into a vertex buffer. */
export class Swarm implements Renderer {
  private readonly clouds: Map<string, PointCloud>;
  private readonly combat: Combat;
  private readonly stage: Stage;

  constructor(combat: Combat, stage: Stage) {
    this.combat = combat;
    this.stage = stage;
    const names = Object.keys(combat.content.projectiles);
    this.clouds = new Map(names.map((name) => [name, stage.props.addChild(new PointCloud())]));
  }

  draw(frame: Frame): void {
    const { combat } = this;
    const sparseness = clamp(FULL_BRIGHTNESS_COUNT / combat.projectileCount, 0, 3) ** 0.25;
    const size = DOT_SIZE * sparseness * this.stage.zoom;
    for (const [name, cloud] of this.clouds) {
      const shots = combat.liveProjectiles(name);
      // A dot cannot be smaller than about two pixels, so there it makes up the difference in brightness.
      cloud.ink(
        metaOf(combat.content.projectiles[name]).colour,
        sparseness * Math.min(1, size / 2),
        Math.max(2, size),
      );
      cloud.plot(shots.length, (coordinates) => this.place(shots, frame.alpha, coordinates));
    }
    for (const { entity, radius = 0, team } of combat.actors()) {
      const { x, y } = onScreen(combat, entity, frame);
      if (team === 'fountains') frame.light.ink(WHITE).shape('glow', x, y, 4 * radius);
      else {
        frame.bodies.ink(0xc9d6f5).shape('disc', x, y, radius);
        frame.bodies.ink(BLACK, 0.85).shape('disc', x, y, radius - 2);
      }
    }
  }

  private place(shots: Int32Array, alpha: number, coordinates: Float32Array): void {
    const { x, y } = this.combat.components.Position;
    const { x: lastX, y: lastY } = this.combat.components.PreviousPosition;
    for (let i = 0; i < shots.length; i++) {
      const shot = shots[i];
      coordinates[2 * i] = lastX[shot] + (x[shot] - lastX[shot]) * alpha;
      coordinates[2 * i + 1] = lastY[shot] + (y[shot] - lastY[shot]) * alpha;
    }
  }
}
