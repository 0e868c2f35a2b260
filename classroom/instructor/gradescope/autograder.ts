// What run_autograder starts. Its one argument is the folder that Gradescope calls /autograder.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSubmission } from '../../grader/submissions/read-submission.ts';
import { findLab } from '../../project/lab.ts';
import { LocalAssessor } from '../class-run/assessor.ts';
import { LabRun } from '../class-run/lab-run.ts';
import { gradescopeResults, SETTINGS_FILE, type Settings } from './gradescope-results.ts';

const [root = ''] = process.argv.slice(2);
const settings: Settings = JSON.parse(readFileSync(join(root, 'source', SETTINGS_FILE), 'utf8'));
const lab = findLab(settings.lab);
const run = await LabRun.of(lab, { seed: settings.seed, assessor: new LocalAssessor() });
const part = await run.grade('', await readSubmission(lab, join(root, 'submission')), []);

const file = join(root, 'results', 'results.json');
writeFileSync(`${file}.draft`, JSON.stringify(gradescopeResults(part, process.uptime())));
renameSync(`${file}.draft`, file);
