import type { Command } from 'commander';
import { seedOption } from './options.ts';

export function addGradescope(program: Command): void {
  program
    .command('gradescope')
    .description('write an autograder bundle for Gradescope, with no solution in it')
    .argument('<lab>', 'the lab that it grades')
    .option('--out <zip>', "the file to write (default: the lab's zip name with -autograder)")
    .addOption(seedOption())
    .action(async (lab: string, options: { out?: string; seed: number }) => {
      const { gradescope } = await import('../gradescope/gradescope.ts');
      await gradescope(lab, options);
    });
}
