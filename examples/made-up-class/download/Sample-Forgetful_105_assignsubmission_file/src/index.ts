// A made-up student's work.
export { createGame } from './my-game.ts';
