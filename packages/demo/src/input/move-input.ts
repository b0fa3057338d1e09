import type { Point } from 'fusillade';
import type { Stage } from '../render/stage.ts';
import { DirectionKeys } from './keys.ts';
import { Pointer } from './pointer.ts';

/** How far ahead a held key puts the goal. */
const KEY_REACH = 40;

/** Where the player wants to walk, by keyboard, mouse or touch. */
export class MoveInput {
  readonly pointer: Pointer;
  private readonly keys: DirectionKeys;
  private pointed: Point | undefined;

  constructor(stage: Stage, signal: AbortSignal) {
    this.keys = new DirectionKeys(signal);
    this.pointer = new Pointer(stage, signal, {
      drag: (at) => {
        this.pointed = at;
      },
    });
  }

  /** For someone standing at `from`. Undefined if the player asks for nothing. */
  goal(from: Point): Point | undefined {
    const { direction } = this.keys;
    if (direction) {
      this.forget();
      return { x: from.x + direction.x * KEY_REACH, y: from.y + direction.y * KEY_REACH };
    }
    if (this.pointer.isDown) this.pointed = this.pointer.at;
    return this.pointed;
  }

  /** Drops the last place that was pointed at. */
  forget(): void {
    this.pointed = undefined;
  }
}
