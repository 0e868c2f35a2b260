import type { Diagram } from '../../uml/views/diagram.ts';
import type { Lab } from './lab-value.ts';
import { textOf } from './text.ts';

const BLOCK = /(<!-- diagrams -->)[^]*?(<!-- \/diagrams -->)/;
const GIVEN_BLOCK = /(<!-- given diagrams -->)[^]*?(<!-- \/given diagrams -->)/;

const EMPTY_BLOCK = '<!-- diagrams -->\n<!-- /diagrams -->';

/** Whether a README has a word that the template lacks in that place. */
export function isWrittenReadme(lab: Lab, bytes: Uint8Array): boolean {
  const template = wordsOf(readmeTemplate(lab));
  let from = 0;
  return !wordsOf(textOf(bytes)).every((word) => (from = template.indexOf(word, from) + 1) > 0);
}

/** A letter in an encoding other than UTF-8 reads as U+FFFD, and is a letter all the same. */
function wordsOf(readme: string): string[] {
  return (
    readme
      .replace(BLOCK, '')
      .replace(GIVEN_BLOCK, '')
      .match(/[\p{L}\p{N}\uFFFD]+/gu) ?? []
  );
}

/** A student's README doesn't, so the diagrams that they hand in show only their own code. */
export function asksForGivenDiagrams(readme: string): boolean {
  return GIVEN_BLOCK.test(readme);
}

/** A README with the marked blocks that it has showing these diagrams from `diagrams/`. */
export function withDiagrams(
  readme: string,
  own: readonly Diagram[],
  given: readonly Diagram[],
): string {
  const details = own.filter(({ name }) => name.startsWith('detail'));
  const links = details.map(
    ({ name, title }) => `[${plain(title.replace('Detail: ', ''))}](diagrams/${name}.svg)`,
  );
  const paragraphs = [
    ...own.filter((diagram) => !details.includes(diagram)).flatMap(figure),
    `**Every type and member${details.length > 1 ? ', by folder' : ''}:** ${links.join(', ')}.`,
  ];
  const gap = readme.includes('\r\n') ? '\r\n\r\n' : '\n\n';
  return readme
    .replace(BLOCK, (_, open, close) => [open, ...paragraphs, close].join(gap))
    .replace(GIVEN_BLOCK, (_, open, close) => [open, ...given.flatMap(figure), close].join(gap));
}

function figure({ name, title, caption }: Diagram): string[] {
  return [`**${plain(title)}.** ${caption}`, `![${plain(title)}](diagrams/${name}.svg)`];
}

/** The name of a folder stays text. The block is ASCII, so it suits a README in any encoding. */
function plain(text: string): string {
  return text.replaceAll(/[^a-z\d ,./:-]/giu, (character) => `&#${character.codePointAt(0)};`);
}

/** The README that a student fills in. */
export function readmeTemplate({ title, readmeSections }: Lab): string {
  const sections = {
    'How to play': 'Say how your game is played, and which parts of it work.',
    Design: 'Say what each of your classes is for, and where you used each pattern.',
    ...readmeSections,
    'Known bugs': 'List each bug that you have seen. One that is listed here costs nothing extra.',
  };
  return [
    `# ${title}`,
    ...Object.entries(sections).map(([heading, task]) => `## ${heading}\n\n<!-- ${task} -->`),
    `## Diagrams\n\n${EMPTY_BLOCK}\n`,
  ].join('\n\n');
}
