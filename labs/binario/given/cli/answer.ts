import type { Engine, Puzzle, Step, Verdict } from '../../contract.ts';
import { boardToDigits, boardToText } from '../formats/board-text.ts';
import { describeStep } from '../formats/reason.ts';

export interface ExplainedStep extends Step {
  readonly reason: string;
}

/** Takes step after step, until none is left or the marks break a rule. */
export function stepsOf({ board: clues, variants }: Puzzle, engine: Engine): ExplainedStep[] {
  const board = clues.map((row) => [...row]);
  const steps: ExplainedStep[] = [];
  while (engine.findBreaches({ board, variants }).length === 0) {
    const step = engine.nextStep({ board, variants });
    if (!step) break;
    steps.push({ ...step, reason: describeStep(step, { board, variants }) });
    board[step.position.row]?.splice(step.position.column, 1, step.mark);
  }
  return steps;
}

export function answerAsJson(verdict: Verdict, steps?: readonly ExplainedStep[]): string {
  return JSON.stringify({
    solutions: verdict.solutions === 'unknown' ? null : verdict.solutions,
    solution: 'solution' in verdict ? boardToDigits(verdict.solution) : null,
    difficulty: 'difficulty' in verdict ? verdict.difficulty : null,
    steps,
  });
}

export function answerAsText(verdict: Verdict, steps?: readonly ExplainedStep[]): string {
  const lines = [summaryOf(verdict)];
  if (steps) {
    lines.push(...steps.map((step, index) => `${index + 1}. ${step.reason}`));
    if (verdict.solutions !== 1 || verdict.difficulty === 'search') {
      lines.push('The steps end here.');
    }
  }
  if ('solution' in verdict) lines.push(boardToText(verdict.solution));
  return lines.join('\n');
}

function summaryOf(verdict: Verdict): string {
  switch (verdict.solutions) {
    case 0:
      return 'no solution.';
    case 1:
      return verdict.difficulty === 'search'
        ? 'one solution, found by search: the techniques alone get stuck.'
        : `one solution, ${verdict.difficulty}.`;
    case 2:
      return 'several solutions, of which one is shown.';
    case 'unknown':
      return 'undecided.';
  }
}
