export type { Call } from '../../../framework/sketch/call.ts';
export { frameOf, wordsIn, type Frame } from '../canvas/frame.ts';
export { HeadlessPlayer } from './headless-player.ts';
export { HeadlessServices } from './headless-services.ts';
export { boundsOf, type Box, type Lettering, type Mark } from '../canvas/mark.ts';
export { watchPatterns, type PatternEvent } from './pattern-watcher.ts';
export { Player } from './player.ts';
export { record } from '../canvas/recorder.ts';
