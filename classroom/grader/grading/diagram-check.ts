import { keyOf } from '../../../uml/drawn/names.ts';
import { shorten } from '../../../uml/plantuml/escape.ts';
import type { Lab } from '../../project/lab-value.ts';
import type { Hold } from '../hold.ts';
import type { Files } from '../submissions/files.ts';
import { codeNames, type CodeNames } from './code-names.ts';
import { looksGenerated } from './looks-generated.ts';
import { readDiagrams, type DiagramFile } from './submitted-diagrams.ts';

/** Whether a submission has a diagram of its code, going by the names of the classes alone. */
export interface DiagramCheck {
  /** What was found, in a sentence or two. */
  readonly summary: string;
  /** Whether that costs the lab's `uml` penalty. */
  readonly isMissing?: boolean;
  readonly hold?: Hold;
  /** What a person might look at, though the diagram counts. */
  readonly look?: string;
}

const MAX_LISTED = 6;

export function checkDiagram(lab: Lab, files: Files): DiagramCheck {
  const code = codeNames(lab, files);
  const all = readDiagrams(lab, files, code);
  const generated = all.filter(({ isGenerated }) => isGenerated);
  const own = all.filter(({ isGenerated }) => !isGenerated);
  // The generated files are parts of one diagram, and stand or fall together.
  const diagrams = [...own.map((file) => [file]), ...(lab.designFirst ? [] : [generated])];
  const verdicts = diagrams.flatMap((parts) => byNames(lab, parts, code) ?? []);
  const pictures = own.filter(({ drawing, words, problem }) => !drawing && !words && !problem);
  const doubt = verdicts.find(({ fits }) => !fits)?.summary ?? own.flatMap(whyUnread)[0];

  const fitting = verdicts.find(({ fits }) => fits);
  if (fitting) {
    const traced = lab.designFirst ? own.find((file) => looksGenerated(file, code)) : undefined;
    const look =
      traced &&
      `${traced.name} has just what "arcade uml" would draw from the code, so it may not have come first.`;
    return { summary: fitting.summary, look: look ?? fitting.look };
  }
  if (pictures.length > 0) {
    const look = `Only a person can tell whether this is a diagram of the code: ${listed(pictures.map(({ name }) => name))}.`;
    const summary = doubt ? `${look} ${doubt}` : look;
    return { summary, look: summary };
  }
  if (doubt) {
    const remedy = 'Look at the diagram, and set the points to take off for it ("uml")';
    return { summary: doubt, hold: { kind: 'diagram', reason: doubt, remedy, lines: ['uml'] } };
  }
  return { summary: whyMissing(lab, own, generated), isMissing: true };
}

/** Gives nothing for a diagram with no names in it. */
function byNames(
  { designFirst }: Lab,
  parts: readonly DiagramFile[],
  { own, borrowed, classCount }: CodeNames,
): { fits: boolean; summary: string; look?: string } | undefined {
  const [first] = parts;
  if (!first) return undefined;
  const name = first.isGenerated ? 'The generated diagram' : first.name;
  const boxes = parts.flatMap(({ drawing }) => drawing?.boxes ?? []);
  const shown =
    boxes.length > 0 ? boxes.map((box) => box.name) : parts.flatMap((p) => p.words ?? []);
  const names = [...new Map(shown.map((each) => [keyOf(each), each]))];
  if (names.length === 0) {
    const isRight = first.isGenerated && classCount === 0;
    return isRight ? { fits: true, summary: 'The code has no classes to draw.' } : undefined;
  }

  const found = names.filter(([key]) => own.has(key));
  const others = names.filter(([key]) => !own.has(key) && !borrowed.has(key));
  if (found.length === 0) {
    const fits = classCount === 0 && others.length < names.length;
    const all = listed(names.map(([, each]) => each));
    const summary = fits
      ? `The code declares no class, and ${name} shows ${all}.`
      : `${name} shows none of the code's own classes. It shows ${all}.`;
    return { fits, summary };
  }
  if (boxes.length === 0) {
    return { fits: true, summary: `${name} names ${found.length} of the code's types.` };
  }
  const drawn = found.length + others.length;
  const summary =
    others.length > 0
      ? `${name} shows ${drawn} classes, but the code has only ${found.length} of them. It lacks ${listed(others.map(([, each]) => each))}.`
      : `${name}: the code has ${drawn} of its ${drawn} ${drawn === 1 ? 'class' : 'classes'}.`;
  // Unfinished code is no reason for doubt, and a design may be left behind.
  if (found.length * 2 >= Math.min(drawn, classCount)) return { fits: true, summary };
  return designFirst ? { fits: true, summary, look: summary } : { fits: false, summary };
}

function whyUnread({ name, problem, drawing }: DiagramFile): string[] {
  if (problem) return [`${name} ${problem}.`];
  const [skipped] = drawing?.skipped ?? [];
  return skipped ? [`${name} has no class that can be read: ${skipped}.`] : [];
}

function whyMissing(
  { designFirst }: Lab,
  [empty]: readonly DiagramFile[],
  [generated]: readonly DiagramFile[],
): string {
  if (empty) return `There is no UML diagram: ${empty.name} shows no class.`;
  if (designFirst) {
    const none =
      'This lab asks for a UML diagram of your own design (PlantUML, Mermaid, draw.io or a picture).';
    return generated ? `${none} ${generated.name} is generated, and does not count.` : none;
  }
  return generated
    ? 'There is no UML diagram: the generated one shows no class.'
    : 'There is no UML diagram (PlantUML, Mermaid, draw.io or a picture).';
}

function listed(names: readonly string[]): string {
  const more = names.length > MAX_LISTED ? ` and ${names.length - MAX_LISTED} more` : '';
  const first = names.slice(0, MAX_LISTED).map((name) => shorten(name, 60));
  return first.join(', ') + more;
}
