import { availableParallelism } from 'node:os';
import { printable } from '../../grader/grading/terminal.ts';
import { MUTANTS_FILE } from '../../project/lab-value.ts';
import { findLabs, type Lab } from '../../project/lab.ts';
import { report } from '../report.ts';
import { findHoles, type Findings } from './find-holes.ts';
import { holeText } from './hole-text.ts';

interface Options {
  readonly file?: string;
  readonly json?: boolean;
  readonly jobs?: number;
}

/** `arcade verify --mutants` */
export async function verifyMutants(name: string, options: Options): Promise<void> {
  const { file, json, jobs = availableParallelism() } = options;
  const labs = findLabs(name);
  const all: (Findings & { lab: string })[] = [];
  for (const lab of labs) {
    const findings = await findHoles(lab, { file, jobs, onProgress: progressOf(lab) });
    const { holes, wrongGames } = findings;
    if (holes.length > 0 || wrongGames.some(({ problem }) => problem)) process.exitCode = 1;
    all.push({ lab: lab.id, ...findings });
    if (!json) print(lab, findings);
  }
  if (!json) return;
  const lists = (['holes', 'accepted', 'unused', 'wrongGames'] as const).map((list) => [
    list,
    all.flatMap(({ lab, [list]: entries }) => entries.map((entry) => ({ lab, ...entry }))),
  ]);
  const counts = all.map(({ lab, counts: own }) => ({ lab, ...own }));
  console.log(JSON.stringify({ counts, ...Object.fromEntries(lists) }, undefined, 2));
}

function print({ id }: Lab, { counts, holes, unused, wrongGames }: Findings): void {
  const file = `labs/${id}/${MUTANTS_FILE}`;
  for (const hole of holes) console.log(`${printable(holeText(hole))}\n`);
  console.log(
    `Mutants of ${id}: ${counts.mutants}. Caught: ${counts.caught}. Playing the same: ${counts.same}. Accepted: ${counts.accepted}.`,
  );
  console.log(
    `Not graded: ${counts.look} that only drawing runs, and ${counts.unreached} that no test or random move runs.`,
  );
  const advice = `Holes: ${holes.length}. Write a test for each, or add it to "accepted" in ${file}, with a reason.`;
  report('No mutant that plays otherwise gets full marks', holes.length > 0 ? [advice] : []);
  if (wrongGames.length > 0) {
    report(
      `Each wrong game loses just its lines (${wrongGames.length} tried)`,
      wrongGames.flatMap(({ name, problem }) => (problem ? `"${name}": ${problem}` : [])),
    );
  }
  for (const entry of unused) {
    console.log(printable(`todo  This accepts no hole. Take it out of ${file}:`));
    console.log(printable(`      ${JSON.stringify(entry)}`));
  }
}

/** A terminal gets one line that changes, and a log a line for each tenth. */
function progressOf({ id }: Lab): (done: number, total: number) => void {
  return (done, total) => {
    const text = `${id}: ${done} of ${total} tried`;
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done < total ? text : ''}`);
    else if (done % Math.ceil(total / 10) === 0) console.error(text);
  };
}
