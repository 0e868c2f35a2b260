import type { Lab } from '../../project/lab-value.ts';
import { isWrittenReadme } from '../../project/readme.ts';
import { textOf } from '../../project/text.ts';
import { README, type Files } from '../submissions/files.ts';
import { checkDiagram } from './diagram-check.ts';
import type { Paperwork, Penalty } from './results.ts';

/** What the diagram and the README cost, and what a person should see of them. */
export function paperworkOf(lab: Lab, files: Files): Paperwork {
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
