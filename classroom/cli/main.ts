import { Command, CommanderError } from 'commander';
import { UserError } from '../project/user-error.ts';
import { addBuild } from './build.ts';
import { addCheck } from './check.ts';
import { addCompare } from './compare.ts';
import { addGrade } from './grade.ts';
import { addGradescope } from './gradescope.ts';
import { addHandout } from './handout.ts';
import { addNew } from './new.ts';
import { addPack } from './pack.ts';
import { addPlay } from './play.ts';
import { addVerify } from './verify.ts';
import { addUml } from './uml.ts';

// Each file here only declares a command. Its action imports the code that does the work.
const program = new Command('arcade')
  .description('Play, check and grade the labs of Pattern Arcade.')
  .exitOverride();
addPlay(program);
addCheck(program);
addPack(program);
addHandout(program);
addGrade(program);
addGradescope(program);
addUml(program);
addCompare(program);
addBuild(program);
addNew(program);
addVerify(program);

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
