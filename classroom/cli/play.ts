import type { Command } from 'commander';
import { wholeNumber } from './options.ts';

export function addPlay(program: Command): void {
  program
    .command('play')
    .description('serve a lab, or the gallery, on this computer, and reload it as you edit')
    .argument('[lab]', 'the lab to open')
    .option('--port <n>', 'the port; saved games belong to it', wholeNumber(0, 65535), 1234)
    .action(async (lab: string | undefined, options: { port: number }) => {
      const { play } = await import('../site/play.ts');
      await play(lab, options.port);
    });
}
