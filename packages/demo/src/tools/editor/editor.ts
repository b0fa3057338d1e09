import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, foldGutter, indentOnInput } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { openSearchPanel, search, searchKeymap } from '@codemirror/search';
import { Transaction } from '@codemirror/state';
import { oneDark } from '@codemirror/theme-one-dark';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { changedNames, changesBetween } from '../../content/changes.ts';
import type { Draft, EditSource } from '../../content/draft.ts';
import { definitionsIn, treeOf } from '../../content/outline.ts';
import type { Finding } from '../../content/review.ts';
import { statusOf } from '../../content/status.ts';
import { type DefinitionName, keyOf } from '../../game/definitions.ts';
import { ask } from '../../ui/dialog.ts';
import { downloadJson } from '../../ui/download.ts';
import { buttons, element } from '../../ui/element.ts';
import { listOf } from '../../ui/format.ts';
import { schemaHelp } from './help.ts';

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
  closeBrackets(),
  // JSON with comments and trailing commas is a JavaScript expression, and the JSON grammar has neither.
  javascriptLanguage.configure({ top: 'SingleExpression' }),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
  EditorView.contentAttributes.of({ 'aria-label': 'Content' }),
  EditorView.lineWrapping,
  oneDark,
];

export interface EditorOptions {
  readonly draft: Draft;
  readonly fileName: string;
  readonly signal: AbortSignal;
  /** More buttons, by their labels. */
  readonly actions: Record<string, () => void>;
}

const explain = ({ path, message }: Finding) => (path ? `${path}: ${message}` : message);

/** The one stretch that turns a text into another, so that the cursor and the scroll stay where they are. */
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === text[head]) head++;
  while (tail < shorter - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
}

/** Edits a scene's content while it plays. This module is loaded when the editor is first opened. */
export class Editor {
  readonly root: HTMLElement;
  private readonly view: EditorView;
  private readonly status = element('p', { role: 'status' });
  private readonly findings = element('ul', { className: 'findings', ariaLabel: 'Problems' });
  private readonly draft: Draft;
  private timer: number | undefined;

  constructor({ draft, fileName, actions, signal }: EditorOptions) {
    this.draft = draft;
    const onChange = EditorView.updateListener.of(({ docChanged }) => docChanged && this.onChange());
    this.view = new EditorView({
      doc: draft.text,
      extensions: [EXTENSIONS, schemaHelp(() => draft.content), onChange],
    });
    const tools = buttons({
      ...actions,
      Find: () => openSearchPanel(this.view),
      Download: () => this.download(fileName),
      Reset: () => this.reset(),
    });
    this.root = element('div', { className: 'editor' }, tools, this.view.dom, this.status, this.findings);
    signal.addEventListener('abort', () => {
      clearTimeout(this.timer);
      this.view.destroy();
    });
    draft.afterCheck.add((source) => this.follow(source));
    draft.check();
  }

  reveal(definition: DefinitionName): void {
    const found = definitionsIn(treeOf(this.draft.text)).find((each) => keyOf(each) === keyOf(definition));
    if (found) this.goTo(found.key.offset, 'start');
  }

  private async download(fileName: string): Promise<void> {
    const { draft } = this;
    draft.check();
    const question = 'This text has a mistake in it, so a game would refuse the file.';
    const answer = draft.verdict.isRunning
      ? 'Download it as it is'
      : await ask([question], 'Download the last good content', 'Download it as it is', 'Cancel');
    if (answer !== 'Cancel')
      downloadJson(fileName, answer === 'Download it as it is' ? draft.text : draft.goodText);
  }

  private async reset(): Promise<void> {
    const { draft } = this;
    if (draft.text === draft.shippedText) return;
    const names = changedNames(changesBetween(draft.shippedText, draft.text));
    const question = `Discard your edits${names.length > 0 ? ` to ${listOf(names)}` : ''}?`;
    if ((await ask([question], 'Discard', 'Cancel')) === 'Cancel') return;
    draft.replace(draft.shippedText);
    // So that Undo brings them back.
    this.view.focus();
  }

  private onChange(): void {
    const text = this.view.state.doc.toString();
    if (text === this.draft.text) return;
    this.draft.type(text);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.draft.check();
      // The list of problems may have grown over the line that is being typed.
      this.view.dispatch({ scrollIntoView: true });
    }, CHECK_AFTER_MILLISECONDS);
  }

  /** Shows the draft as it was last checked. A button or another tab may have changed its text. */
  private follow(source: EditSource): void {
    const { view, draft, status } = this;
    const { findings, isRunning } = draft.verdict;
    clearTimeout(this.timer);
    const shown = view.state.doc.toString();
    // Undo must not take back what was typed elsewhere.
    const annotations = Transaction.addToHistory.of(source === 'this tab');
    if (shown !== draft.text) view.dispatch({ changes: difference(shown, draft.text), annotations });
    this.mark(findings);
    status.textContent = statusOf(draft);
    status.classList.toggle('fault', !isRunning);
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
    const rows = diagnostics.slice(0, MOST_FINDINGS_LISTED).map(({ from, severity, message }) => {
      const jump = element(
        'button',
        { onclick: () => this.goTo(from, 'center') },
        `Line ${view.state.doc.lineAt(from).number}`,
      );
      return element('li', { className: severity }, jump, ` ${message}`);
    });
    this.findings.replaceChildren(...rows);
  }

  private goTo(offset: number, y: 'start' | 'center'): void {
    const anchor = Math.min(offset, this.view.state.doc.length);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y }),
    });
    this.view.focus();
  }
}
