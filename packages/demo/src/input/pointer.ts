import type { Point } from 'fusillade';
import type { Stage } from '../render/stage.ts';

interface PointerActions {
  /** It went down, or moved while down. */
  drag?(at: Point): void;
  release?(at: Point): void;
}

/** The mouse or finger over the picture. */
export class Pointer {
  isDown = false;
  private latest: PointerEvent | undefined;
  private readonly stage: Stage;

  constructor(stage: Stage, signal: AbortSignal, { drag, release }: PointerActions = {}) {
    this.stage = stage;
    const on = (
      type: `pointer${'down' | 'move' | 'up' | 'cancel' | 'leave'}`,
      act: (event: PointerEvent) => void,
    ) => stage.canvas.addEventListener(type, (event) => event.isPrimary && act(event), { signal });
    const move = (event: PointerEvent) => {
      this.latest = event;
      if (this.isDown) drag?.(stage.toWorld(event));
    };
    on('pointerdown', (event) => {
      if (event.button !== 0) return;
      stage.canvas.setPointerCapture(event.pointerId);
      this.isDown = true;
      move(event);
    });
    on('pointermove', move);
    on('pointerup', (event) => {
      if (this.isDown) release?.(stage.toWorld(event));
      this.isDown = false;
    });
    on('pointercancel', () => {
      this.isDown = false;
    });
    on('pointerleave', () => {
      this.latest = undefined;
    });
  }

  /** What it is over now, even if the camera has moved since it did. Undefined once it has left. */
  get at(): Point | undefined {
    return this.latest && this.stage.toWorld(this.latest);
  }
}
