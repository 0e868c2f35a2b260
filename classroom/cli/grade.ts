import type { Command } from 'commander';
import { seedOption } from './options.ts';

export function addGrade(program: Command): void {
  program
    .command('grade')
    .description('grade a submission')
    .argument('<lab>', 'the lab whose rubric to use')
    .argument('<path>', "the student's folder")
    .option('--json', 'print the result as JSON')
    .addOption(seedOption())
    .action(async (lab: string, path: string, options: { json?: boolean; seed: number }) => {
      const { grade } = await import('../grading/grade.ts');
      await grade(lab, path, options);
    });
}
