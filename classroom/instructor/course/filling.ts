// Decides, cell by cell, what a run may write in a gradebook.
import { addTo } from '../../../uml/graph.ts';
import { causeForStudent, passed } from '../../grader/grading/results.ts';
import { printable } from '../../grader/grading/terminal.ts';
import { escapeHtml } from '../../project/text.ts';
import { commentText, labelOf, PAPERWORK, type Outcome } from '../results/outcome.ts';
import type { Export, Person } from './course-system.ts';
import { isReady } from './feedback.ts';
import { numberIn, plain, type Row } from './sheet.ts';

const COMMENT = { start: 'Your score:', end: 'Your report has the rest.' };

/** The scores that a folder has given out, oldest first, by `cellKey`. */
export type Written = Readonly<Record<string, readonly number[]>>;

/** Whose grade each submission's is. */
type Matches = ReadonlyMap<Outcome, readonly Person[]>;

/** New text for a row, by column. */
type Cells = Readonly<Record<number, string>>;

interface Claim {
  readonly outcome: Outcome;
  readonly score: number;
  /** What the notes call the student. */
  readonly who: string;
}

/** With a heading, `id` is a row's. Without, it is a submission's, whose row was not recorded. */
export function cellKey(lab: string, id: string, heading = ''): string {
  return JSON.stringify([lab, id, heading]);
}

export class Filling {
  readonly written: Record<string, readonly number[]>;
  /** Those with a score that some row of theirs won't have after the import. */
  readonly lacking = new Set<Outcome>();
  /** How many scores differ from one in an earlier file, which the export doesn't show. */
  private changed = 0;
  private readonly counts = new Map<string, number>();
  private readonly lists = new Map<string, Set<string>>();

  /** With `replaces`, it writes over grades that came from elsewhere too. */
  constructor(
    private readonly exported: Export,
    private readonly headings: Row,
    earlier: Written,
    private readonly replaces = false,
  ) {
    this.written = { ...earlier };
  }

  /** The headings, and the rows that get a grade in this column. */
  rowsFor(lab: string, column: number, matches: Matches): Row[] {
    const claims = this.claimsOn(lab, matches);
    const decimalMark = this.exported.maximumOf(column)?.includes(',') ? ',' : '.';
    const kept = this.exported.columnsFor(column);
    const rows = [kept.map((index) => this.headings[index] ?? '')];
    const [arriving, there] = [new Set<Person>(), new Set<Person>()];
    for (const person of this.exported.people) {
      const [claim, rival] = claims.get(person) ?? [];
      if (rival) {
        this.list('Two submissions are released for one row, so it is left as it was', person.name);
      }
      if (!claim || rival) continue;
      if (numberIn(person.row[column]) === claim.score) there.add(person);
      if (!this.write(lab, column, person, claim)) continue;
      // The row stays, for an older import that takes it.
      const risk = claim.score === 0 && !there.has(person) && this.exported.zeroRisk;
      if (risk) this.list(risk, claim.who);
      else arriving.add(person);
      const cell = String(claim.score).replace('.', decimalMark);
      const comment = arriving.has(person) ? this.commentFor(person, column, claim) : {};
      const cells: Cells = { [column]: cell, ...comment };
      rows.push(kept.map((index) => cells[index] ?? person.row[index] ?? ''));
    }
    this.counts.set(this.headingOf(column), arriving.size);
    for (const [outcome, people] of matches) {
      if (!outcome.parts.some((part) => part.lab === lab && !part.isAbsent)) continue;
      const hasIt = (person: Person): boolean => arriving.has(person) || there.has(person);
      if (people.length === 0 || !people.every(hasIt)) this.lacking.add(outcome);
    }
    return rows;
  }

  /** What the instructor should know, a sentence each. */
  notes(matches: Matches): string[] {
    for (const [outcome, people] of matches) {
      if (people.length === 0) this.list('Submissions that match no single row', labelOf(outcome));
    }
    const matched = new Set([...matches.values()].flat());
    for (const person of this.exported.people) {
      if (!matched.has(person)) this.list('No submission', person.name);
    }
    return [
      ...[...this.counts].map(
        ([heading, count]) => `Cells filled in under "${heading}": ${count}.`,
      ),
      ...[...this.lists].map(([what, who]) => `${what}: ${[...who].join('; ')}.`),
      ...(this.exported.notes?.(this.changed) ?? []),
    ];
  }

  private claimsOn(lab: string, matches: Matches): Map<Person, Claim[]> {
    const claims = new Map<Person, Claim[]>();
    for (const [outcome, people] of matches) {
      const part = outcome.parts.find((each) => each.lab === lab);
      if (!part || part.isAbsent) continue;
      for (const person of people) {
        const who = people.length === 1 ? labelOf(outcome) : person.name;
        if (part.holds.length > 0 || part.score === null) {
          const isUnmarked = part.unmarked.length > 0 && part.questions.length === 0;
          this.list(`${isUnmarked ? 'Not marked yet' : 'Held'}, so left as they were`, who);
        } else {
          addTo(claims, person, { outcome, score: part.score, who });
        }
      }
    }
    return claims;
  }

  /** Takes the cell for this folder if it may, and returns whether it did. */
  private write(
    lab: string,
    column: number,
    person: Person,
    { outcome, score, who }: Claim,
  ): boolean {
    const [heading, cell] = [this.headingOf(column), person.row[column]?.trim() ?? ''];
    const refusal = this.exported.refusal(person, column, score);
    if (refusal) {
      this.list(refusal, who);
      return false;
    }
    const key = cellKey(lab, person.id, heading);
    const ours = this.written[key] ?? this.written[cellKey(lab, outcome.id)] ?? [];
    const [shown, isSame] = [ours.lastIndexOf(numberIn(cell) ?? NaN), numberIn(cell) === score];
    const isBlank = cell === '' || this.exported.blanks?.includes(plain(cell));
    if (!isBlank && !isSame && shown < 0 && !this.replaces) {
      const what = `Under "${heading}", a grade that this folder didn't write is left as it was (--replace writes over it)`;
      this.list(what, `${who} has ${cell}, not ${score}`);
      return false;
    }

    // Once an export shows a score, an older one that comes back is a person's own doing.
    const since = isSame ? [] : ours.slice(Math.max(0, shown));
    this.written[key] = since.at(-1) === score ? since : [...since, score];
    const unseen = since.slice(shown < 0 ? 0 : 1);
    if (unseen.some((other) => other !== score)) this.changed++;
    if (person.isDraft) this.list('Graded, though still a draft', who);
    return true;
  }

  /** A comment that someone has typed in the course system stays. One of ours is known by its two ends. */
  private commentFor(person: Person, grades: number, { outcome, who }: Claim): Cells {
    const [column, format] = this.exported.commentColumns?.(grades) ?? [];
    if (column === undefined || !isReady(outcome)) return {};
    const old = (person.row[column] ?? '').replaceAll(/<[^>]*>/g, ' ').trim();
    if (old !== '' && !(old.startsWith(COMMENT.start) && old.endsWith(COMMENT.end))) {
      this.list('Their comment in the worksheet is left as it was', who);
      return {};
    }
    const parts = outcome.parts.filter(({ isAbsent }) => !isAbsent);
    const scores = parts.map(({ score, max }) => `${score} / ${max}`).join(' and ');
    const lost = parts.flatMap(({ lines, penalties, status }) =>
      status === 'graded'
        ? [
            ...lines.filter((line) => !passed(line)).map(({ id }) => id),
            ...penalties.map(({ id }) => `the ${PAPERWORK[id] ?? id}`),
          ]
        : [],
    );
    const sentences = [
      `${COMMENT.start} ${scores}.`,
      ...parts.flatMap((part) => causeForStudent(part) ?? []),
      ...(lost.length > 0 ? [`Points were lost on: ${lost.join(', ')}.`] : []),
      ...parts.flatMap(({ comments }) => comments.map(commentText)),
      COMMENT.end,
    ];
    const html = sentences.map((text) => escapeHtml(printable(text))).join('<br>');
    return { [column]: html, ...(format !== undefined && { [format]: 'HTML' }) };
  }

  private headingOf(column: number): string {
    return this.headings[column]?.trim() ?? '';
  }

  private list(what: string, who: string): void {
    this.lists.set(what, (this.lists.get(what) ?? new Set<string>()).add(who));
  }
}
