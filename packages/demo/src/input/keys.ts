import type { Point } from 'fusillade';
import { isForControl } from './focus.ts';

/** By physical key, so that WASD keeps its place on any layout. */
const DIRECTIONS: Record<string, Point | undefined> = {
  KeyW: { x: 0, y: -1 },
  KeyA: { x: -1, y: 0 },
  KeyS: { x: 0, y: 1 },
  KeyD: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowRight: { x: 1, y: 0 },
};

/** False for a shortcut, and for a key that the focused control has a use for. */
const isForGame = (event: KeyboardEvent) =>
  !(event.ctrlKey || event.metaKey || event.altKey || isForControl(event));

/** By each key's `code`. A `Digit` stands for the keypad's too. */
type KeyActions = Record<string, (() => void) | undefined>;

const dispatchTo = (actions: KeyActions) => (event: KeyboardEvent) => {
  const action = actions[event.code.replace(/^Numpad(?=\d)/, 'Digit')];
  if (!action || !isForGame(event)) return;
  event.preventDefault();
  action();
};

/** Runs a game's action when its key goes down. */
export function onKeys(actions: KeyActions, signal: AbortSignal): void {
  addEventListener('keydown', dispatchTo(actions), { signal });
}

/** The same for a tool, which hears a key first, and even while the game's are muted. */
export function onToolKeys(actions: KeyActions, signal: AbortSignal): void {
  document.addEventListener('keydown', dispatchTo(actions), { signal });
}

export function muteKeysWhile(isMuted: () => boolean, signal: AbortSignal): void {
  document.addEventListener('keydown', (event) => isMuted() && event.stopPropagation(), { signal });
}

/** WASD and the arrow keys, as a stick. */
export class DirectionKeys {
  private readonly held = new Set<string>();

  constructor(signal: AbortSignal) {
    onKeys(
      Object.fromEntries(Object.keys(DIRECTIONS).map((code) => [code, () => this.held.add(code)])),
      signal,
    );
    addEventListener('keyup', ({ code }) => this.held.delete(code), { signal });
    addEventListener('blur', () => this.held.clear(), { signal });
  }

  /** With y down the screen. Undefined while no key is held. */
  get direction(): Point | undefined {
    if (this.held.size === 0) return undefined;
    const sum = (axis: 'x' | 'y') =>
      Math.sign([...this.held].reduce((total, code) => total + (DIRECTIONS[code]?.[axis] ?? 0), 0));
    return { x: sum('x'), y: sum('y') };
  }
}
