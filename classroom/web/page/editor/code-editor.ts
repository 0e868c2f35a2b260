import { acceptCompletion } from '@codemirror/autocomplete';
import { indentWithTab, isolateHistory } from '@codemirror/commands';
import { markdown } from '@codemirror/lang-markdown';
import { Annotation, EditorState, type ChangeSpec } from '@codemirror/state';
import { EditorView, keymap, tooltips } from '@codemirror/view';
import { basicSetup } from 'codemirror';
import { NOTES, SCRIPT } from '../../../grader/submissions/files.ts';
import { theme } from './theme.ts';
import { othersChanged, typescriptHelp, type Helper } from './typescript-help.ts';

export interface EditorHost extends Helper {
  /** `removed` counts the characters that the edit did away with. */
  edited(path: string, text: string, removed: number): void;
}

/** Marks a change that was made elsewhere, and so needs no saving. */
const fromOutside = Annotation.define<true>();

/** One CodeMirror for all files. Each keeps its own cursor, scroll and undo. */
export class CodeEditor {
  readonly #view = new EditorView();
  readonly #host: EditorHost;
  readonly #left = new Map<
    string,
    { state: EditorState; scroll: ReturnType<EditorView['scrollSnapshot']> }
  >();
  #path = '';

  constructor(host: EditorHost) {
    this.#host = host;
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get cursor(): number {
    return this.#view.state.selection.main.head;
  }

  get word(): string {
    const { state } = this.#view;
    const range = state.wordAt(this.cursor);
    if (!range) return '';
    const isPrivate = range.from > 0 && state.sliceDoc(range.from - 1, range.from) === '#';
    return state.sliceDoc(range.from - Number(isPrivate), range.to);
  }

  /** Also takes the new text of the file that it shows already. */
  show(path: string, text: string, isOwn: boolean): void {
    const view = this.#view;
    if (path !== this.#path) {
      this.#left.set(this.#path, { state: view.state, scroll: view.scrollSnapshot() });
      this.#path = path;
      const left = this.#left.get(path);
      view.setState(left?.state ?? this.#stateOf(path, text, isOwn));
      view.dispatch({ effects: left?.scroll ?? EditorView.scrollIntoView(0) });
    }
    view.dispatch({
      changes: difference(view.state.doc.toString(), text),
      effects: othersChanged.of(null),
      annotations: [fromOutside.of(true), isolateHistory.of('full')],
    });
  }

  /** Puts the cursor on a line, or so many characters into the file. */
  goTo(place: { line: number } | { from: number }): void {
    const { doc } = this.#view.state;
    const anchor =
      'from' in place
        ? Math.min(place.from, doc.length)
        : doc.line(Math.max(1, Math.min(place.line, doc.lines))).from;
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
  }

  focus(): void {
    this.#view.focus();
  }

  #stateOf(path: string, doc: string, isOwn: boolean): EditorState {
    const extensions = [
      basicSetup,
      theme,
      tooltips({ position: 'fixed' }),
      EditorView.lineWrapping,
      EditorState.readOnly.of(!isOwn),
      EditorView.contentAttributes.of({
        'aria-label': path,
        'aria-describedby': 'keys',
        tabindex: '0',
      }),
      keymap.of(isOwn ? [{ key: 'Tab', run: acceptCompletion }, indentWithTab] : []),
      SCRIPT.test(path) ? typescriptHelp(path, this.#host) : NOTES.test(path) ? markdown() : [],
      EditorView.updateListener.of(({ docChanged, transactions, changes, state }) => {
        if (!docChanged || transactions.some((each) => each.annotation(fromOutside))) return;
        let removed = 0;
        changes.iterChangedRanges((from, to) => (removed += to - from));
        this.#host.edited(path, state.doc.toString(), removed);
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}

/** The one change that leaves the most of both ends alone, and with them the cursor. */
function difference(old: string, now: string): ChangeSpec {
  if (old === now) return [];
  const most = Math.min(old.length, now.length);
  let [from, end] = [0, 0];
  while (from < most && old[from] === now[from]) from++;
  while (from + end < most && old.at(-1 - end) === now.at(-1 - end)) end++;
  return { from, to: old.length - end, insert: now.slice(from, now.length - end) };
}
