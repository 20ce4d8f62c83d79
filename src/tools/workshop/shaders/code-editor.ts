import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import { Annotation, EditorState, type Extension, Transaction } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { clamp } from '../../../core/numbers.ts';
import { glsl } from './glsl.ts';

/** Marks a change that the user did not make here. */
const fromOutside = Annotation.define<boolean>();

/** The one stretch of `from` that has to be replaced to make `to`. */
function differenceOf(from: string, to: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < shorter && from[head] === to[head]) head++;
  while (head + tail < shorter && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  return { from: head, to: from.length - tail, insert: to.slice(head, to.length - tail) };
}

const THEME = EditorView.theme(
  {
    '&': { height: '100%', color: 'var(--white)', backgroundColor: 'var(--ink)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { font: 'inherit', lineHeight: '1.55' },
    '.cm-content': { caretColor: 'var(--gold)' },
    '.cm-line': { paddingLeft: 'calc(6px + 4ch)', textIndent: '-4ch' },
    '.cm-gutters': { color: 'var(--slate)', backgroundColor: 'var(--ink)', border: 'none' },
    '.cm-activeLine': { backgroundColor: '#27254666' },
    '.cm-selectionMatch': { backgroundColor: '#1e4a8f88' },
    '.cm-lintRange-error': { backgroundColor: '#b0234288' },
    '.cm-panels, .cm-tooltip': { backgroundColor: 'var(--raised)' },
  },
  { dark: true },
);

/** CodeMirror, with an undo history for each file. */
export class CodeEditor {
  readonly view = new EditorView();
  private readonly states = new Map<string, EditorState>();
  private readonly extensions: Extension;
  private path = '';

  /** `onEdit` is called for each change that is typed, or made through `replace`. */
  constructor(onEdit: () => void) {
    this.extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      highlightActiveLine(),
      highlightSelectionMatches(),
      // There is nothing to save, but the habit should not open the browser's dialog.
      keymap.of([
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        indentWithTab,
        { key: 'Mod-s', run: () => true },
      ]),
      glsl,
      THEME,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Shader source' }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged && !transactions.some((change) => change.annotation(fromOutside))) onEdit();
      }),
    ];
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  show(path: string, source: string): void {
    const { view } = this;
    const text = source.replace(/\r\n?/g, '\n');
    if (path !== this.path) {
      this.states.set(this.path, view.state);
      view.setState(this.states.get(path) ?? EditorState.create({ doc: text, extensions: this.extensions }));
      view.scrollDOM.scrollTop = 0;
      this.path = path;
    }
    // Ctrl+Z takes back typing only, and never a change from another tab, a drop or the disk.
    if (text !== this.text)
      view.dispatch({
        changes: differenceOf(this.text, text),
        annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)],
      });
  }

  replace(from: number, to: number, insert: string): void {
    this.view.dispatch({ changes: { from, to, insert } });
  }

  insert(text: string): void {
    this.view.dispatch(this.view.state.replaceSelection(text));
    this.view.focus();
  }

  markErrors(errors: readonly { readonly line: number; readonly cause: string }[]): void {
    const { view } = this;
    const diagnostics = errors.map(({ line, cause }) => {
      const { from, to, text } = this.lineAt(line);
      return {
        from: from + text.length - text.trimStart().length,
        to,
        message: cause,
        severity: 'error' as const,
      };
    });
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }

  goTo(line: number): void {
    this.view.dispatch({ selection: { anchor: this.lineAt(line).to }, scrollIntoView: true });
    this.view.focus();
  }

  private lineAt(line: number) {
    const { doc } = this.view.state;
    return doc.line(clamp(line, 1, doc.lines));
  }
}
