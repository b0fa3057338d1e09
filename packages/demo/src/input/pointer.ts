import type { Point } from 'fusillade';
import type { Stage } from '../render/stage.ts';

interface PointerActions {
  /** It went down, or moved while down. */
  drag?(at: Point): void;
  /** It lifted, and no other came down after it. */
  release?(at: Point): void;
}

/** The mouse or finger over the picture. Of several fingers, the one that came down last counts. */
export class Pointer {
  /** The last event of each pointer that is down, by its id, oldest first. */
  private readonly pressed = new Map<number, PointerEvent>();
  private hovering: PointerEvent | undefined;
  private readonly stage: Stage;

  constructor(stage: Stage, signal: AbortSignal, { drag, release }: PointerActions = {}) {
    this.stage = stage;
    const { pressed } = this;
    const on = (
      type: `pointer${'down' | 'move' | 'up' | 'cancel' | 'leave'}`,
      act: (event: PointerEvent) => void,
    ) => stage.canvas.addEventListener(type, act, { signal });
    const isLeading = ({ pointerId }: PointerEvent) => this.leading?.pointerId === pointerId;
    let latest: number | undefined;
    on('pointerdown', (event) => {
      if (event.button !== 0) return;
      stage.canvas.setPointerCapture(event.pointerId);
      // No other is down, though one may have lifted unseen while a replay had the canvas.
      if (event.isPrimary) pressed.clear();
      pressed.set(event.pointerId, event);
      latest = event.pointerId;
      this.hovering = event;
      drag?.(stage.toWorld(event));
    });
    on('pointermove', (event) => {
      this.hovering = event;
      if (pressed.has(event.pointerId)) pressed.set(event.pointerId, event);
      if (isLeading(event)) drag?.(stage.toWorld(event));
    });
    on('pointerup', (event) => {
      if (isLeading(event) && event.pointerId === latest) release?.(stage.toWorld(event));
      pressed.delete(event.pointerId);
    });
    on('pointercancel', ({ pointerId }) => pressed.delete(pointerId));
    on('pointerleave', () => {
      this.hovering = undefined;
    });
  }

  get isDown(): boolean {
    return this.pressed.size > 0;
  }

  /** What it is over now, even if the camera has moved since it did. Undefined once it has left. */
  get at(): Point | undefined {
    const event = this.leading ?? this.hovering;
    return event && this.stage.toWorld(event);
  }

  private get leading(): PointerEvent | undefined {
    return [...this.pressed.values()].at(-1);
  }
}
