// Gets at what a diagram says, whichever kind of file it was saved in.
import { Lexer, walkTokens } from 'marked';
import { UnreadableDiagram, type DrawnDiagram } from '../../../uml/drawn/drawn-diagram.ts';
import { readMarkup } from '../../../uml/drawn/markup.ts';
import { wordsIn } from '../../../uml/drawn/names.ts';
import { textInPng } from '../../../uml/drawn/png-text.ts';
import { readDrawio } from '../../../uml/drawn/read-drawio.ts';
import { readMermaid } from '../../../uml/drawn/read-mermaid.ts';
import { readPlantUml } from '../../../uml/drawn/read-plantuml.ts';
import type { UnpackingRoom } from '../../../uml/drawn/unpack.ts';
import { textOf } from '../../project/text.ts';
import { DRAWIO, MERMAID, PICTURE, PLANTUML } from '../submissions/files.ts';
import { isCapitalised } from './code-names.ts';

/** A diagram as text. Of a format that is 'other', only the names are read. */
export interface Source {
  readonly format: 'PlantUML' | 'Mermaid' | 'draw.io' | 'SVG' | 'other';
  readonly text: string;
}

/** With none of these, it is a picture. */
export interface Content {
  /** What it shows, if it is PlantUML, Mermaid or draw.io. */
  readonly drawing?: DrawnDiagram;
  /** The names in it, if it is another kind of text. */
  readonly words?: readonly string[];
  /** Why it can't be read. It goes on from the name. */
  readonly problem?: string;
}

const SHAPES = /^(path|image|use|line|polygon|polyline|circle|ellipse)$/;
const BEGINS_PLANTUML = /^\s*@startuml/m;

/** The source of a diagram's file. A picture has none, unless the program that made it put one in. */
export function sourceOf(path: string, bytes: Uint8Array, room: UnpackingRoom): Source | undefined {
  if (/\.png$/i.test(path)) return sourceInPng(bytes, room);
  if (PICTURE.test(path)) return undefined;
  const text = textOf(bytes);
  if (PLANTUML.test(path)) return { format: 'PlantUML', text };
  if (MERMAID.test(path)) return { format: 'Mermaid', text };
  if (DRAWIO.test(path) || /\.xml$/i.test(path)) return { format: 'draw.io', text };
  return { format: /\.svg$/i.test(path) ? 'SVG' : 'other', text };
}

function sourceInPng(png: Uint8Array, room: UnpackingRoom): Source | undefined {
  try {
    const encoded = textInPng(png, ['mxfile', 'mxGraphModel'], room);
    if (encoded) {
      return { format: 'draw.io', text: decodeURIComponent(encoded.replaceAll('+', ' ')) };
    }
    const text = textInPng(png, ['plantuml'], room);
    return text ? { format: 'PlantUML', text } : undefined;
  } catch {
    // It is still a picture that a person can look at.
    return undefined;
  }
}

/** The diagrams that are written out in a README or in notes. */
export function sourcesInNotes(notes: string): Source[] {
  if (!/mermaid|classDiagram|p(lant)?uml|@startuml/i.test(notes)) return [];
  const blocks: Source[] = [];
  void walkTokens(Lexer.lex(notes), (token) => {
    if (token.type === 'code') blocks.push(...sourceIn(token.text, token.lang));
  });
  // A diagram may have no fence around it, though other code has.
  return blocks.length > 0 ? blocks : sourceIn(notes);
}

function sourceIn(text: string, language = ''): Source[] {
  if (/^mermaid/i.test(language) || /^\s*classDiagram/.test(text)) {
    return [{ format: 'Mermaid', text }];
  }
  const isPlantUml = /^p(lant)?uml/i.test(language) || BEGINS_PLANTUML.test(text);
  return isPlantUml ? [{ format: 'PlantUML', text }] : [];
}

export function contentOf({ format, text }: Source, room: UnpackingRoom): Content {
  try {
    if (text.trim() === '') return { words: [] };
    if (format === 'PlantUML') return { drawing: readPlantUml(text) };
    if (format === 'Mermaid') return { drawing: readMermaid(text) };
    if (format === 'draw.io') return { drawing: readDrawio(text, room) };
    if (format === 'other') return { words: wordsIn(text).filter(isCapitalised) };

    const { tags, lines } = readMarkup(text, 'xml');
    // draw.io keeps the diagram itself in an SVG that it can open again.
    const inner = tags[0]?.attributes.content;
    if (inner?.startsWith('<mxfile')) return { drawing: readDrawio(inner, room) };
    const words = wordsIn(lines.join('\n')).filter(isCapitalised);
    return words.length === 0 && tags.some(({ name }) => SHAPES.test(name)) ? {} : { words };
  } catch (error) {
    if (error instanceof UnreadableDiagram) return { problem: error.message };
    throw error;
  }
}
