import { EMPTY_BLOCK } from '../diagrams/readme-block.ts';
import type { Lab } from '../project/lab.ts';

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
