import type { Match } from '../play/match.ts';
import { writeScenarioFile } from '../play/scenario-file.ts';
import type { Page } from '../shell/page.ts';
import type { Scene } from '../shell/scene.ts';
import { downloadJson } from '../ui/download.ts';
import { element, type Widget } from '../ui/element.ts';
import { wholeNumber } from '../ui/format.ts';

export function scenarioButtons(
  scene: Scene,
  match: Match<unknown>,
  { importScenario, notices }: Pick<Page, 'importScenario' | 'notices'>,
): Widget {
  const chooser = element('input', { type: 'file', accept: '.json,application/json', hidden: true });
  chooser.onchange = () => {
    const [file] = chooser.files ?? [];
    // Or choosing the same file again would be no change.
    chooser.value = '';
    if (file) importScenario(file);
  };

  function save(): void {
    const file = writeScenarioFile(scene, match);
    if (!file) {
      notices.tell('There is nothing to save until the fight has been played.');
      return;
    }
    downloadJson(`${scene.name}.scenario.json`, file.text);
    const length = `${(file.ticks / match.combat.tickRate).toFixed(1)} seconds (${wholeNumber(file.ticks)} ticks)`;
    notices.tell(
      file.isWhole
        ? `Saved the whole timeline: ${length}.`
        : `Saved ${length}. A file holds one version of the content, so it stops at your edits.`,
    );
  }

  const exporter = element(
    'button',
    { title: 'Save the timeline as a scenario file', onclick: save },
    'Export',
  );
  const leaver = element(
    'button',
    { className: 'lit', title: 'Play on from here yourself', onclick: () => match.takeOver() },
    'Leave replay',
  );
  const importer = element(
    'button',
    { title: 'Replay a scenario file', onclick: () => chooser.click() },
    'Import',
  );
  return {
    root: element('div', { className: 'buttons' }, exporter, leaver, importer, chooser),
    refresh() {
      exporter.hidden = match.isReplaying;
      leaver.hidden = !match.isReplaying;
    },
  };
}
