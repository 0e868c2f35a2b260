import { expectWithin, UnreadableDiagram } from './drawn-diagram.ts';

export interface Line {
  readonly number: number;
  readonly text: string;
}

/** A file's diagrams, without comments and without anything for the preprocessor. */
export interface Blocks {
  readonly blocks: readonly (readonly Line[])[];
  /** The directives that were left out, and might have added to a diagram. */
  readonly directives: readonly Line[];
}

const MAX_LINES = 20_000;
const MAX_LINE_LENGTH = 2000;

const MACRO = /^!(unquoted\s+)?(procedure|function|definelong)\b(?!.*!return)/i;
const END_OF_MACRO = /^!end\s*(procedure|function|definelong)/i;
const ONLY_LOOKS = /^!(theme|pragma|end|else)/i;

/** Nothing is included or expanded, so a diagram can neither reach a file nor loop. */
export function blocksIn(source: string): Blocks {
  const lines = linesIn(source);
  const other = lines.find(({ text }) => /^@start(?!uml)/i.test(text));
  const isMarked = lines.some(({ text }) => /^@startuml/i.test(text));
  if (other && !isMarked) throw new UnreadableDiagram(`is no class diagram, but "${other.text}"`);

  const blocks: Line[][] = isMarked ? [] : [[]];
  const directives: Line[] = [];
  let block = blocks[0];
  let isInMacro = false;
  for (const line of lines) {
    const { text } = line;
    if (/^@startuml/i.test(text)) blocks.push((block = []));
    else if (/^@(start|end)/i.test(text)) block = undefined;
    else if (isInMacro) isInMacro = !END_OF_MACRO.test(text);
    else if (!text.startsWith('!')) block?.push(line);
    else if (block && !ONLY_LOOKS.test(text)) {
      directives.push(line);
      isInMacro = MACRO.test(text);
    }
  }
  return { blocks, directives };
}

function linesIn(source: string): Line[] {
  const texts = source.split(/\r\n?|\n/);
  expectWithin(MAX_LINES, texts.length, 'lines');
  const lines: Line[] = [];
  let isInComment = false;
  let begun = '';
  for (const [index, whole] of texts.entries()) {
    expectWithin(MAX_LINE_LENGTH, begun.length + whole.length, 'characters in a line');
    const rest: string = isInComment ? `/'${whole}` : whole.replace(/^\s*'(?!\/).*/s, '');
    const [text = '', ...comment] = rest.replaceAll(/\/'.*?'\//gs, '').split("/'");
    isInComment = comment.length > 0;
    const joined = (begun + text).replaceAll(/\s+/g, ' ').trim();
    begun = joined.endsWith('\\') ? joined.slice(0, -1) : '';
    if (joined && !joined.endsWith('\\')) lines.push({ number: index + 1, text: joined });
  }
  return lines;
}
