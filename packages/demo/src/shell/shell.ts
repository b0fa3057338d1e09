import type { Scenario } from 'fusillade';
import { readScenarioFile } from '../play/scenario-file.ts';
import { Stage } from '../render/stage.ts';
import { elementById } from '../ui/element.ts';
import { messageOf } from '../ui/format.ts';
import { Notices } from '../ui/notices.ts';
import type { Page } from './page.ts';
import { announce, sceneInAddress } from './router.ts';
import type { Scene } from './scene.ts';
import { Visit } from './visit.ts';

/** Seconds. A longer frame, as after a hidden tab, counts as this much. */
const LONGEST_FRAME = 0.2;

/**
 * Runs the page: one stage, one frame loop, and whichever scene the address names.
 * `viewerOf` makes a scene for an imported scenario that belongs to none of them.
 */
export async function startShell(
  scenes: readonly Scene[],
  viewerOf: (scenario: Scenario) => Scene,
): Promise<void> {
  const notices = new Notices(elementById('notices'));
  const stage = await Stage.create(elementById('view')).catch((error: unknown) => {
    notices.complain(`The sandbox needs WebGL, which did not start. ${messageOf(error)}`);
    throw error;
  });
  const page: Page = {
    stage,
    notices,
    overlay: elementById('overlay'),
    toolbar: elementById('toolbar'),
    aside: elementById('panel'),
    importScenario,
  };
  let visit: Visit | undefined;

  function show(scene: Scene): Visit {
    visit?.close();
    visit = undefined;
    announce(scene, scenes, elementById('scenes'));
    visit = new Visit(scene, page);
    return visit;
  }

  async function importScenario(file: File): Promise<void> {
    try {
      const { scene, replay } = readScenarioFile(await file.text(), scenes, viewerOf);
      (scene === visit?.scene ? visit : show(scene)).replay(replay);
      notices.tell(`Replaying ${file.name}.`);
    } catch (error) {
      notices.complain(`${file.name} was not imported. ${messageOf(error)}`);
    }
  }

  addEventListener('hashchange', () => show(sceneInAddress(scenes)));
  // A button that kept the focus after a click would swallow the space bar, which the games use.
  addEventListener(
    'click',
    ({ target, detail }) => detail > 0 && target instanceof HTMLButtonElement && target.blur(),
  );
  show(sceneInAddress(scenes));

  let last: number | undefined;
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    visit?.frame(Math.min(LONGEST_FRAME, (now - (last ?? now)) / 1000));
    last = now;
  });
}
