import { indented, printable } from '../grader/grading/terminal.ts';

/** Prints one of `verify`'s claims, and fails the command if there is anything against it. */
export function report(claim: string, problems: readonly string[]): void {
  console.log(`${problems.length === 0 ? 'ok  ' : 'FAIL'}  ${claim}`);
  for (const problem of problems) console.log(indented(indented(indented(printable(problem)))));
  if (problems.length > 0) process.exitCode = 1;
}
