import { randomInt } from 'node:crypto';
import { Option, type Command } from 'commander';
import { Random, type Size } from '#framework';
import {
  BOARD_SHAPES,
  DIFFICULTIES,
  type BoardShape,
  type Difficulty,
  type Engine,
  type Variant,
} from '../../contract.ts';
import { boardToText } from '../formats/board-text.ts';
import { puzzleToId } from '../formats/unruly-id.ts';
import { parseSize, rulesOption, wholeNumber } from './options.ts';
import { complain, print } from './output.ts';

const MAX_COUNT = 1_000_000;
const MAX_SEED = 2 ** 32 - 1;

interface Options {
  readonly size: Size;
  readonly difficulty: Difficulty;
  readonly rules: readonly Variant[];
  readonly shape: BoardShape;
  readonly count: number;
  readonly seed?: number;
  readonly format: 'grid' | 'unruly';
}

export function addGenerate(program: Command, engine: Engine): void {
  program
    .command('generate')
    .description('make puzzles that have one solution and need no guess')
    .addOption(
      new Option('--size <WxH>', 'the width and the height')
        .argParser(parseSize)
        .default({ width: 10, height: 10 }, '10x10'),
    )
    .addOption(choice('--difficulty <level>', 'the techniques needed', DIFFICULTIES, 'normal'))
    .addOption(rulesOption())
    .addOption(choice('--shape <name>', "the board's shape", BOARD_SHAPES, 'full'))
    .option('--count <n>', 'how many puzzles', wholeNumber(1, MAX_COUNT), 1)
    .option('--seed <n>', 'to get the same puzzles again', wholeNumber(0, MAX_SEED))
    .addOption(choice('--format <name>', 'rows, or an id on one line', ['grid', 'unruly'], 'grid'))
    .action(async (options: Options) => {
      const { format, shape, rules } = options;
      if (format === 'unruly' && (shape !== 'full' || rules.some((rule) => rule !== 'unique'))) {
        console.error('Unruly lacks these rules or this shape, so only Binario can read the ids.');
      }
      await print(puzzleTexts(engine, options));
    });
}

function choice(flags: string, help: string, choices: readonly string[], usual: string): Option {
  return new Option(flags, help).choices(choices).default(usual);
}

function* puzzleTexts(engine: Engine, options: Options): Iterable<string> {
  const { size, difficulty, rules: variants, shape, count, format } = options;
  let seed = options.seed ?? randomInt(MAX_SEED);
  const laterSeeds = new Random(seed);
  for (let made = 0; made < count; made++, seed = laterSeeds.nextSeed()) {
    const result = engine.generate({ ...size, shape, variants, difficulty, seed });
    if ('refusal' in result) return complain(result.refusal);
    if (format === 'unruly') yield `${puzzleToId(result.puzzle)}\n`;
    else yield `${made > 0 ? '\n' : ''}${boardToText(result.puzzle.board)}\n`;
  }
}
