import type { Command } from 'commander';

export function addHandout(program: Command): void {
  program
    .command('handout')
    .description("write a student's standalone project, or add labs and updates to one")
    .argument('<lab...>', 'the labs to hand out; one that they build on comes with them')
    .requiredOption('--out <dir>', 'an empty folder, or an earlier handout')
    .action(async (labs: string[], options: { out: string }) => {
      const { handout } = await import('../handout/handout.ts');
      handout(labs, options.out);
    });
}
