import './arcade.css';

export { browserServices } from './browser-services.ts';
export { showError } from './error-panel.ts';
export { FixedSteps } from './fixed-steps.ts';
export { HeldKeys } from './held-keys.ts';
export { listenToKeyboard } from './keyboard.ts';
export { mountGame, Sketch, type SketchOptions } from './sketch.ts';
export { Stage, type StageOwner } from './stage.ts';
export { completed } from '../game/game.ts';
