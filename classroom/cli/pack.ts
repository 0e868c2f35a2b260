import type { Command } from 'commander';

export function addPack(program: Command): void {
  program
    .command('pack')
    .description('draw the diagrams, write the zip to hand in, and grade that zip')
    .argument('[lab]', 'the lab to pack (default: the one edited last)')
    .action(async (lab: string | undefined) => {
      const { pack } = await import('../check/pack.ts');
      await pack(lab);
    });
}
