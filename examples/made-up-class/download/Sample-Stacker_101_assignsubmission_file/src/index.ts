// A made-up student's work.
export { createGame } from './stacker.ts';
