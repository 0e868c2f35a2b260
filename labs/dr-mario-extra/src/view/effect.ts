import type { Drawable, Graphics } from '#framework';

/** Something brief that is only for show. */
export abstract class Effect implements Drawable {
  private ageMs = 0;

  constructor(private readonly lifeMs: number) {}

  get over(): boolean {
    return this.ageMs >= this.lifeMs;
  }

  /** From 0 to 1. */
  protected get progress(): number {
    return this.ageMs / this.lifeMs;
  }

  tick(ms: number): void {
    this.ageMs += ms;
  }

  abstract draw(g: Graphics): void;
}
