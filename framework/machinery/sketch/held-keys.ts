import type { Input } from '../../game/input.ts';

const FIRST_REPEAT_STEPS = 16;
const REPEAT_STEPS = 6;

/** Repeats each held key by itself. The system repeats only the last one, which two players share. */
export class HeldKeys {
  private readonly stepsToRepeat = new Map<string, number>();

  constructor(private readonly send: (input: Input) => void) {}

  press(key: string): void {
    if (this.stepsToRepeat.has(key)) return;
    this.stepsToRepeat.set(key, FIRST_REPEAT_STEPS);
    this.send({ type: 'keyDown', key, repeat: false });
  }

  release(key: string): void {
    if (this.stepsToRepeat.delete(key)) this.send({ type: 'keyUp', key, repeat: false });
  }

  releaseAll(): void {
    for (const key of this.stepsToRepeat.keys()) this.release(key);
  }

  step(): void {
    for (const [key, steps] of this.stepsToRepeat) {
      this.stepsToRepeat.set(key, steps > 1 ? steps - 1 : REPEAT_STEPS);
      if (steps === 1) this.send({ type: 'keyDown', key, repeat: true });
    }
  }
}
