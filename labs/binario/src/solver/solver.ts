import { opposite, type Difficulty, type Mark } from '../../contract.ts';
import { BanTable } from './ban-table.ts';
import { NOWHERE, type Places } from './bits.ts';
import type { Budget } from './budget.ts';
import type { Line } from './line.ts';
import type { SheetCell } from './sheet-cell.ts';
import type { Technique } from './techniques/technique.ts';
import { techniquesUpTo } from './techniques/techniques-up-to.ts';
import type { Worksheet } from './worksheet.ts';

/**
 * Writes every mark that follows from the techniques of one difficulty, and never guesses. It works
 * as a person does: it checks the lines through each new mark with the quick techniques, and only
 * when that shows nothing more does it study the changed lines with the slow ones.
 */
export class Solver {
  /** When `deduce` fails: the cells whose marks turned out to be banned. */
  conflict: readonly SheetCell[] = [];
  private readonly quickTechniques: BanTable;
  private readonly slowTechniques: readonly Technique[];
  /** A queue, in which the key keeps a line from waiting twice for one mark. */
  private readonly toStudy = new Map<number, { line: Line; mark: Mark }>();

  constructor(
    readonly sheet: Worksheet,
    difficulty: Difficulty,
    readonly budget: Budget,
  ) {
    const useful = techniquesUpTo(difficulty).filter((technique) =>
      sheet.lines.some((line) => technique.appliesTo(line)),
    );
    const quick = useful.filter((technique) => technique.isCacheable);
    this.quickTechniques = new BanTable(sheet.lines, quick);
    this.slowTechniques = useful.filter((technique) => !technique.isCacheable);
  }

  /** Goes on until it is stuck or the sheet is full. Gives `false` if there can be no solution. */
  deduce(): boolean {
    const isPossible = this.checkNewMoves() && (this.toStudy.size === 0 || this.study());
    if (!isPossible) this.toStudy.clear();
    return isPossible;
  }

  private checkNewMoves(): boolean {
    const { sheet } = this;
    for (let cell = sheet.nextNewCell(); cell !== undefined; cell = sheet.nextNewCell()) {
      // This order decides which puzzle a seed gives, and so what the daily puzzles are.
      const { diagonals, column, row, mark } = cell;
      for (const { line } of diagonals) if (!this.check(line, mark)) return false;
      if (!this.check(column.line, mark) || !this.check(row.line, mark)) return false;
    }
    return true;
  }

  private check(line: Line, newMark: Mark): boolean {
    this.budget.spend(1);
    if (this.slowTechniques.length > 0) this.planStudy(line, newMark);
    return this.obey(line, newMark, this.quickTechniques.bans(line, newMark));
  }

  /** A line that is finished also gives the lines that might copy it something to avoid. */
  private planStudy(changed: Line, newMark: Mark): void {
    if (!this.slowTechniques.some((technique) => technique.appliesTo(changed))) return;
    this.enqueue(changed, newMark);
    if (!changed.isFinished) return;
    for (const rival of changed.rivals) if (rival.mayCopy(changed)) this.enqueue(rival, newMark);
  }

  private enqueue(line: Line, first: Mark): void {
    for (const mark of [first, opposite(first)]) {
      this.toStudy.set(2 * line.index + (mark === 'X' ? 0 : 1), { line, mark });
    }
  }

  private study(): boolean {
    // A loop over a Map also reaches what is added on the way.
    for (const [key, { line, mark }] of this.toStudy) {
      this.toStudy.delete(key);
      for (const technique of this.slowTechniques) {
        if (!technique.appliesTo(line)) continue;
        this.budget.spend(technique.cost(line, mark));
        const banned = technique.bans(line, mark);
        if (!this.obey(line, mark, banned) || !this.checkNewMoves()) return false;
      }
    }
    return true;
  }

  /** Gives the opposite mark to each blank among the places where this one is banned. */
  private obey(line: Line, mark: Mark, banned: Places): boolean {
    const { bits } = line;
    if (bits.overlap(banned, line.placesOf(mark))) {
      this.conflict = line.cellsAt(bits.both(banned, line.placesOf(mark)));
      return false;
    }
    const blanks = bits.without(banned, line.filled);
    for (let rest = blanks; rest !== NOWHERE; rest = bits.withoutFirst(rest)) {
      this.sheet.write(line.firstCell(rest), opposite(mark));
    }
    return true;
  }
}
