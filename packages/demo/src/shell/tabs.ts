import type { EditorOptions } from '../tools/editor/editor.ts';
import { element } from '../ui/element.ts';
import { messageOf } from '../ui/format.ts';

/** The scene's controls and the content editor, one at a time. The editor is loaded when it is first shown. */
export function tabs(controls: HTMLElement, editorOptions: EditorOptions): HTMLElement[] {
  const editorPanel = element('div', { className: 'editor-panel' });
  const panels = new Map([
    [element('button', {}, 'Controls'), controls],
    [element('button', {}, 'Edit content'), editorPanel],
  ]);
  let isEditorLoaded = false;

  async function loadEditor(): Promise<void> {
    isEditorLoaded = true;
    try {
      const { Editor } = await import('../tools/editor/editor.ts');
      if (!editorOptions.signal.aborted) editorPanel.replaceChildren(new Editor(editorOptions).root);
    } catch (error) {
      isEditorLoaded = false;
      editorPanel.replaceChildren(
        element('p', { className: 'caption' }, `The editor did not load. ${messageOf(error)}`),
      );
    }
  }

  function show(chosen: HTMLElement): void {
    for (const [tab, panel] of panels) {
      tab.ariaCurrent = String(panel === chosen);
      panel.hidden = panel !== chosen;
    }
    if (chosen === editorPanel && !isEditorLoaded) void loadEditor();
  }

  for (const [tab, panel] of panels) tab.onclick = () => show(panel);
  show(controls);
  return [element('div', { className: 'tabs' }, ...panels.keys()), ...panels.values()];
}
