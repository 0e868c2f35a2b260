import { plantUmlDocument } from '../plantuml/document.ts';
import { codePoint, escape, shorten } from '../plantuml/escape.ts';
import { renderSvg } from '../svg/render.ts';
import { UnreadableDiagram, type DrawnDiagram } from './drawn-diagram.ts';
import { blocksIn } from './plantuml-lines.ts';

/** Show the picture as an image, and never as part of a page. */
export type Picture = { svg: string } | { problem: string };

const TIME_LIMIT_MS = 15_000;

const LINK = /\[\[[^[\]]*\]\]|\[\[\[[^[\]]*\]\]\]/g;
/** What starts a directive, a function, a link, an inner diagram, or a picture to be loaded. */
const ACTIVE = /[!%]|\[(?=\[)|\{(?=\{)|<(?=img|[$&:#]|style\s+file|latex|math)|^@/gi;

/** Draws the first diagram of anyone's PlantUML, with no includes, macros or links. */
export async function drawPlantUml(source: string, limitMs = TIME_LIMIT_MS): Promise<Picture> {
  try {
    const lines = (blocksIn(source).blocks[0] ?? []).map(({ text }) =>
      text.replaceAll(LINK, '').replaceAll(ACTIVE, codePoint),
    );
    if (lines.length === 0) return { problem: 'It is empty.' };
    return { svg: await renderSvg(['@startuml', ...lines, '@enduml'].join('\n'), { limitMs }) };
  } catch (error) {
    if (error instanceof UnreadableDiagram) return { problem: `It ${error.message}.` };
    return { problem: error instanceof Error ? error.message : String(error) };
  }
}

/** Draws what was read from a diagram, in a layout of PlantUML's choosing. */
export function redraw({ boxes, arrows }: DrawnDiagram): Promise<Picture> {
  const ids = new Map(boxes.map(({ id }, index) => [id, `B${index}`]));
  const text = (words: string): string => escape(shorten(words, 80));
  const lines = [
    'skinparam ClassAttributeIconSize 0',
    'hide circle',
    'hide empty members',
    ...boxes.flatMap(({ id, name, kind = 'class', rows }) => [
      `${kind} "${text(name)} " as ${ids.get(id)} ${kind === 'class' ? '' : `<<${kind}>>`} {`,
      ...rows.map((row) => row.replace(/^([-+#]?)\s*(.*)/, (_, sign, rest) => sign + text(rest))),
      '}',
    ]),
    ...arrows.map(({ kind, from, to, isPlain }) => {
      const line = kind === 'extends' || kind === 'association' ? '--' : '..';
      return kind === 'extends' || kind === 'implements'
        ? `${ids.get(to)} <|${line} ${ids.get(from)}`
        : `${ids.get(from)} ${line}${isPlain ? '' : '>'} ${ids.get(to)}`;
    }),
  ];
  return drawPlantUml(plantUmlDocument('top to bottom', lines));
}
