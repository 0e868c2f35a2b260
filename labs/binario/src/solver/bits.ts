import { MAX_SIDE } from '../../contract.ts';

/** A set of places along one line. Only `Bits` looks inside the number. */
export type Places = number;

export const NOWHERE: Places = 0;

/**
 * The sets of places of one line, each kept as the bits of a number: 0b1001 holds the first place
 * and the fourth. One machine instruction then works on a whole line, which makes the solver fast.
 */
export class Bits {
  readonly all: Places = NOWHERE;
  private readonly lastIndex: number = 0;
  /** The places that a run can leave forwards, and those that it can leave backwards. */
  private readonly forwards: Places = NOWHERE;
  private readonly backwards: Places = NOWHERE;

  /** For each place: does a run carry on to the next? After the last comes the first. */
  constructor(links: readonly boolean[]) {
    if (links.length > MAX_SIDE) throw new RangeError(`A line can have at most ${MAX_SIDE} cells.`);
    this.all = (1 << links.length) - 1;
    this.lastIndex = links.length - 1;
    this.forwards = links.reduce((set, link, index) => (link ? set | (1 << index) : set), 0);
    this.backwards = ((this.forwards << 1) | (this.forwards >> this.lastIndex)) & this.all;
  }

  /** Equal for lines of one length whose runs break at the same places. */
  get layout(): string {
    return `${this.all} ${this.forwards}`;
  }

  /** The places that a run reaches right after these. */
  after(places: Places): Places {
    return ((places << 1) | (places >> this.lastIndex)) & this.backwards;
  }

  /** The places that a run passes right before these. */
  before(places: Places): Places {
    return ((places >> 1) | (places << this.lastIndex)) & this.forwards;
  }

  /** Where the dot lies, wherever a pattern such as 'XX.' fits with each X on one of the marks. */
  dotsOf(patterns: readonly string[], marks: Places): Places {
    let dots = NOWHERE;
    for (const pattern of patterns) {
      let fitsLeft = this.all;
      let fitsRight = this.all;
      for (let at = 0; pattern[at] === 'X'; at++) fitsLeft = this.after(fitsLeft & marks);
      for (let at = -1; pattern.at(at) === 'X'; at--) fitsRight = this.before(fitsRight & marks);
      dots |= fitsLeft & fitsRight;
    }
    return dots;
  }

  /** Where the X lie in the first of the patterns that fits with its dot on this place. */
  marksAround(dot: Places, patterns: readonly string[], marks: Places): Places {
    const pattern = patterns.find((each) => this.overlap(dot, this.dotsOf([each], marks))) ?? '.';
    let run = dot;
    for (let at = 0; at < pattern.length - 1; at++) {
      run |= at < pattern.indexOf('.') ? this.before(run) : this.after(run);
    }
    return run & ~dot;
  }

  middlesOfThree(places: Places): Places {
    return places & this.before(places) & this.after(places);
  }

  runsOfThree(places: Places): Places[] {
    const runs: Places[] = [];
    for (let rest = this.middlesOfThree(places); rest !== NOWHERE; rest = this.withoutFirst(rest)) {
      const middle = this.first(rest);
      runs.push(this.before(middle) | middle | this.after(middle));
    }
    return runs;
  }

  everySet(): Places[] {
    return Array.from({ length: this.all + 1 }, (_, places) => places);
  }

  only(index: number): Places {
    return 1 << index;
  }

  both(a: Places, b: Places): Places {
    return a & b;
  }

  either(a: Places, b: Places): Places {
    return a | b;
  }

  anyOf(sets: readonly Places[]): Places {
    return sets.reduce((union, places) => union | places, NOWHERE);
  }

  without(places: Places, unwanted: Places): Places {
    return places & ~unwanted;
  }

  outside(places: Places): Places {
    return this.all & ~places;
  }

  overlap(a: Places, b: Places): boolean {
    return (a & b) !== 0;
  }

  within(part: Places, whole: Places): boolean {
    return (part & ~whole) === 0;
  }

  /** The set of just the first of these places. */
  first(places: Places): Places {
    return places & ~(places - 1);
  }

  withoutFirst(places: Places): Places {
    return places & (places - 1);
  }

  indexOfFirst(places: Places): number {
    return 31 - Math.clz32(this.first(places));
  }

  count(places: Places): number {
    // Add up the bits in twos, then in fours, then in eights, and then add the four bytes.
    const twos = places - ((places >> 1) & 0x55555555);
    const fours = (twos & 0x33333333) + ((twos >> 2) & 0x33333333);
    return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
  }
}
