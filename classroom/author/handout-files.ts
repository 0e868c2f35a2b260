import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Rubric } from '../grader/grading/rubric.ts';
import { pathFrom, SCRIPT } from '../grader/submissions/files.ts';
import { filesUnder } from '../project/files.ts';
import type { Lab } from '../project/lab.ts';
import { readmeTemplate } from '../project/readme.ts';
import { importsAmong, nodesIn, parseFile } from '../project/syntax.ts';
import { givenFiles, privateTests, toolFiles, type ProjectFiles } from '../project/tool-files.ts';
import { UserError } from '../project/user-error.ts';

/** Everything in a handout of these labs that is not the student's to write. */
export function handoutFiles(labs: readonly Lab[]): ProjectFiles {
  return new Map([
    ...toolFiles(['cli', 'student', 'site', 'diagrams']),
    ...labs.flatMap((lab) => [...givenFiles(lab)]),
    ['README.md', Buffer.from(startHere(labs))],
  ]);
}

/** What the student's own files begin as. */
export function startingFiles(lab: Lab): ProjectFiles {
  const starter = join(lab.folder, 'starter');
  if (!existsSync(starter)) throw new UserError(`There is no starter to hand out in ${starter}.`);
  const files = new Map<string, Uint8Array>(filesUnder(starter, `labs/${lab.id}/src`));
  if (lab.lesson && lab.penalties.readme === 0) return files;
  return files.set(`labs/${lab.id}/README.md`, Buffer.from(readmeTemplate(lab)));
}

/** The README at the top of a handout. It fits one screen. */
function startHere(labs: readonly Lab[]): string {
  const lessons = labs.filter(({ lesson }) => lesson);
  const rows = labs
    .filter(({ lesson }) => !lesson)
    .map(
      ({ id, title, submission }) =>
        `| [${title}](labs/${id}/ASSIGNMENT.md) | \`labs/${id}/src/\` | \`${submission}.zip\` |`,
    );
  const aboutLessons = `
## Lessons

\`npm start -- lessons\` opens the first lesson that you haven't finished. Edit the files in its \`src/\`,
and save: the page shows your game and the next step. With no browser, read the lesson's \`ASSIGNMENT.md\`,
and type \`npm run check lessons\` after each step. For a hint, type
\`node bin/arcade.js check lessons --hints 1\`.

${lessons.map(({ id, title }) => `- [${title}](labs/${id}/ASSIGNMENT.md), in \`labs/${id}/src/\``).join('\n')}
`;
  const aboutLabs = `
## Labs

| Read | Write your code in | Hand in |
| - | - | - |
${rows.join('\n')}

The page shows your game, your score and the next step, anew at each save. Its tab "Hand in" makes
the zip.
`;
  return `# Start here

1. Install Node 20.19 or later from <https://nodejs.org>.
2. Open a terminal in this folder. On Windows: type \`cmd\` into File Explorer's address bar.
   (If PowerShell says that running scripts is disabled, type \`npm.cmd\` in place of \`npm\`.)
3. Type \`npm start\`, and open the address that it prints. The first time, it installs for a minute.
${lessons.length > 0 ? aboutLessons : ''}${rows.length > 0 ? aboutLabs : ''}
There is more in [docs/students.md](docs/students.md).
If you know p5, read [Coming from p5](docs/coming-from-p5.md)${lessons.length > 0 ? ' after lesson 2, as it uses classes' : ''}.
`;
}

/** What tells a handout's `check` of the points that private tests give. */
export async function privateLines(lab: Lab): Promise<ProjectFiles> {
  if (privateTests(lab).size === 0) return new Map();
  const [user] = [...givenFiles(lab)].find((file) => importsPrivateTest(lab, ...file)) ?? [];
  if (user) throw new UserError(`${user} imports from rubric/private/, which students don't get.`);
  const calls = (await Rubric.load(lab)).withheldLines.map(({ id, points, title, isManual }) => {
    const values = JSON.stringify([id, points, title]).slice(1, -1);
    return `kit.${isManual ? 'manualLine' : 'privateLine'}(${values});\n`;
  });
  const code = `// Your instructor has the rest of these lines.\nimport * as kit from '#rubric';\n\n${calls.join('')}`;
  return new Map([[`labs/${lab.id}/rubric/zz-private.rubric.ts`, Buffer.from(code)]]);
}

function importsPrivateTest({ id }: Lab, path: string, bytes: Uint8Array): boolean {
  const imports = SCRIPT.test(path) ? importsAmong(nodesIn(parseFile(path, bytes))) : [];
  return imports.some(({ value }) =>
    `${pathFrom(path, value)}/`.startsWith(`labs/${id}/rubric/private/`),
  );
}
