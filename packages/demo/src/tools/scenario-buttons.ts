import type { Match } from '../play/match.ts';
import { writeScenarioFile } from '../play/scenario-file.ts';
import type { Scene } from '../shell/scene.ts';
import { downloadJson } from '../ui/download.ts';
import { element, type Widget } from '../ui/element.ts';

export function scenarioButtons(
  scene: Scene,
  match: Match<unknown>,
  importFile: (file: File) => void,
): Widget {
  const chooser = element('input', { type: 'file', accept: '.json,application/json', hidden: true });
  chooser.onchange = () => {
    const [file] = chooser.files ?? [];
    // Or choosing the same file again would be no change.
    chooser.value = '';
    if (file) importFile(file);
  };
  const exporter = element('button', { title: 'Save the recent fight as a scenario file' }, 'Export');
  exporter.onclick = () => downloadJson(`${scene.name}.scenario.json`, writeScenarioFile(scene, match));
  const importer = element(
    'button',
    { title: 'Replay a scenario file', onclick: () => chooser.click() },
    'Import',
  );
  return {
    root: element('div', { className: 'buttons' }, exporter, importer, chooser),
    refresh() {
      exporter.disabled = match.isReplaying;
    },
  };
}
