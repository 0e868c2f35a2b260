import { InvalidArgumentError, Option } from 'commander';
import { DEFAULT_SEED } from '../grading/seed.ts';

export function seedOption(): Option {
  return new Option('--seed <n>', 'the seed of the random numbers that the games get')
    .argParser(wholeNumber(0, 2 ** 32 - 1))
    .default(DEFAULT_SEED);
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}
