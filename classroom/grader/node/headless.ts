export { wordsIn, type Frame } from '../canvas/frame.ts';
export { boundsOf, type Box, type Lettering, type Mark } from '../canvas/mark.ts';
export { HeadlessPlayer, useAssets } from './headless-player.ts';
export { HeadlessServices } from '../headless/headless-services.ts';
export { watchPatterns, type PatternEvent } from '../headless/pattern-watcher.ts';
export { Player } from '../headless/player.ts';
