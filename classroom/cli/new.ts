import type { Command } from 'commander';

export function addNew(program: Command): void {
  program
    .command('new')
    .description("make a small working lab in this project's labs/")
    .argument('<name>', "the new lab's folder, like snake or space-race")
    .option('--from <lab>', 'begin with a copy of this lab')
    .action(async (name: string, options: { from?: string }) => {
      const { newLab } = await import('../authoring/new-lab.ts');
      await newLab(name, options.from);
    });
}
