import type { Scenario } from 'fusillade';
import { releaseAccidentalFocus } from '../input/focus.ts';
import { readScenarioFile } from '../play/scenario-file.ts';
import { Stage } from '../render/stage.ts';
import { elementById } from '../ui/element.ts';
import { messageOf } from '../ui/format.ts';
import { Notices } from '../ui/notices.ts';
import { type Arrival, atHome, fromFile, fromLink } from './arrival.ts';
import { hasUnkeptEdits, mayLeave } from './leaving.ts';
import type { Page } from './page.ts';
import { addressOf, announce, linkTo, readAddress, setAddress } from './router.ts';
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
    open,
    importScenario,
  };
  const links = scenes.map(linkTo);
  elementById('scenes').append(...links);
  let visit: Visit | undefined;

  function open(arrival: Arrival): void {
    visit?.close();
    visit = undefined;
    setAddress(arrival.scene, arrival.loan?.code);
    announce(arrival.scene, links);
    visit = new Visit(arrival, page);
  }

  async function followAddress(): Promise<void> {
    const { scene, code } = readAddress(scenes);
    const present = visit?.arrival;
    if (present && hasUnkeptEdits(present)) {
      // The address has already changed, and may be the only place where the edits are kept.
      history.pushState(null, '', addressOf(present.scene, present.loan?.code));
      if (!(await mayLeave(present))) return;
    }
    try {
      open(code ? fromLink(scene, code) : atHome(scene));
    } catch (error) {
      if (!code) throw error;
      open(atHome(scene));
      notices.complain(`The link was not opened. ${messageOf(error)}`);
    }
  }

  async function importScenario(file: File): Promise<void> {
    try {
      const opened = readScenarioFile(await file.text(), scenes, viewerOf);
      if (visit && !(await mayLeave(visit.arrival))) return;
      open(fromFile(file.name, opened));
      notices.tell(opened.replay.player.notice ?? `Replaying ${file.name}.`);
    } catch (error) {
      if (!visit) open(atHome(readAddress(scenes).scene));
      notices.complain(`${file.name} was not imported. ${messageOf(error)}`);
    }
  }

  addEventListener('hashchange', followAddress);
  releaseAccidentalFocus();
  await followAddress();

  let last: number | undefined;
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    visit?.frame(Math.min(LONGEST_FRAME, (now - (last ?? now)) / 1000));
    last = now;
  });
}
