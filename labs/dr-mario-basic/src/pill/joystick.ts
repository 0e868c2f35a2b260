import { isPress, type Input, type KeyButton } from '#framework';
import { LEFT, RIGHT } from '../bottle/direction.ts';
import type { Steerable } from './steerable.ts';

export type SteeringKeys = Readonly<Record<'left' | 'right' | 'turn' | 'down', string>>;

/** Turns four keys into the moves of a pill. */
export class Joystick {
  constructor(
    private readonly keys: SteeringKeys,
    private readonly pill: Steerable,
  ) {}

  handle(input: Input): void {
    const { keys, pill } = this;
    if (input.type === 'keyDown' && input.key === keys.left) pill.move(LEFT);
    if (input.type === 'keyDown' && input.key === keys.right) pill.move(RIGHT);
    if (isPress(input, keys.turn)) pill.turn();
    // Only a fresh press counts, so a key that is still held doesn't throw the next pill away.
    if (isPress(input, keys.down)) pill.hurry(true);
    if (input.type === 'keyUp' && input.key === keys.down) pill.hurry(false);
  }

  /** The same keys, for a touch screen. */
  buttons(): KeyButton[] {
    const { left, right, down, turn } = this.keys;
    return [
      { kind: 'key', id: left, key: left, label: 'Move left', symbol: '←' },
      { kind: 'key', id: right, key: right, label: 'Move right', symbol: '→' },
      { kind: 'key', id: down, key: down, label: 'Drop faster', symbol: '↓' },
      { kind: 'key', id: turn, key: turn, label: 'Turn', symbol: '↺' },
    ];
  }
}
