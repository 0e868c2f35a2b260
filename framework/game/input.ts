import type { Point } from '../shapes/point.ts';

export type Input = KeyInput | PointerInput | ControlInput;

export interface KeyInput {
  readonly type: 'keyDown' | 'keyUp';
  /** Such as 'ArrowLeft' or 'KeyP'. Letters follow the keyboard's layout, and WASD goes by place. */
  readonly key: string;
  /** True for the further 'keyDown' inputs that come while a repeating key is held. */
  readonly repeat: boolean;
}

/** The mouse or a finger, in canvas pixels. 'pointerCancel' ends a touch that meant nothing. */
export interface PointerInput extends Point {
  readonly type: 'pointerDown' | 'pointerMove' | 'pointerUp' | 'pointerCancel';
  /** Tells fingers apart. */
  readonly pointer: number;
  /** Only for a mouse's other buttons. */
  readonly button?: 'right' | 'center';
}

/** The player pressed a button, or gave a slider, switch or text field a new value. */
export interface ControlInput {
  readonly type: 'control';
  readonly id: string;
  readonly value?: number | boolean | string;
}

/** Did the player just press this key? A key that is being held doesn't count again. */
export function isPress(input: Input, key: string): boolean {
  return input.type === 'keyDown' && input.key === key && !input.repeat;
}

/** Did the player just use the control with this id? */
export function isControl(input: Input, id: string): boolean {
  return input.type === 'control' && input.id === id;
}
