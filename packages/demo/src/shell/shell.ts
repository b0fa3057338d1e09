import { Stage } from '../render/stage.ts';
import { element, elementById } from '../ui/element.ts';
import { route } from './router.ts';
import type { OpenScene, Scene } from './scene.ts';

/** Seconds. A longer frame, as after a hidden tab, counts as this much. */
const LONGEST_FRAME = 0.2;

/** Runs the page: one stage, one frame loop, and whichever scene the address names. */
export async function startShell(scenes: readonly Scene[]): Promise<void> {
  const panel = elementById('panel');
  const overlay = elementById('overlay');
  const stage = await Stage.create(elementById('view')).catch((error: unknown) => {
    overlay.append(element('p', { role: 'alert' }, `The sandbox needs WebGL, which did not start. ${error}`));
    throw error;
  });
  let open: OpenScene;
  let lifetime = new AbortController();

  route(scenes, elementById('scenes'), (scene) => {
    lifetime.abort();
    lifetime = new AbortController();
    panel.replaceChildren();
    overlay.replaceChildren();
    stage.clear();
    open = scene.open({ stage, panel, overlay, signal: lifetime.signal });
  });

  let last: number | undefined;
  requestAnimationFrame(function frame(now) {
    const seconds = Math.min(LONGEST_FRAME, (now - (last ?? now)) / 1000);
    last = now;
    open.update(seconds);
    stage.paint(() => open.draw(seconds));
    requestAnimationFrame(frame);
  });
}
