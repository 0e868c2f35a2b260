import { UnpackingRoom } from '../../../uml/drawn/unpack.ts';
import { isGenerated } from '../../../uml/stamp.ts';
import { filesIn, type Lab } from '../../project/lab-value.ts';
import { textOf } from '../../project/text.ts';
import { isDiagram, NOTES, PICTURE, README, type Files } from '../submissions/files.ts';
import { MB } from '../submissions/unpack.ts';
import { codeNames, type CodeNames } from './code-names.ts';
import {
  contentOf,
  sourceOf,
  sourcesInNotes,
  type Content,
  type Source,
} from './diagram-sources.ts';

/** What may be a student's diagram: a file, or a part of their README. */
export interface DiagramFile extends Content {
  /** The file's path in the lab's folder. */
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly source?: Source;
  readonly isGenerated?: boolean;
}

/** Of one student's diagrams together, so that many files take no longer than one. */
const MAX_MB = { PlantUML: 0.5, 'other diagrams': 5 };
const MAX_NOTES_BYTES = 200_000;

const IMAGE = /\.(png|jpe?g|svg|gif|webp|bmp)$/i;

/** The paths of the files that may be the student's diagrams. */
export function diagramsIn(lab: Lab, files: Files, { strings } = codeNames(lab, files)): string[] {
  const nameOf = (path: string): string => path.slice(lab.id.length + 1);
  const all = [...files].filter(
    ([path, bytes]) => path.startsWith(`${lab.id}/`) && isDiagram(path, bytes),
  );
  const named = new Set(
    strings
      .filter((text) => IMAGE.test(text))
      .map((text) => text.toLowerCase().replace(/^(url:)?[./]*/, '')),
  );
  const isArt = (name: string): boolean =>
    /^(cover\.svg$|given\/)/.test(name) ||
    lab.alsoHandOut?.includes(name) === true ||
    (lab.alsoHandOut?.includes(name.replace(/\/.*/, '')) === true && !/uml|diagram/i.test(name)) ||
    isLoaded(name, named);
  const art = [...all.filter(([path]) => isArt(nameOf(path))), ...filesIn(lab, 'given')];
  // A copy of a sprite is a sprite, whatever it is called.
  return all
    .filter(([, bytes]) => bytes.length > 0)
    .filter(([, bytes]) => !art.some(([, other]) => isSame(bytes, other)))
    .map(([path]) => path)
    .toSorted();
}

/** Reads each diagram, but not a picture that was exported from one that can be read. */
export function readDiagrams(lab: Lab, files: Files, code: CodeNames): DiagramFile[] {
  const isExport = (path: string): boolean => PICTURE.test(path) || /\.svg$/i.test(path);
  const stemOf = (path: string): string => path.replace(/(\.(drawio|dio|draw))?\.\w+$/i, '');
  const known = new Set<string>();
  const left = { ...MAX_MB };
  const room = new UnpackingRoom();
  const fileAt = (path: string): DiagramFile => ({
    name: path.slice(lab.id.length + 1),
    bytes: files.get(path) ?? new Uint8Array(),
  });

  function read(file: DiagramFile, source: Source): DiagramFile {
    const kind =
      source.format === 'PlantUML' || source.format === 'Mermaid' ? 'PlantUML' : 'other diagrams';
    if (source.text.length > left[kind] * MB) {
      return { ...file, problem: `is past the limit of ${MAX_MB[kind]} MB of ${kind}` };
    }
    left[kind] -= source.text.length / MB;
    return { ...file, source, isGenerated: isGenerated(source.text), ...contentOf(source, room) };
  }

  const paths = diagramsIn(lab, files, code).toSorted((a, b) => +isExport(a) - +isExport(b));
  const saved = paths.flatMap((path): DiagramFile[] => {
    if (isExport(path) && known.has(stemOf(path))) return [];
    const file = fileAt(path);
    const source = sourceOf(path, file.bytes, room);
    const diagram = source ? read(file, source) : file;
    if (!diagram.isGenerated && !diagram.drawing?.boxes.length) {
      return [PICTURE.test(path) ? file : diagram];
    }
    known.add(stemOf(path));
    return [diagram];
  });
  const written = notesIn(lab, files).flatMap(({ path, text }) =>
    sourcesInNotes(text).map((source) => read(fileAt(path), source)),
  );
  return [...saved, ...written];
}

/** The README and other notes, as far as they are searched for a diagram. */
export function notesIn(lab: Lab, files: Files): { path: string; text: string }[] {
  return [...files]
    .filter(([path]) => path.startsWith(`${lab.id}/`) && !PICTURE.test(path))
    .filter(([path]) => README.test(path) || NOTES.test(path))
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, bytes]) => ({ path, text: textOf(bytes.subarray(0, MAX_NOTES_BYTES)) }));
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
