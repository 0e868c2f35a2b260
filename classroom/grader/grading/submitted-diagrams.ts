import { UnreadableDiagram, type DrawnDiagram } from '../../../uml/drawn/drawn-diagram.ts';
import { readMarkup } from '../../../uml/drawn/markup.ts';
import { wordsIn } from '../../../uml/drawn/names.ts';
import { readDrawio, UnpackingRoom } from '../../../uml/drawn/read-drawio.ts';
import { readPlantUml } from '../../../uml/drawn/read-plantuml.ts';
import { isGenerated } from '../../../uml/stamp.ts';
import { filesIn, type Lab } from '../../project/lab-value.ts';
import { textOf } from '../../project/text.ts';
import { DIAGRAM, PLANTUML, type Files } from '../submissions/files.ts';
import { MB } from '../submissions/unpack.ts';
import { codeNames, isCapitalised, type CodeNames } from './code-names.ts';

/** A file that may be a student's diagram. With no drawing, words or problem, it is a picture. */
export interface DiagramFile {
  /** Its path in the lab's folder. */
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly isGenerated?: boolean;
  /** What it shows, if it is PlantUML or draw.io. */
  readonly drawing?: DrawnDiagram;
  /** The names in it, if it is another kind of text. */
  readonly words?: readonly string[];
  /** Why it can't be read. It goes on from the name. */
  readonly problem?: string;
}

/** Of one student's diagrams together, so that many files take no longer than one. */
const MAX_MB = { PlantUML: 0.5, 'other diagrams': 5 };

const PICTURE = /\.(png|jpe?g|pdf)$/i;
const IMAGE = /\.(png|jpe?g|svg)$/i;
const SHAPES = /^(path|image|use|line|polygon|polyline|circle|ellipse)$/;

/** The paths of the files that may be the student's diagrams. */
export function diagramsIn(lab: Lab, files: Files, { strings } = codeNames(lab, files)): string[] {
  const nameOf = (path: string): string => path.slice(lab.id.length + 1);
  const all = [...files].filter(([path]) => path.startsWith(`${lab.id}/`) && DIAGRAM.test(path));
  const named = new Set(
    strings
      .filter((text) => IMAGE.test(text))
      .map((text) => text.toLowerCase().replace(/^(url:|.*\})?[./]*/s, '')),
  );
  const isArt = (name: string): boolean =>
    /^(cover\.svg$|given\/)/.test(name) ||
    lab.alsoHandOut?.includes(name) === true ||
    (lab.alsoHandOut?.includes(name.replace(/\/.*/, '')) === true && !/uml|diagram/i.test(name)) ||
    isLoaded(name, named);
  const art = [
    ...all.filter(([path]) => isArt(nameOf(path))),
    ...[...files].filter(([path]) => /\.(gif|webp)$/i.test(path)),
    ...filesIn(lab, 'given'),
  ];
  // A copy of a sprite is a sprite, whatever it is called.
  return all
    .filter(([, bytes]) => bytes.length > 0)
    .filter(([, bytes]) => !art.some(([, other]) => isSame(bytes, other)))
    .map(([path]) => path)
    .toSorted();
}

/** Reads each diagram, but not a picture that was exported from one that can be read. */
export function readDiagrams(lab: Lab, files: Files, code: CodeNames): DiagramFile[] {
  const isSource = (path: string): boolean => PLANTUML.test(path) || /\.drawio\b/i.test(path);
  const paths = diagramsIn(lab, files, code).toSorted((a, b) => +isSource(b) - +isSource(a));
  const stemOf = (path: string): string => path.replace(/(\.drawio)?\.\w+$/i, '');
  const known = new Set<string>();
  const left = { ...MAX_MB };
  const room = new UnpackingRoom();
  return paths.flatMap((path): DiagramFile[] => {
    const file = {
      name: path.slice(lab.id.length + 1),
      bytes: files.get(path) ?? new Uint8Array(),
    };
    if (/\.(png|jpe?g|pdf|svg)$/i.test(path) && known.has(stemOf(path))) return [];
    if (PICTURE.test(path)) return [file];
    const kind = PLANTUML.test(path) ? 'PlantUML' : 'other diagrams';
    if (file.bytes.length > left[kind] * MB) {
      return [{ ...file, problem: `is past the limit of ${MAX_MB[kind]} MB of ${kind}` }];
    }
    left[kind] -= file.bytes.length / MB;
    const text = textOf(file.bytes);
    const read = { ...file, isGenerated: isGenerated(text), ...contentOf(path, text, room) };
    if (read.isGenerated || read.drawing?.boxes.length) known.add(stemOf(path));
    return [read];
  });
}

function contentOf(
  path: string,
  text: string,
  room: UnpackingRoom,
): Pick<DiagramFile, 'drawing' | 'words' | 'problem'> {
  try {
    if (text.trim() === '') return { words: [] };
    if (PLANTUML.test(path)) return { drawing: readPlantUml(text) };
    if (/\.drawio(\.xml)?$/i.test(path)) return { drawing: readDrawio(text, room) };
    if (!/\.svg$/i.test(path)) return { words: wordsIn(text).filter(isCapitalised) };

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

/** Whether the code names a picture, or may work its name out, as it can for one in assets/. */
function isLoaded(name: string, named: ReadonlySet<string>): boolean {
  if (!IMAGE.test(name)) return false;
  const steps = name.toLowerCase().split('/');
  // The sprite 'frog.png' is not diagrams/frog.png.
  const starts = /^(diagrams?|docs?|uml)$/.test(steps[0] ?? '') ? [0] : [...steps.keys()];
  if (starts.some((start) => named.has(steps.slice(start).join('/')))) return true;
  return /^(src\/)?assets\//i.test(name) && !/uml|diagram|design|class/i.test(name);
}

function isSame(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && one.every((byte, at) => byte === other[at]);
}
