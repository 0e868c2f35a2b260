export { generate } from './generator/generate.ts';
export { findBreaches, isSolved } from './rules/find-breaches.ts';
export { nextStep } from './solver/next-step.ts';
export { solve } from './solver/solve.ts';
