import type { Command } from 'commander';
import { wholeNumber } from './options.ts';

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description('prove a lab sound before it is handed out')
    .argument('<lab>', 'the lab to verify')
    .option('--write', 'bring its generated files up to date first')
    .option('--seeds <n>', 'how many seeds to grade the reference on', wholeNumber(1, 1000), 5)
    .action(async (lab: string, options: { write?: boolean; seeds: number }) => {
      const { verify } = await import('../authoring/verify.ts');
      await verify(lab, options);
    });
}
