// The editor in the colours of arcade.css, and of code.css for the code.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const CHOSEN = '#2c3370';

export const theme = [
  EditorView.theme(
    {
      '&': { height: '100%', background: '#090a19', fontSize: '13px' },
      '&.cm-focused': { outline: '2px solid var(--edge)', outlineOffset: '-2px' },
      '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.5' },
      '.cm-content[data-language=typescript] .cm-line': {
        paddingLeft: 'calc(var(--wrap-indent) + 0.5ch)',
        textIndent: 'calc(-1 * var(--wrap-indent))',
      },
      '.cm-gutters': { background: '#090a19', color: 'var(--muted)' },
      '.cm-activeLine, .cm-activeLineGutter': { background: '#ffffff0d' },
      '.cm-cursor': { borderLeft: '2px solid var(--gold)' },
      '&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
        background: CHOSEN,
      },
      '.cm-tooltip, .cm-panels': { border: '1px solid var(--edge)', background: 'var(--panel)' },
      '.cm-tooltip': { maxWidth: 'min(34rem, 90vw)' },
      '.cm-tooltip-autocomplete > ul > li[aria-selected]': { background: CHOSEN },
      '.cm-panel :is(button, input)': { minHeight: '24px' },
    },
    { dark: true },
  ),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.bool, tags.null], color: 'var(--magenta)' },
      { tag: [tags.string, tags.regexp, tags.monospace], color: 'var(--good)' },
      { tag: tags.number, color: 'var(--gold)' },
      { tag: [tags.typeName, tags.className, tags.heading, tags.link], color: 'var(--cyan)' },
      { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
    ]),
  ),
];
