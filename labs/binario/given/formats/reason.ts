import type { Position } from '#framework';
import { BLANK, opposite, type Mark, type Puzzle, type Step } from '../../contract.ts';
import { capitalised } from '../parts/words.ts';

const OVER_EDGE = ', over the edge';

/** People count rows and columns from 1. */
export function placeOf({ row, column }: Position): string {
  return `row ${row + 1}, column ${column + 1}`;
}

/** A step in words, such as "Row 2, column 5 is O: ...". `puzzle` is as it stands before the step. */
export function describeStep(step: Step, puzzle: Puzzle): string {
  return sentence(step.position, step.mark, reasonFor(step, puzzle));
}

/** The words for a mark that no technique finds. */
export function describeTrial(position: Position, mark: Mark): string {
  return sentence(position, mark, 'no single line settles it, but the other mark leads nowhere');
}

/** The cells of a run touch each other, unless it leaves by one edge and comes back at the other. */
export function crossesEdge(run: readonly Position[]): boolean {
  const span = (numbers: number[]): number => Math.max(...numbers) - Math.min(...numbers);
  return (
    Math.max(span(run.map(({ row }) => row)), span(run.map(({ column }) => column))) >= run.length
  );
}

function sentence(position: Position, mark: Mark, reason: string): string {
  return `${capitalised(placeOf(position))} is ${mark}: ${reason}.`;
}

function reasonFor(step: Step, puzzle: Puzzle): string {
  const { mark, direction, position } = step;
  const other = opposite(mark);
  const line = `${direction} ${lineNumber(step, position)}`;
  const twins = twinsOf(step);
  const isWrapped = puzzle.variants.includes('wrapped');
  const edge = isWrapped && crossesEdge(step.run ?? [position, ...step.because]) ? OVER_EDGE : '';
  switch (step.technique) {
    case 'pair':
      return `it is next to two ${other} in its ${direction}${edge}, and three in a run are too many`;
    case 'gap':
      return `it lies between two ${other} in its ${direction}${edge}, and three in a run are too many`;
    case 'diagonal':
      return `an ${other} here would make four in a run on a diagonal`;
    case 'count':
      return `${line} already has all of its ${other}`;
    case 'twin':
      return `with its last ${other} here, ${line} would be a copy of ${twins}`;
    case 'last-mark':
      return `${line} has one ${other} left, and needs it in ${blanksOfRun(step, puzzle)} to stop three ${mark} in a run${edge}`;
    case 'completions': {
      const faults = [
        `three in a run${isWrapped ? ' (over the edge too)' : ''}`,
        'too many of one mark',
      ];
      if (twins) faults.push(`a copy of ${twins}`);
      return `with an ${other} here, ${line} can't be finished without ${oneOf(faults)}`;
    }
  }
}

/** The number of the row, or of the column, that runs through a cell in the step's direction. */
function lineNumber({ direction }: Step, { row, column }: Position): number {
  return (direction === 'row' ? row : column) + 1;
}

/** The other lines that the step rests on, such as "row 2 or 7". */
function twinsOf(step: Step): string {
  const numbers = new Set(step.because.map((cell) => lineNumber(step, cell)));
  numbers.delete(lineNumber(step, step.position));
  return numbers.size > 0 ? `${step.direction} ${oneOf([...numbers])}` : '';
}

/** The cells of the step's run that can still take a mark, such as "column 4, 5 or 6". */
function blanksOfRun({ direction, run = [] }: Step, { board }: Puzzle): string {
  const across = direction === 'row' ? 'column' : 'row';
  const blanks = run.filter(({ row, column }) => board[row]?.[column] === BLANK);
  return `${across} ${oneOf(blanks.map((cell) => cell[across] + 1))}`;
}

/** The first use of `Intl.ListFormat` would cost a hint half a frame on a slow phone. */
function oneOf(items: readonly (string | number)[]): string {
  const others = items.slice(0, -1).join(', ');
  return others ? `${others} or ${items.at(-1)}` : items.join('');
}
