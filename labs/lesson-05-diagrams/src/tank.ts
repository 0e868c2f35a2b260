import { FUEL_MS } from '../contract.ts';

export class Tank {
  private fuel = FUEL_MS;

  level(): number {
    return this.fuel / FUEL_MS;
  }

  burn(ms: number): void {
    this.fuel = Math.max(0, this.fuel - ms);
  }
}
