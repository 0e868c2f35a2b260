// What run_autograder starts. Its one argument is the folder that Gradescope calls /autograder.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Grader } from '../../grader/grading/grader.ts';
import { printable } from '../../grader/grading/terminal.ts';
import { readSubmission } from '../../grader/node/read-submission.ts';
import { findLab } from '../../project/lab.ts';
import { writeFile } from '../../project/write-files.ts';
import { gradescopeResults, SETTINGS_FILE, type Settings } from './gradescope-results.ts';

const [root = ''] = process.argv.slice(2);
const settings: Settings = JSON.parse(readFileSync(join(root, 'source', SETTINGS_FILE), 'utf8'));
const grader = await Grader.for(findLab(settings.lab));
const submission = await readSubmission(grader.lab, join(root, 'submission'));
const grade = await grader.gradeSubmission(submission, settings);
// A result must have a score. With no result, Gradescope shows that the autograder failed.
if (grade.status === 'error') throw new Error(`The grader failed. ${grade.cause}`);
// Only the instructor sees what is printed, so it may speak of private lines.
for (const { reason } of grade.holds) console.log(printable(`Held: ${reason}`));
writeFile(
  join(root, 'results', 'results.json'),
  JSON.stringify(gradescopeResults(grade, process.uptime())),
);
