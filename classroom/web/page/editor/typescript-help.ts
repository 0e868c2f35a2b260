// What TypeScript adds to the editor: errors, completion, hover, go to definition and rename.
import {
  autocompletion,
  pickedCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { javascript } from '@codemirror/lang-javascript';
import { linter, lintGutter } from '@codemirror/lint';
import { StateEffect, type Extension } from '@codemirror/state';
import { EditorView, hoverTooltip, keymap } from '@codemirror/view';
import type { Remote } from 'comlink';
import { html, render } from 'lit-html';
import type { Description, Language, Suggestion } from '../language/language.ts';

export interface Helper {
  readonly language: Remote<Language>;
  goToDefinition(): void;
  renameSymbol(): void;
}

/** Another file has changed, and with it perhaps the errors of this one. */
export const othersChanged = StateEffect.define();

const LINT_MS = 400;

/** CodeMirror's icon for each of TypeScript's kinds, where the two differ. */
const ICONS: Readonly<Record<string, string>> = {
  const: 'constant',
  let: 'variable',
  var: 'variable',
  parameter: 'variable',
  alias: 'variable',
  getter: 'property',
  module: 'namespace',
};

export function typescriptHelp(path: string, helper: Helper): Extension {
  const { language } = helper;
  return [
    javascript({ typescript: true }),
    lintGutter(),
    linter(
      async () =>
        (await language.problemsIn(path)).map((found) => ({ ...found, severity: 'error' })),
      {
        delay: LINT_MS,
        needsRefresh: ({ transactions }) =>
          transactions.some(({ effects }) => effects.some((effect) => effect.is(othersChanged))),
      },
    ),
    autocompletion({ override: [(context) => complete(path, language, context)] }),
    hoverTooltip(async (_, at) => {
      const found = await language.descriptionAt(path, at);
      return found
        ? { pos: found.from, end: found.to, create: () => ({ dom: card(found) }) }
        : null;
    }),
    keymap.of([
      { key: 'F12', run: () => (helper.goToDefinition(), true) },
      { key: 'F2', run: () => (helper.renameSymbol(), true) },
    ]),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const anchor = (event.ctrlKey || event.metaKey) && view.posAtCoords(event);
        if (typeof anchor !== 'number') return false;
        view.dispatch({ selection: { anchor } });
        helper.goToDefinition();
        return true;
      },
    }),
  ];
}

async function complete(
  path: string,
  language: Remote<Language>,
  context: CompletionContext,
): Promise<CompletionResult | null> {
  const { pos } = context;
  if (!context.explicit && !context.matchBefore(/(?<![\w$])[a-z_$#][\w$]*\.?|[)\]]\./i)) {
    return null;
  }
  const optionOf = (suggestion: Suggestion): Completion => ({
    label: suggestion.label,
    type: ICONS[suggestion.kind] ?? suggestion.kind,
    boost: -suggestion.rank,
    detail: suggestion.source && 'import',
    info: async () => card(await language.detailsOf(path, pos, suggestion)),
    apply(view, completion, from, to) {
      view.dispatch({
        changes: { from, to, insert: suggestion.label },
        selection: { anchor: from + suggestion.label.length },
        annotations: pickedCompletion.of(completion),
        userEvent: 'input.complete',
      });
      if (suggestion.source) void addImport(view, from, suggestion);
    },
  });

  async function addImport(view: EditorView, at: number, suggestion: Suggestion): Promise<void> {
    const above = view.state.sliceDoc(0, at);
    const { edits } = await language.detailsOf(path, at, suggestion);
    // The student may have typed on. An import goes above that.
    if (view.state.sliceDoc(0, at) === above) view.dispatch({ changes: edits });
  }

  return {
    from: context.matchBefore(/[\w$#]*/)?.from ?? pos,
    options: (await language.suggestionsAt(path, pos)).map(optionOf),
    validFor: /^[\w$#]*$/,
  };
}

function card({ code, words }: Description): HTMLElement {
  const element = document.createElement('div');
  element.className = 'description';
  render(html`<code>${code}</code>${words && html`<p>${words}</p>`}`, element);
  return element;
}
