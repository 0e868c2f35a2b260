import hljs from 'highlight.js/lib/core';
import typescript from 'highlight.js/lib/languages/typescript';
import { html } from 'lit-html';
import './code.css';

hljs.registerLanguage('typescript', typescript);

/** Highlighting more would hold the page up, and nobody typed that much. */
const MAX_LENGTH = 200_000;
const MAX_LINE_LENGTH = 2000;

/** Anyone's TypeScript, JavaScript or JSON, highlighted, as what to show for each of its lines. */
export function highlightedLines(code: string): unknown[][] {
  const plain = code.split(/\r\n?|\n/);
  if (code.length > MAX_LENGTH || plain.some(({ length }) => length > MAX_LINE_LENGTH)) {
    return plain.map((line) => [line]);
  }
  const lines: unknown[][] = [[]];
  function visit(node: Node, kind: string): void {
    if (node instanceof Element) {
      for (const child of node.childNodes) visit(child, node.classList[0] ?? kind);
      return;
    }
    for (const [index, text] of (node.textContent ?? '').split('\n').entries()) {
      if (index > 0) lines.push([]);
      lines.at(-1)?.push(kind ? html`<span class=${kind}>${text}</span>` : text);
    }
  }
  // Only the words and the names of their kinds are taken from the highlighter's HTML.
  const { value } = hljs.highlight(plain.join('\n'), { language: 'typescript' });
  visit(new DOMParser().parseFromString(`<span>${value}</span>`, 'text/html').body, '');
  return lines;
}
