import { FULL_CAN, type WateringCan } from '../contract.ts';

export class Can implements WateringCan {
  private pours = FULL_CAN;

  left(): number {
    return this.pours;
  }

  pour(): boolean {
    if (this.pours < 0) return false;
    this.pours -= 1;
    return true;
  }

  fill(): void {
    this.pours = FULL_CAN;
  }
}
