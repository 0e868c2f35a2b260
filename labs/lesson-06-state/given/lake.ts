import { isPress, type Input, type Random } from '#framework';

export class Lake {
  private landed = 0;

  constructor(private readonly random: Random) {}

  get fish(): number {
    return this.landed;
  }

  msUntilBite(): number {
    return this.random.between(1000, 3000);
  }

  landFish(): void {
    this.landed += 1;
  }
}

/** Did the player just click, or press Space? */
export function isPull(input: Input): boolean {
  return input.type === 'pointerDown' || isPress(input, 'Space');
}
