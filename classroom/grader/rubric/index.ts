export * as z from 'zod/mini';
export type { Control, Input, Point, Position } from '#framework';
export { boundsOf, type Frame, type Mark } from '#headless';
export type { Evidence } from '../sandbox/protocol.ts';
export { expectEvidence, expectShape } from './expectations.ts';
export { expectDifferentFrames, expectSameFrames, marksOnlyIn } from './frames.ts';
export { GameDriver, type PlayOptions } from './game-driver.ts';
export { budget, hint, line, look, tier } from './line.ts';
export { evidence, seed, solution, testRandom, watchPatterns } from './trial.ts';
