/**
 * A limit on work. It counts glances at lanes, and other work as so many glances. It counts no
 * time, so a request ends in the same way on a fast machine as on a slow one.
 */
export class Budget {
  private spent = 0;

  constructor(private readonly limit: number) {}

  get isSpent(): boolean {
    return this.spent >= this.limit;
  }

  spend(glances: number): void {
    this.spent += glances;
  }

  renew(): void {
    this.spent = 0;
  }
}
