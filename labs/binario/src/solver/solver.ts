import type { Difficulty } from '../../contract.ts';
import { banTables, type BanTable } from './ban-table.ts';
import { NOWHERE, type Places } from './bits.ts';
import type { Budget } from './budget.ts';
import type { Lane } from './lane.ts';
import type { Move } from './move.ts';
import type { Technique } from './techniques/technique.ts';
import { techniquesUpTo } from './techniques/techniques-up-to.ts';
import type { Worksheet } from './worksheet.ts';

/**
 * Makes every move that follows from the techniques of one difficulty, and never guesses. It works
 * as a person does: it glances along the lanes of each new mark, and only when that shows nothing
 * more does it study the changed lanes with the slow techniques.
 */
export class Solver {
  /** When `deduce` fails: the moves that turned out to be banned. */
  clash: readonly Move[] = [];
  private readonly tables: readonly BanTable[];
  private readonly slowTechniques: readonly Technique[];
  private readonly toStudy = new Set<Lane>();

  constructor(
    readonly sheet: Worksheet,
    difficulty: Difficulty,
    readonly budget: Budget,
  ) {
    const useful = techniquesUpTo(difficulty).filter((technique) =>
      sheet.lanes.some((lane) => technique.appliesTo(lane)),
    );
    const quickTechniques = useful.filter((technique) => technique.seesOnlyMarks);
    this.slowTechniques = useful.filter((technique) => !technique.seesOnlyMarks);
    this.tables = banTables(sheet.lanes, quickTechniques);
  }

  /** Goes on until it is stuck or the sheet is full. Gives `false` if there can be no solution. */
  deduce(): boolean {
    const isPossible = this.followUpMoves() && (this.toStudy.size === 0 || this.study());
    if (!isPossible) this.toStudy.clear();
    return isPossible;
  }

  private followUpMoves(): boolean {
    const { sheet } = this;
    for (let move = sheet.nextNewMove(); move !== undefined; move = sheet.nextNewMove()) {
      for (let at = move.crossings; at !== undefined; at = at.next) {
        if (!this.glanceAt(at.lane)) return false;
      }
    }
    return true;
  }

  private glanceAt(lane: Lane): boolean {
    this.budget.spend(1);
    if (this.slowTechniques.length > 0) this.planStudy(lane);
    return this.obey(lane, this.tables[lane.id]?.bans(lane) ?? NOWHERE);
  }

  /** A line that is finished also gives the lines that might copy it something to avoid. */
  private planStudy(lane: Lane): void {
    if (!this.slowTechniques.some((technique) => technique.appliesTo(lane))) return;
    this.toStudy.add(lane).add(lane.opposite);
    if (!lane.isFinished) return;
    for (const rival of lane.rivals) {
      if (rival.mayCopy(lane)) this.toStudy.add(rival).add(rival.opposite);
    }
  }

  private study(): boolean {
    // A loop over a Set also reaches what is added on the way.
    for (const lane of this.toStudy) {
      this.toStudy.delete(lane);
      for (const technique of this.slowTechniques) {
        if (!technique.appliesTo(lane)) continue;
        this.budget.spend(technique.effortFor(lane));
        if (!this.obey(lane, technique.bans(lane)) || !this.followUpMoves()) return false;
      }
    }
    return true;
  }

  /** Gives each blank among the banned places the opposite mark. */
  private obey(lane: Lane, banned: Places): boolean {
    const { bits, marks, opposite } = lane;
    if (bits.overlap(banned, marks)) {
      this.clash = lane.movesAt(bits.both(banned, marks));
      return false;
    }
    const blanks = bits.without(banned, opposite.marks);
    for (let rest = blanks; !bits.isEmpty(rest); rest = bits.withoutFirst(rest)) {
      this.sheet.make(opposite.firstMove(rest));
    }
    return true;
  }
}
