import { InvalidArgumentError, Option } from 'commander';
import type { Size } from '#framework';
import { sizeProblem, VARIANTS, type Variant } from '../../contract.ts';

export function rulesOption(): Option {
  return new Option('--rules <names>', `extra rules, parted by commas: ${VARIANTS.join(', ')}`)
    .argParser(parseRules)
    .default([], 'none');
}

export function parseSize(text: string): Size {
  const sides = /^(\d+)(?:x(\d+))?$/i.exec(text);
  if (!sides) throw new InvalidArgumentError('Write the width and the height, such as 14x10.');
  const [width, height] = [Number(sides[1]), Number(sides[2] ?? sides[1])];
  const problem = sizeProblem(width, height);
  if (problem) throw new InvalidArgumentError(`No board has this size: ${problem}.`);
  return { width, height };
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text) ? Number(text) : NaN;
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** PowerShell turns the commas into spaces. The option may also be given more than once. */
function parseRules(text: string, earlier: readonly Variant[]): Variant[] {
  const names = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  const unknown = names.find((name) => !VARIANTS.some((variant) => variant === name));
  if (unknown) {
    throw new InvalidArgumentError(`"${unknown}" is not one of ${VARIANTS.join(', ')}.`);
  }
  return VARIANTS.filter((variant) => [...earlier, ...names].includes(variant));
}
