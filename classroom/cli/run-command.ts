import { existsSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { toolPath } from '../project/paths.ts';
import { UserError } from '../project/user-error.ts';
import { addAuthorCommands, addInstructorCommands, addStudentCommands } from './commands.ts';

/** Does what the words after `arcade` ask. A failure sets `process.exitCode`. */
export async function runCommand(args: readonly string[]): Promise<void> {
  const program = new Command('arcade')
    .description('Play, check and grade the labs of Pattern Arcade.')
    .exitOverride();
  addStudentCommands(program);
  // A handout has neither of these groups.
  if (existsSync(toolPath('classroom/instructor'))) addInstructorCommands(program);
  if (existsSync(toolPath('classroom/author'))) addAuthorCommands(program);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
    } else if (error instanceof UserError) {
      console.error(error.message);
      process.exitCode = 2;
    } else if (error instanceof Error && 'syscall' in error) {
      console.error(error.message);
      process.exitCode = 1;
    } else {
      throw error;
    }
  }
}
