import {
  describeRequest,
  emptyBoard,
  sizeProblem,
  type Generated,
  type PuzzleRequest,
} from '../../contract.ts';
import { PuzzleMaker } from './puzzle-maker.ts';

/**
 * Puzzles are often wanted by the pack, and a maker gets faster as its tables fill. So the
 * latest one is kept. What it made before has no effect on what it makes next.
 */
let latest: { readonly kind: string; readonly maker: PuzzleMaker } | undefined;

export function generate(request: PuzzleRequest): Generated {
  const { width, height, shape, variants, difficulty, seed } = request;
  const kind = describeRequest(request);
  const problem = sizeProblem(width, height);
  if (problem) return refusal(kind, problem);

  if (latest?.kind !== kind) {
    const empty = { board: emptyBoard(width, height, shape), variants };
    latest = { kind, maker: new PuzzleMaker(empty, difficulty) };
  }
  const outcome = latest.maker.make(seed);
  if ('reason' in outcome) return refusal(kind, outcome.reason);
  return { puzzle: { board: outcome.board, variants: [...variants] } };
}

function refusal(kind: string, reason: string): Generated {
  return { refusal: `No ${kind} could be made: ${reason}.` };
}
