import './arcade.css';

export { p5, whenAssetsAreReady } from './browser-p5.ts';
export { browserServices } from './browser-services.ts';
export { showError } from './error-panel.ts';
export { HeldKeys } from './held-keys.ts';
export { keyOf, listenToKeyboard } from './keyboard.ts';
export { mountGame, Sketch, type Opening, type SketchOptions } from './sketch.ts';
export { Stage, type StageOwner } from './stage.ts';
export { ignoreStrayTaps } from './stray-taps.ts';
export { addAssets } from '../p5/assets.ts';
export { MAX_SIDE_PX } from '../p5/limits.ts';
export { World } from '../p5/world.ts';
