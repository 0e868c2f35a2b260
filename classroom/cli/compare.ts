import type { Command } from 'commander';
import type { CompareSettings } from '../compare/compare.ts';
import { seedOption } from './options.ts';

export function addCompare(program: Command): void {
  program
    .command('compare')
    .description('set a basic build beside the extra build that extends it')
    .argument('[basic]', "a student's folder or zip (default: the project's own two labs)")
    .argument('[extra]', "the same student's extra folder or zip")
    .option('--lab <lab>', 'the extra lab, where several labs build on another')
    .option('--out <dir>', 'write the page to this folder, as index.html')
    .option('--json', 'print the table as JSON')
    .addOption(seedOption())
    .action(
      async (basic: string | undefined, extra: string | undefined, settings: CompareSettings) => {
        const { compare } = await import('../compare/compare.ts');
        await compare(basic, extra, settings);
      },
    );
}
