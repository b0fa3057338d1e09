import type { DefinitionName } from '../game/definitions.ts';
import type { Editor, EditorOptions } from '../tools/editor/editor.ts';
import { element } from '../ui/element.ts';
import { messageOf } from '../ui/format.ts';

/** The scene's controls and the content editor, one at a time. The editor is loaded when it is first shown. */
export class Tabs {
  readonly parts: HTMLElement[];
  private readonly editorPanel = element('div', { className: 'editor-panel' });
  private readonly panels: Map<HTMLElement, HTMLElement>;
  private readonly editorOptions: EditorOptions;
  private editor: Promise<Editor | undefined> | undefined;

  constructor(controls: HTMLElement, editorOptions: EditorOptions) {
    this.editorOptions = editorOptions;
    this.panels = new Map([
      [element('button', { onclick: () => this.show(controls) }, 'Controls'), controls],
      [element('button', { onclick: () => this.showEditor() }, 'Edit content'), this.editorPanel],
    ]);
    this.parts = [element('div', { className: 'tabs' }, ...this.panels.keys()), ...this.panels.values()];
    this.show(controls);
  }

  async showEditor(definition?: DefinitionName): Promise<void> {
    this.show(this.editorPanel);
    this.editor ??= this.loadEditor();
    const editor = await this.editor;
    if (definition) editor?.reveal(definition);
  }

  private show(chosen: HTMLElement): void {
    for (const [tab, panel] of this.panels) {
      tab.ariaCurrent = String(panel === chosen);
      panel.hidden = panel !== chosen;
    }
  }

  private async loadEditor(): Promise<Editor | undefined> {
    try {
      const { Editor } = await import('../tools/editor/editor.ts');
      if (this.editorOptions.signal.aborted) return undefined;
      const editor = new Editor(this.editorOptions);
      this.editorPanel.replaceChildren(editor.root);
      return editor;
    } catch (error) {
      this.editor = undefined;
      this.editorPanel.replaceChildren(
        element('p', { className: 'caption' }, `The editor did not load. ${messageOf(error)}`),
      );
      return undefined;
    }
  }
}
