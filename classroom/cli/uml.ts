import { Option, type Command } from 'commander';
import type { UmlOptions } from '../diagrams/uml.ts';

export function addUml(program: Command): void {
  program
    .command('uml')
    .description('draw class and state diagrams from the source, as PlantUML and SVG')
    .argument('[target]', 'a lab, or any folder or file of TypeScript (default: every lab)')
    .option('--out <dir>', "where the diagrams go (default: the target's diagrams/)")
    .addOption(
      new Option(
        '--stdout',
        'print the whole class diagram as PlantUML, and write nothing',
      ).conflicts(['out', 'check']),
    )
    .option('--check', 'write nothing, and fail if a diagram is out of date')
    .action(async (target: string | undefined, options: UmlOptions) => {
      const { uml } = await import('../diagrams/uml.ts');
      await uml(target, options);
    });
}
