/**
 * A limit on work. It counts checks of a line, and other work as so many checks. It counts no
 * time, so a request ends in the same way on a fast machine as on a slow one.
 */
export class Budget {
  private spent = 0;

  constructor(private readonly limit: number) {}

  get isSpent(): boolean {
    return this.spent >= this.limit;
  }

  spend(checks: number): void {
    this.spent += checks;
  }

  renew(): void {
    this.spent = 0;
  }
}
