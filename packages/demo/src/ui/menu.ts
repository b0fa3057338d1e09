import { rebuilding, type Widget } from './element.ts';

/** Longer than the gap between the taps of someone who is steering. */
const QUIET_MILLISECONDS = 500;

/**
 * Something that comes up over the picture while the player is busy there. It takes no press until every finger
 * and button has been up for a moment, so one that was meant for the game is never taken for a choice.
 * It is built again when `key` gives something new, and is hidden while `build` gives nothing.
 */
export function menu(key: () => unknown, build: () => Node[], signal: AbortSignal): Widget {
  const down = new Set<number>();
  let timer: number | undefined;

  function waitForQuiet(): void {
    clearTimeout(timer);
    if (down.size === 0)
      timer = setTimeout(() => widget.root.classList.remove('waiting'), QUIET_MILLISECONDS);
  }
  const widget = rebuilding('menu', key, () => {
    widget.root.classList.add('waiting');
    waitForQuiet();
    return build();
  });

  for (const type of ['pointerdown', 'pointerup', 'pointercancel'] as const) {
    const track = ({ pointerId, target }: PointerEvent) => {
      if (type !== 'pointerdown') down.delete(pointerId);
      else if (target instanceof HTMLCanvasElement) down.add(pointerId);
      waitForQuiet();
    };
    addEventListener(type, track, { signal });
  }
  return widget;
}
