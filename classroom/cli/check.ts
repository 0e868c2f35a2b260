import type { Command } from 'commander';
import type { CheckOptions } from '../check/check.ts';
import { seedOption } from './options.ts';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('show your score and the next thing to do; exits 1 while a line fails')
    .argument('[lab]', 'the lab to check (default: the one edited last)')
    .option('--watch', 'check again whenever a file is saved')
    .option('--line <id>', 'run only this line of the rubric')
    .addOption(seedOption())
    .action(async (lab: string | undefined, options: CheckOptions & { watch?: boolean }) => {
      if (options.watch) await (await import('../check/watch.ts')).watch(lab, options);
      else await (await import('../check/check.ts')).check(lab, options);
    });
}
