// Mermaid's class diagrams are PlantUML's in all but a few spellings, so they are read as those.
import { shorten } from '../plantuml/escape.ts';
import { MAX_TEXT_LENGTH, UnreadableDiagram, type DrawnDiagram } from './drawn-diagram.ts';
import { readPlantUml } from './read-plantuml.ts';

const SETTINGS = /^\s*---\r?\n[^]*?\n---/;
const ONLY_LOOKS =
  /^(%%|(classDiagram(-v2)?|direction|note|style|classDef|cssClass|click|link|callback|accTitle|accDescr)\b)/;

/** Each line becomes one line, so that a skipped one keeps its number. */
export function readMermaid(source: string): DrawnDiagram {
  const lines = source
    .replace(SETTINGS, (settings) => settings.replaceAll(/./g, ''))
    .split(/\r\n?|\n/)
    .map((line) => line.trim().slice(0, MAX_TEXT_LENGTH));
  const first = lines.find((line) => line && !line.startsWith('%%'));
  if (first && !first.startsWith('classDiagram')) {
    throw new UnreadableDiagram(`is no class diagram, but "${shorten(first, 50)}"`);
  }
  return readPlantUml(lines.map(inPlantUml).join('\n'));
}

function inPlantUml(line: string): string {
  if (ONLY_LOOKS.test(line)) return '';
  return line
    .replace(/\s*%%.*|;$/, '')
    .replace(/:::[\w-]+/, '')
    .replaceAll('`', '"')
    .replaceAll(/(?<=\w)~(?=\w)/g, '<')
    .replaceAll(/(?<=<.*)~/g, '>')
    .replace(/^class ([^\s[]+) ?\["[^"]*"\]/, 'class $1')
    .replace(/^(<<[^<>]+>>) ?(\S+)$/, 'class $2 $1')
    .replace(/(?<=\S)[$*]$/, '');
}
