import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import { VARIANTS, type Engine, type Variant } from '../../contract.ts';
import { readPuzzles } from '../formats/read-puzzles.ts';
import { answerAsJson, answerAsText, stepsOf } from './answer.ts';
import { rulesOption } from './options.ts';
import { complain, print } from './output.ts';

interface Options {
  readonly rules: readonly Variant[];
  readonly explain?: boolean;
  readonly json?: boolean;
}

export function addSolve(program: Command, engine: Engine): void {
  program
    .command('solve')
    .description('solve and grade each puzzle of a file')
    .argument('<file>', 'ids, puzzles of one line, or grids; - is standard input')
    .addOption(rulesOption())
    .option('--explain', 'give each step with its reason')
    .option('--json', 'print a line of JSON for each puzzle')
    .action(async (file: string, options: Options, command: Command) => {
      const contents = await text(open(file)).catch((error: Error) =>
        command.error(`Can't read ${file}: ${error.message}`),
      );
      await print(answers(engine, contents, options));
    });
}

function open(file: string): NodeJS.ReadableStream {
  if (file === '-') return process.stdin;
  // npm runs a script in the project's top folder, and notes where the user was.
  const { npm_lifecycle_event: script, INIT_CWD: typedIn = '' } = process.env;
  return createReadStream(resolve(script === 'binario' ? typedIn : '', file));
}

function* answers(engine: Engine, contents: string, options: Options): Iterable<string> {
  for (const [index, reading] of readPuzzles(contents).entries()) {
    if ('problem' in reading) {
      complain(reading.problem);
      if (options.json) yield `${JSON.stringify({ error: reading.problem })}\n`;
      continue;
    }
    if (reading.note) console.error(reading.note);

    const named = [...reading.puzzle.variants, ...options.rules];
    const puzzle = { ...reading.puzzle, variants: VARIANTS.filter((each) => named.includes(each)) };
    const verdict = engine.solve(puzzle);
    const steps = options.explain ? stepsOf(puzzle, engine) : undefined;
    const title = `Puzzle ${index + 1} (line ${reading.line})`;
    if (verdict.solutions === 'unknown') complain(`${title} is beyond the search's limit of work.`);
    if (options.json) yield `${answerAsJson(verdict, steps)}\n`;
    else yield `${index > 0 ? '\n' : ''}${title}: ${answerAsText(verdict, steps)}\n`;
  }
}
