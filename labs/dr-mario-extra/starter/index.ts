// This is your own basic game, unchanged. To add an extension, write a createGame here in its place:
//
//   export function createGame(services: Services, setup: Setup = {}): ExtraGame { ... }
//
// Take Setup and ExtraGame from '../contract.ts'. Your new classes may extend those in
// '../../dr-mario-basic/src/', or you may copy that folder here and change the copy.
export { createGame } from '../../dr-mario-basic/src/index.ts';
