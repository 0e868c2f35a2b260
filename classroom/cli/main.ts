import { existsSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { toolPath } from '../project/paths.ts';
import { UserError } from '../project/user-error.ts';
import { addAuthorCommands, addInstructorCommands, addStudentCommands } from './commands.ts';

const program = new Command('arcade')
  .description('Play, check and grade the labs of Pattern Arcade.')
  .exitOverride();
addStudentCommands(program);
// A handout has neither of these groups.
if (existsSync(toolPath('classroom/instructor'))) addInstructorCommands(program);
if (existsSync(toolPath('classroom/author'))) addAuthorCommands(program);

// A reader such as `head` may leave early. The work is still finished, and the exit code is true.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

try {
  await program.parseAsync();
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
