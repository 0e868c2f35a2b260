import type { Diagram } from '../../uml/views/diagram.ts';
import type { Lab } from './lab.ts';

const [OPEN, CLOSE] = ['<!-- diagrams -->', '<!-- /diagrams -->'];
const BLOCK = new RegExp(`${OPEN}[^]*?${CLOSE}`);

const EMPTY_BLOCK = `${OPEN}\n${CLOSE}`;

/** What a person wrote in a README: all but its marked block. */
export function withoutDiagrams(readme: string): string {
  return readme.replace(BLOCK, '');
}

/** A README with its marked block, if it has one, showing these diagrams from `diagrams/`. */
export function withDiagrams(readme: string, diagrams: readonly Diagram[]): string {
  const details = diagrams.filter(({ name }) => name.startsWith('detail'));
  const links = details.map(
    ({ name, title }) => `[${plain(title.replace('Detail: ', ''))}](diagrams/${name}.svg)`,
  );
  const paragraphs = [
    ...diagrams
      .filter((diagram) => !details.includes(diagram))
      .flatMap(({ name, title, caption }) => [
        `**${plain(title)}.** ${caption}`,
        `![${plain(title)}](diagrams/${name}.svg)`,
      ]),
    `**Every type and member${details.length > 1 ? ', by folder' : ''}:** ${links.join(', ')}.`,
  ];
  const block = [OPEN, ...paragraphs, CLOSE].join('\n\n');
  return readme.replace(BLOCK, () =>
    readme.includes('\r\n') ? block.replaceAll('\n', '\r\n') : block,
  );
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
