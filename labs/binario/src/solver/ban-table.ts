import type { Mark } from '../../contract.ts';
import { NOWHERE, type Places } from './bits.ts';
import type { Line } from './line.ts';
import type { Technique } from './techniques/technique.ts';

/** A prime, so that the many sets of a long line spread evenly over the entries. */
const MAX_ENTRIES = 16_411;
const UNUSED = -1;

interface Page {
  readonly techniques: readonly Technique[];
  /** A set of marks, then what it bans. In a long line, the latest of several sets has the entry. */
  readonly entries: Int32Array;
}

/** A cache of what some techniques ban, for each set of places that a mark has in a line. */
export class BanTable {
  /** By the line's index. Lines with the same layout and techniques share a page. */
  private readonly pages: readonly Page[];

  constructor(lines: readonly Line[], all: readonly Technique[]) {
    const shared = new Map<string, Page>();
    this.pages = lines.map((line) => {
      const techniques = all.filter((technique) => technique.appliesTo(line));
      const key = `${line.bits.layout} ${techniques.map((each) => all.indexOf(each)).join()}`;
      const page = shared.get(key) ?? emptyPage(line, techniques);
      shared.set(key, page);
      return page;
    });
  }

  bans(line: Line, mark: Mark): Places {
    const page = this.pages[line.index];
    if (page === undefined) throw new RangeError('This table was made for other lines.');
    const marks = line.placesOf(mark);
    const entry = 2 * (marks % MAX_ENTRIES);
    if (page.entries[entry] !== marks) {
      page.entries[entry] = marks;
      page.entries[entry + 1] = bansOfAll(page.techniques, line, mark);
    }
    return page.entries[entry + 1] ?? NOWHERE;
  }
}

function bansOfAll(techniques: readonly Technique[], line: Line, mark: Mark): Places {
  return line.bits.anyOf(techniques.map((technique) => technique.bans(line, mark)));
}

function emptyPage(line: Line, techniques: readonly Technique[]): Page {
  const size = Math.min(2 ** line.cells.length, MAX_ENTRIES);
  return { techniques, entries: new Int32Array(2 * size).fill(UNUSED) };
}
