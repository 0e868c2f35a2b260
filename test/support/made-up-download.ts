import { join } from 'node:path';
import { readMutantsFile, wrongFiles } from '../../classroom/author/holes/mutants-file.ts';
import { labFiles } from '../../classroom/grader/node/lab-files.ts';
import { findLab } from '../../classroom/project/lab.ts';
import { filesUnder } from '../../classroom/project/files.ts';
import { ROOT } from './arcade.ts';
import { edited } from './grading.ts';
import { zipOf } from './zips.ts';

const LAB = findLab('dr-mario-basic');
const { wrongGames } = readMutantsFile(LAB);
const SAMPLES = ['Stacker_101', 'Sinker_102', 'Title_103', 'Forgetful_105'];

function sample(name) {
  const folder = `examples/made-up-class/download/Sample-${name}_assignsubmission_file`;
  return new Map(filesUnder(join(ROOT, folder), LAB.id));
}

/**
 * The work of made-up student number `n`, which is like no other's. Of ten, three are right, six
 * have the bug of one of the lab's wrong games, and one is an unfinished game from the sample class.
 */
export function madeUpWork(n) {
  const [ten, place] = [Math.floor(n / 10), n % 10];
  const signed = ['index.ts', /$/, `\nexport const AUTHOR = ${n};\n`];
  if (place === 9) return edited(LAB.id, [signed], sample(SAMPLES[ten % SAMPLES.length]));
  const wrongGame = place >= 3 && wrongGames[(6 * ten + place - 3) % wrongGames.length];
  const code = wrongGame ? wrongFiles(LAB, labFiles(LAB), wrongGame) : labFiles(LAB);
  return new Map([
    ...edited(LAB.id, [signed], code),
    ...filesUnder(join(LAB.folder, 'diagrams'), `${LAB.id}/diagrams`),
    [`${LAB.id}/README.md`, Buffer.from(`Made-up student ${n} knows of no bugs.`)],
  ]);
}

/** A Canvas download of so many of those. `withLoop` adds one whose game never stops. */
export function madeUpDownload(size, { withLoop = false } = {}) {
  const uploads = new Map();
  const add = (n, files) =>
    uploads.set(`madeup${n}_${n}_${n}_Lab10.zip`, zipOf(files, { level: 1 }));
  for (let n = 0; n < size; n++) add(n, madeUpWork(n));
  if (withLoop) add(size, sample('Looper_104'));
  return zipOf(uploads, { level: 0 });
}
