import { Command, CommanderError } from 'commander';
import type { Engine } from '../../contract.ts';
import { addGenerate } from './generate-command.ts';
import { addSolve } from './solve-command.ts';

/** `npm run binario`. It exits with 1 if a puzzle can't be made or read, and 2 on wrong usage. */
export async function runCommand(engine: Engine): Promise<void> {
  const program = new Command('binario')
    .description('Generate and solve Binario puzzles.')
    .exitOverride();
  addGenerate(program, engine);
  addSolve(program, engine);

  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  }
}
