import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '../project/files.ts';
import type { Lab } from '../project/lab.ts';
import { readmeTemplate } from '../project/readme.ts';
import { givenFiles, toolFiles, type ProjectFiles } from '../project/tool-files.ts';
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
  return new Map([
    ...filesUnder(starter, `labs/${lab.id}/src`),
    [`labs/${lab.id}/README.md`, Buffer.from(readmeTemplate(lab))],
  ]);
}

/** The README at the top of a handout. It fits one screen. */
function startHere(labs: readonly Lab[]): string {
  const [first] = labs;
  const rows = labs.map(
    ({ id, title, submission }) =>
      `| [${title}](labs/${id}/ASSIGNMENT.md) | \`labs/${id}/src/\` | \`${submission}.zip\` |`,
  );
  return `# Start here

1. Install Node 20.19 or later from <https://nodejs.org>.
2. Open a terminal in this folder. On Windows: type \`cmd\` into File Explorer's address bar.
   (If PowerShell says that running scripts is disabled, type \`npm.cmd\` in place of \`npm\`.)
3. Type \`npm start\`, and open the address that it prints. The first time, it installs for a minute.

| Read | Write your code in | Hand in |
| - | - | - |
${rows.join('\n')}

| Command | Does |
| - | - |
| \`npm start\` | Runs your game, and reloads it when you save |
| \`npm run check\` | Shows your score and the next thing to do. It is the grader's own code |
| \`npm run watch\` | Checks again each time that you save. Run it in a second terminal |
| \`npm run uml\` | Draws your class diagrams |
| \`npm run pack\` | Makes the zip to hand in, and grades it. Fill in your lab's README.md first |

Check, watch and pack take the lab that you edited last. To choose, add its name:
\`npm run check ${first?.id}\`. Ctrl+C stops a command. There is more in [docs/students.md](docs/students.md).
If you know p5, read [Coming from p5](docs/coming-from-p5.md).
`;
}
