import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, foldGutter, indentOnInput } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { openSearchPanel, search, searchKeymap } from '@codemirror/search';
import { oneDark } from '@codemirror/theme-one-dark';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import type { Content, Dropped } from 'fusillade';
import { downloadJson } from '../../ui/download.ts';
import { element } from '../../ui/element.ts';
import { messageOf } from '../../ui/format.ts';
import type { Draft, Finding } from './draft.ts';

/** After the last keystroke, so that typing 250 does not first run 2 and 25. */
const CHECK_AFTER_MILLISECONDS = 350;
const MOST_FINDINGS_LISTED = 20;

const EXTENSIONS = [
  lineNumbers(),
  lintGutter(),
  foldGutter(),
  highlightActiveLine(),
  history(),
  search({ top: true }),
  indentOnInput(),
  bracketMatching(),
  // JSON with comments and trailing commas is a JavaScript expression, and the JSON grammar has neither.
  javascriptLanguage.configure({ top: 'SingleExpression' }),
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
  EditorView.contentAttributes.of({ 'aria-label': 'Content' }),
  EditorView.lineWrapping,
  oneDark,
];

export interface EditorOptions {
  readonly draft: Draft;
  readonly fileName: string;
  readonly signal: AbortSignal;
  /** Carries the fight on under new content. */
  run(content: Content): Dropped[];
}

const explain = ({ path, message }: Finding) => (path ? `${path}: ${message}` : message);

/** Edits a scene's content while it plays. This module is loaded when the editor is first opened. */
export class Editor {
  readonly root: HTMLElement;
  private readonly view: EditorView;
  private readonly status = element('p', { role: 'status' });
  private readonly findings = element('ul', { className: 'findings', ariaLabel: 'Problems' });
  private readonly options: EditorOptions;
  private timer: number | undefined;
  private isStored = true;

  constructor(options: EditorOptions) {
    const { draft, fileName, signal } = options;
    this.options = options;
    const onChange = EditorView.updateListener.of(({ docChanged }) => docChanged && this.onChange());
    this.view = new EditorView({ doc: draft.text, extensions: [EXTENSIONS, onChange] });
    const buttons = element(
      'div',
      { className: 'buttons' },
      element('button', { onclick: () => openSearchPanel(this.view) }, 'Find'),
      element('button', { onclick: () => downloadJson(fileName, draft.text) }, 'Download'),
      element('button', { title: 'Undo brings your edits back', onclick: () => this.reset() }, 'Reset'),
    );
    this.root = element('div', { className: 'editor' }, buttons, this.view.dom, this.status, this.findings);
    signal.addEventListener('abort', () => {
      clearTimeout(this.timer);
      this.view.destroy();
    });
    this.check();
  }

  private reset(): void {
    const { view, options } = this;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: options.draft.shippedText } });
    view.focus();
  }

  private onChange(): void {
    this.isStored = this.options.draft.write(this.view.state.doc.toString());
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.check(), CHECK_AFTER_MILLISECONDS);
  }

  private check(): void {
    const { draft, run } = this.options;
    const isEdited = draft.text !== draft.shippedText;
    let news = isEdited ? 'Your edits are running.' : 'Change a number, and the fight carries on with it.';
    try {
      const { content, findings } = draft.check((edited) => {
        const lost = new Set(run(edited).map(({ key }) => key));
        if (lost.size > 0) news += ` What was in play from ${[...lost].join(', ')} has ended.`;
      });
      this.mark(findings);
      this.report(content ? news : 'The last good content is still running.', !content);
    } catch (error) {
      this.mark([]);
      this.report(`The last good content is still running. ${messageOf(error)}`, true);
    }
  }

  private report(text: string, isFault: boolean): void {
    this.status.textContent = this.isStored
      ? text
      : `${text} This browser will not store edits, so download them.`;
    this.status.classList.toggle('fault', isFault);
  }

  private mark(findings: readonly Finding[]): void {
    const { view } = this;
    const end = view.state.doc.length;
    const diagnostics = findings.map((finding) => ({
      from: Math.min(end, finding.offset),
      to: Math.min(end, finding.offset + finding.length),
      severity: finding.severity,
      message: explain(finding),
    }));
    view.dispatch(setDiagnostics(view.state, diagnostics));
    const rows = findings.slice(0, MOST_FINDINGS_LISTED).map((finding) => {
      const jump = element('button', { onclick: () => this.goTo(finding.offset) }, `Line ${finding.line}`);
      return element('li', { className: finding.severity }, jump, ` ${explain(finding)}`);
    });
    this.findings.replaceChildren(...rows);
  }

  private goTo(offset: number): void {
    const anchor = Math.min(offset, this.view.state.doc.length);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    this.view.focus();
  }
}
