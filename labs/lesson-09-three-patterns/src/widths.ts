import { BaseIterator } from '#framework';
import { PLAN } from '../contract.ts';

/** The width of each floor in the plan, from the ground up. */
export class Widths extends BaseIterator<number> {
  private section = 0;
  private storey = 0;

  hasNext(): boolean {
    return this.section < PLAN.length;
  }

  protected advance(): number {
    const section = PLAN[this.section];
    if (section === undefined) throw new Error('The plan has no more floors.');
    this.storey += 1;
    if (this.storey === section.storeys) {
      this.section += 1;
      this.storey = 0;
    }
    return section.width;
  }
}
