import type { Stage } from '../render/stage.ts';

/** A page of the sandbox. To add one, list it in `main.ts`. */
export interface Scene {
  /** Its address, without the `#`. */
  readonly name: string;
  readonly title: string;
  open(context: SceneContext): OpenScene;
}

export interface SceneContext {
  readonly stage: Stage;
  /** For controls. It is emptied when the scene closes. */
  readonly panel: HTMLElement;
  /** Over the picture, and ignored by the pointer. It is emptied when the scene closes. */
  readonly overlay: HTMLElement;
  /** Aborts when the scene closes. Pass it to `addEventListener`. */
  readonly signal: AbortSignal;
}

/** Both run every frame, in this order, with the seconds since the last. */
export interface OpenScene {
  update(seconds: number): void;
  draw(seconds: number): void;
}
