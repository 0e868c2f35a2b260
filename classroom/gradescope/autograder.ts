// What run_autograder starts. Its one argument is the folder that Gradescope calls /autograder.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LocalAssessor } from '../class-run/assessor.ts';
import { LabRun } from '../class-run/lab-run.ts';
import { findLab } from '../project/lab.ts';
import { readSubmission } from '../submissions/read-submission.ts';
import { gradescopeResults } from './gradescope-results.ts';
import { SETTINGS_FILE, type Settings } from './settings.ts';

const [root = ''] = process.argv.slice(2);
const settings: Settings = JSON.parse(readFileSync(join(root, 'source', SETTINGS_FILE), 'utf8'));
const lab = findLab(settings.lab);
const run = await LabRun.of(lab, { seed: settings.seed, assessor: new LocalAssessor() });
const part = await run.grade('', await readSubmission(lab, join(root, 'submission')), []);

const file = join(root, 'results', 'results.json');
writeFileSync(`${file}.draft`, JSON.stringify(gradescopeResults(part, process.uptime())));
renameSync(`${file}.draft`, file);
