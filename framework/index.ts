export { BaseIterator } from './patterns/base-iterator.ts';
export { BaseProxy } from './patterns/base-proxy.ts';
export { State } from './patterns/state.ts';
export { StateMachine } from './patterns/state-machine.ts';

export { Circle } from './shapes/circle.ts';
export type { Drawable } from './shapes/drawable.ts';
export type { Locatable } from './shapes/locatable.ts';
export type { Movable } from './shapes/movable.ts';
export { distance, type Point, type Size } from './shapes/point.ts';
export { Rectangle } from './shapes/rectangle.ts';
export { isSelectable, type Selectable } from './shapes/selectable.ts';
export { Shape } from './shapes/shape.ts';
export { ShapeContainer } from './shapes/shape-container.ts';
export { Square } from './shapes/square.ts';

export { Action } from './game/action.ts';
export type * from './game/control.ts';
export { STEP_MS, type CreateGame, type Game } from './game/game.ts';
export type * from './game/graphics.ts';
export { Grid, type Position } from './game/grid.ts';
export * from './game/input.ts';
export { MemoryStore } from './game/memory-store.ts';
export { Random } from './game/random.ts';
export { decodeSave, SaveFile, type SaveFormat } from './game/save-file.ts';
export type * from './game/services.ts';
export type { SoundFile } from './game/sound-file.ts';
export { Timer } from './game/timer.ts';
export { write } from './game/write.ts';

export { p } from './machinery/p5/p.ts';
export { refusalIn } from './machinery/p5/refusals.ts';
