export class Balloon {
  private puffs = 0;
  private burst = false;
  private readonly limit: number;

  constructor(limit: number) {
    this.limit = limit;
  }

  get air(): number {
    return this.puffs;
  }

  get popped(): boolean {
    return this.burst;
  }

  pump(amount: number): void {
    this.puffs += amount;
    if (this.puffs > this.limit) this.burst = true;
  }

  leak(): void {
    if (this.puffs > 0) this.puffs -= 1;
  }
}
