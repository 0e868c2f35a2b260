import { existsSync, readFileSync } from 'node:fs';
import { zipSync, type Zippable } from 'fflate';
import { manualNote, maxOf } from '../../grader/grading/results.ts';
import { Rubric } from '../../grader/grading/rubric.ts';
import { givenFiles, privateTests, toolFiles } from '../../project/tool-files.ts';
import { findLab, lineage } from '../../project/lab.ts';
import { toolPath, typedPath } from '../../project/paths.ts';
import { UserError } from '../../project/user-error.ts';
import { writeFile } from '../../project/write-files.ts';
import { HELD, SETTINGS_FILE, type Settings } from './gradescope-results.ts';

const SCRIPTS = ['setup.sh', 'run_autograder'];
/** A Unix file that anyone may run. */
const EXECUTABLE = { os: 3, attrs: 0o100755 * 2 ** 16 };

/** `arcade gradescope`. The bundle is made from a handout's lists, so it holds no solution. */
export async function gradescope(
  name: string,
  options: { out?: string; seed: number },
): Promise<void> {
  const lab = findLab(name);
  const file = typedPath(options.out ?? `${lab.submission}-autograder.zip`);
  if (!/\.zip$/i.test(file)) throw new UserError(`--out must end in .zip, and ${file} doesn't.`);
  if (existsSync(file) && !readFileSync(file).includes('arcade/bin/arcade.js')) {
    throw new UserError(`${file} is another file, and would be lost. Choose another --out.`);
  }
  const { lines } = await Rubric.load(lab);
  const max = maxOf(lines.filter(({ isManual }) => !isManual));

  const settings: Settings = { lab: lab.id, seed: options.seed };
  const entries: Zippable = { [SETTINGS_FILE]: Buffer.from(JSON.stringify(settings)) };
  for (const files of [
    toolFiles(['instructor/gradescope']),
    ...lineage(lab).map(givenFiles),
    privateTests(lab),
  ]) {
    for (const [path, bytes] of files) entries[`arcade/${path}`] = bytes;
  }
  for (const script of SCRIPTS) {
    const text = readFileSync(toolPath('classroom/instructor/gradescope', script), 'utf8');
    entries[script] = [Buffer.from(text.replaceAll('\r\n', '\n')), EXECUTABLE];
  }
  writeFile(file, zipSync(entries));
  console.log(`Upload ${file} as the autograder of an assignment worth ${max} points.`);
  console.log('Set its timeout to 20 minutes, so that very slow code still gets a result.');
  console.log(
    `Before you publish, turn on the assignment's leaderboard. It says ${HELD} for each score that a person should check.`,
  );
  const byHand = manualNote(lines);
  if (byHand) {
    console.log(`${byHand} Add those in Gradescope, as questions that are graded by hand.`);
  }
}
