export class Scoreboard {
  private count = 0;

  get kicks(): number {
    return this.count;
  }

  add(): void {
    this.count += 1;
  }

  reset(): void {
    this.count = 0;
  }
}
