import { BLOOM_HEIGHT } from '../contract.ts';

export class Plant {
  private size = 0;

  get height(): number {
    return this.size;
  }

  grow(): void {
    this.size = Math.min(BLOOM_HEIGHT, this.size + 1);
  }

  wilt(): void {
    this.size = Math.max(0, this.size - 1);
  }
}
