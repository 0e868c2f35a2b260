import { join } from 'node:path';
import { ARCADE, ROOT, run, tempFolder } from '../support/arcade.ts';
import { median, millisecondsOf } from './statistics.ts';

const PEER = 'tplant@3.1.3';
const ROUNDS = 7;

export async function measure(report) {
  const tplant = await installPeer();
  const ours = (folder) => [ARCADE, 'uml', folder, '--stdout'];
  const theirs = (folder) => [
    tplant,
    '--associations',
    '--input',
    `${folder.replaceAll('\\', '/')}/**/*.ts`,
  ];

  const [small, big] = [tempFolder(madeUpProject(200)), tempFolder(madeUpProject(2000))];
  const projects = [
    ['classroom/', join(ROOT, 'classroom')],
    ['200 made-up classes', small],
  ];
  for (const [name, folder] of projects) {
    const [arcade, peer] = await race(ours(folder), theirs(folder));
    report({
      name: `source to PlantUML for ${name}, as a share of the time of ${PEER}`,
      value: arcade / peer,
      atMost: 0.5,
      detail: `${Math.round(arcade)} ms against ${Math.round(peer)} ms; whole processes, median of ${ROUNDS}`,
    });
  }

  const [few, many] = await race(ours(small), ours(big));
  report({
    name: 'the cost of ten times the classes',
    value: many / few,
    unit: 'times',
    atMost: 12,
    detail: `${Math.round(many)} ms for 2,000 against ${Math.round(few)} ms for 200`,
  });
}

/** The peer goes in a temporary folder, since the project doesn't depend on it. */
async function installPeer() {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Start this with "npm run bench".');
  const folder = tempFolder({ 'package.json': '{}' });
  const args = [npm, 'install', PEER, '--ignore-scripts', '--prefix', folder];
  const { status, stderr } = await run(process.execPath, args, { cwd: folder });
  if (status !== 0) throw new Error(`${PEER} could not be installed: ${stderr}`);
  return join(folder, 'node_modules/tplant/dist/index.js');
}

/** The median time of each command. They take turns, so that a busy machine slows both alike. */
async function race(...commands) {
  const cwd = tempFolder();
  const times = commands.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, args] of commands.entries()) {
      times[index].push(
        await millisecondsOf(async () => {
          const { status, stdout, stderr } = await run(process.execPath, args, { cwd });
          if (status !== 0 || !stdout.includes('class ')) throw new Error(`No diagram: ${stderr}`);
        }),
      );
    }
  }
  return times.map(median);
}

/** A file for each class, twenty to a folder. Each holds, creates and takes some earlier ones. */
function madeUpProject(count) {
  const pathOf = (n) => `part${Math.floor(n / 20)}/thing${n}`;
  const files = { [`${pathOf(0)}.ts`]: 'export class Thing0 { size = 1 }' };
  for (let n = 1; n < count; n++) {
    const [parent, held, made] = [Math.floor(n / 4), Math.floor(n / 2), n - 1];
    const imports = [...new Set([parent, held, made])].map(
      (other) => `import { Thing${other} } from '../${pathOf(other)}';`,
    );
    files[`${pathOf(n)}.ts`] = `${imports.join('\n')}
      export class Thing${n} extends Thing${parent} {
        private items${n}: Thing${held}[] = [];
        protected latest${n}?: Thing${made};
        count${n} = 0;
        add${n}(item: Thing${held}): void { this.items${n}.push(item); }
        make${n}() { return new Thing${made}(); }
      }`;
  }
  return files;
}
