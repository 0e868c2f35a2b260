export * as z from 'zod/mini';
export type { Control, Input, Point, Position } from '#framework';
export type { Frame } from '../canvas/frame.ts';
export { boundsOf, overlap, type Box, type Mark } from '../canvas/mark.ts';
export { unlessChargedBy } from './charged-once.ts';
export { classModel, type ClassModel, type StudentClass } from './class-model.ts';
export { expectCircle } from './circle.ts';
export { countsIn, expectCountShown } from './counting.ts';
export { boxAround, Difference, type Patch, type Rgb } from './difference.ts';
export { gridsIn, type DrawnGrid, type GridLayout } from './drawn-grid.ts';
export { DrawnPieces, type Piece, type Pieces } from './drawn-pieces.ts';
export type { Evidence, PatternPart } from '../sandbox/protocol.ts';
export { byReference, resultOf, solution, spy } from './calls.ts';
export { expectEvidence, expectShape, expectThat } from './expectations.ts';
export { expectDifferentFrames, expectSameFrames, marksOnlyIn, showsShapes } from './frames.ts';
export { GameDriver, type PlayOptions } from './game-driver.ts';
export {
  alreadyPasses,
  budget,
  hint,
  line,
  look,
  manualLine,
  privateLine,
  taughtIn,
  tier,
} from './line.ts';
export { expectNumberIn, numbersIn } from './numbers.ts';
export { oncePerSolution } from './once.ts';
export { expectNoFaults, PictureError, pointInWords } from './picture-error.ts';
export { PictureTests } from './picture-tests.ts';
export { randomMoves, waitFor, type RandomGame, type RandomMove } from './random-moves.ts';
export { RandomPlay, type Rules, type Turn } from './random-play.ts';
export { expectReadable, expectReadableNumber, Reading } from './reading.ts';
export { unroundedIn } from './rounded.ts';
export { seeds } from './seeds.ts';
export { faultsInFrames, judgeFrames, settle, SETTLE_MS } from './settle.ts';
export { dependsOn, evidence, orFailure, watch, watchPatterns } from './patterns.ts';
export { expectNowhere, sourceCode, type Code } from './source-code.ts';
export { seed, testRandom } from './trial.ts';
