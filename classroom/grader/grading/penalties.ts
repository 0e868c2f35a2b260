import type { Lab } from '../../project/lab.ts';
import { isWrittenReadme } from '../../project/readme.ts';
import { textOf } from '../../project/text.ts';
<<<<<<< HEAD
import { README, type Files } from '../submissions/files.ts';
import { checkDiagram } from './diagram-check.ts';
import type { Paperwork, Penalty } from './results.ts';

/** What the diagram and the README cost, and what a person should see of them. */
export function paperworkOf(lab: Lab, files: Files): Paperwork {
=======
import { isAsset, loadsAssets } from '../submissions/asset-files.ts';
import { DIAGRAM, README, SCRIPT, type Files } from '../submissions/files.ts';
import type { Penalty } from './results.ts';

/** Among a game's own images, only one that is named so passes for a diagram. */
const NAMED = /uml|diagram/i;

export function penaltiesFor(lab: Lab, files: Files): Penalty[] {
>>>>>>> next
  const { uml, readme } = lab.penalties;
  const diagram = uml > 0 ? checkDiagram(lab, files) : undefined;
  const penalties: Penalty[] = [];
  if (diagram?.isMissing) penalties.push({ id: 'uml', points: uml, reason: diagram.summary });
  if (readme > 0 && readmeIn(lab, files) === undefined) {
    const reason = 'The README is missing, empty or not filled in.';
    penalties.push({ id: 'readme', points: readme, reason });
  }
  return { penalties, holds: diagram?.hold ? [diagram.hold] : [], diagramLook: diagram?.look };
}

/** The text of the student's README, unless they wrote none. */
export function readmeIn(lab: Lab, files: Files): string | undefined {
  const [readme] = [...files]
    .filter(([path]) => path.startsWith(`${lab.id}/`))
    .map(([path, bytes]) => ({ name: path.slice(lab.id.length + 1), bytes }))
    .filter(({ name, bytes }) => README.test(name) && isWrittenReadme(lab, bytes))
    .toSorted((a, b) => a.name.length - b.name.length || (a.name < b.name ? -1 : 1));
  if (!readme) return undefined;
  const isText = !/\.(pdf|rtf|docx?|odt|pages)$/i.test(readme.name);
  return isText ? textOf(readme.bytes) : `It is ${readme.name}. Open it in the student's upload.`;
}
<<<<<<< HEAD
=======

/** The paths of the files that may be the student's diagrams. */
export function diagramsIn(lab: Lab, files: Files): string[] {
  const isGiven = (name: string): boolean =>
    /^(cover\.svg$|given\/)/.test(name) ||
    lab.alsoHandOut?.includes(name) === true ||
    (name.includes('/') &&
      lab.alsoHandOut?.includes(name.replace(/\/.*/, '')) === true &&
      !NAMED.test(name));
  const hasAssets = loadsAssets(
    [...files].flatMap(([path, bytes]) => (SCRIPT.test(path) ? [bytes] : [])),
  );
  const isSprite = (name: string): boolean => hasAssets && isAsset(lab, name) && !NAMED.test(name);
  return ownFiles(lab, files)
    .filter(({ name, bytes }) => DIAGRAM.test(name) && bytes.length > 0)
    .filter(({ name }) => !isGiven(name) && !isSprite(name))
    .map(({ name }) => `${lab.id}/${name}`);
}

function ownFiles({ id }: Lab, files: Files): { name: string; bytes: Uint8Array }[] {
  return [...files]
    .filter(([path]) => path.startsWith(`${id}/`))
    .map(([path, bytes]) => ({ name: path.slice(id.length + 1), bytes }))
    .toSorted((a, b) => (a.name < b.name ? -1 : 1));
}
>>>>>>> next
