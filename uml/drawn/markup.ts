import { Parser } from 'htmlparser2';
import { expectWithin } from './drawn-diagram.ts';

/** An element of XML or HTML. */
export interface Tag {
  readonly name: string;
  readonly attributes: Readonly<Partial<Record<string, string>>>;
  readonly parent?: Tag;
  /** The text directly in it. */
  text: string;
}

const MAX_DEPTH = 100;
const BREAKS = new Set(['br', 'p', 'div', 'hr', 'tr', 'li', 'text']);
const UNSEEN = new Set(['style', 'script', 'metadata']);

/** A document's elements, and the lines of text that it shows. It expands no entity of its own. */
export function readMarkup(markup: string, kind: 'xml' | 'html'): { tags: Tag[]; lines: string[] } {
  const tags: Tag[] = [];
  const open: Tag[] = [];
  let shown = '';
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const tag = { name, attributes, parent: open.at(-1), text: '' };
        tags.push(tag);
        expectWithin(MAX_DEPTH, open.push(tag), 'elements inside each other');
        if (BREAKS.has(name)) shown += '\n';
      },
      ontext(text) {
        const tag = open.at(-1);
        if (tag) tag.text += text;
        if (!UNSEEN.has(tag?.name ?? '')) shown += text;
      },
      onclosetag(name) {
        open.pop();
        if (BREAKS.has(name)) shown += '\n';
      },
    },
    { xmlMode: kind === 'xml' },
  );
  parser.end(markup);
  return { tags, lines: linesOf(shown) };
}

export function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.replaceAll(/\s+/g, ' ').trim() || []);
}
