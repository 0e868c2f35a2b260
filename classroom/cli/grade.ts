import type { Command } from 'commander';
import type { GradeSettings } from '../class-run/grade.ts';
import { seedOption, wholeNumber } from './options.ts';

export function addGrade(program: Command): void {
  program
    .command('grade')
    .description('grade one submission or a class')
    .argument('<lab>', 'the lab whose rubric to use')
    .argument('<path>', "a student's folder or zip, a folder of those, or a Canvas or Moodle zip")
    .option('--out <dir>', 'write the class page, reports and grades to this folder')
    .option('--gradebook <csv>', 'fill in a copy of this export from Canvas or Moodle')
    .option('--column <heading>', "the gradebook's column to fill, where that isn't plain")
    .option('--json', 'print the results as JSON')
    .option('--jobs <n>', 'how many to grade at once (default: one a core)', wholeNumber(1, 256))
    .addOption(seedOption())
    .action(async (lab: string, path: string, settings: GradeSettings) => {
      const { grade } = await import('../class-run/grade.ts');
      await grade(lab, path, settings);
    });
}
