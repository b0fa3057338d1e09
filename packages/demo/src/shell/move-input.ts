import type { Point } from 'fusillade';
import type { Stage } from '../render/stage.ts';

/** By physical key, so that WASD keeps its place on any layout. */
const KEYS: Record<string, Point | undefined> = {
  KeyW: { x: 0, y: -1 },
  KeyA: { x: -1, y: 0 },
  KeyS: { x: 0, y: 1 },
  KeyD: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowRight: { x: 1, y: 0 },
};

/** How far ahead a held key puts the goal. */
const KEY_REACH = 40;

/** Where the player wants to walk, by keyboard, mouse or touch. */
export class MoveInput {
  /** Whether the player has ever steered. */
  hasTakenOver = false;
  private readonly held = new Map<string, Point>();
  private pointed: Point | undefined;

  constructor(stage: Stage, signal: AbortSignal) {
    const point = (event: PointerEvent) => {
      if (event.buttons !== 1) return;
      this.pointed = stage.toWorld(event);
      this.hasTakenOver = true;
    };
    stage.canvas.addEventListener('pointerdown', point, { signal });
    stage.canvas.addEventListener('pointermove', point, { signal });
    addEventListener('keydown', (event) => this.press(event), { signal });
    addEventListener('keyup', ({ code }) => this.held.delete(code), { signal });
    addEventListener('blur', () => this.held.clear(), { signal });
  }

  /** For someone standing at `from`. */
  goal(from: Point): Point {
    if (this.pointed) return this.pointed;
    const goal = { x: from.x, y: from.y };
    for (const { x, y } of this.held.values()) {
      goal.x += x * KEY_REACH;
      goal.y += y * KEY_REACH;
    }
    return goal;
  }

  private press(event: KeyboardEvent): void {
    const direction = KEYS[event.code];
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const movesSlider = event.target instanceof HTMLInputElement && event.code.startsWith('Arrow');
    if (!direction || isShortcut || movesSlider) return;
    event.preventDefault();
    this.held.set(event.code, direction);
    this.pointed = undefined;
    this.hasTakenOver = true;
  }
}
