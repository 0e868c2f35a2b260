// Acts out a term's events with the real command and two desks, and keeps the model in step.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { Desk } from '../../../classroom/instructor/desk/desk.ts';
import { textOf } from '../../../classroom/project/text.ts';
import { sums, toyCourse } from '../../support/toy-course.ts';
import { ROWS, timeOf } from './term-classes.ts';
import { SAVINGS } from './term-events.ts';
import { Entry, WORKS } from './term-model.ts';

export class Term {
  count = 0;
  remarkPoints = -3;
  saving = 'plain';
  downloads = [];
  cells = Object.fromEntries(ROWS.map((row) => [row, '']));
  /** The cells of the gradebook that was last given, and what has been written in each. */
  given = { ...this.cells };
  ours = Object.fromEntries(ROWS.map((row) => [row, []]));

  constructor(kind, seen) {
    const entries = Object.fromEntries(Object.keys(kind.rowsOf).map((id) => [id, new Entry()]));
    Object.assign(this, { kind, seen, entries, course: toyCourse(kind.files), desks: {} });
  }

  happen(events) {
    for (const event of events) {
      this.count++;
      const entry = this.entries[event.id];
      if (entry.graded || ['submit', 'enter'].includes(event.what)) this[event.what](event, entry);
    }
  }

  submit({ work }, entry) {
    entry.submitted = { kind: work, count: this.count };
    entry.attempts.push(entry.submitted);
  }

  enter() {
    this.cells[ROWS[this.count % ROWS.length]] = `${this.count}.25`;
  }

  /** Points differ from one decision to the next, so that nobody's grade can pass for another's. */
  decision(kind, entry, more) {
    const points = kind === 'release' ? '' : (this.count % 23) + 1;
    const text = `Note ${this.count}`;
    return { kind, points, text, about: entry.graded, replaces: [], saw: [], ...more };
  }

  addRow({ kind }, entry) {
    if (kind === 'large' && entry.decisions.some((each) => !each.by && each.kind === kind)) return;
    entry.decisions.push(this.decision(kind, entry, { answers: entry.shown }));
    this.writeRows();
  }

  writeRows() {
    const rows = Object.entries(this.entries).flatMap(([id, { decisions }]) =>
      decisions.filter(({ by }) => !by).map(({ kind, points, text }) => [id, kind, points, text]),
    );
    const text = Papa.unparse([['student', 'line', 'points', 'reason'], ...rows]);
    this.course.write({ 'out/overrides.csv': SAVINGS[this.saving](text) });
  }

  /** What a marker's page shows of a student, and a way to save from it that gives the new id. */
  page(by, id) {
    const desk = (this.desks[by] ??= new Desk(this.course.path('out'), by));
    const state = () => {
      desk.catchUp();
      return desk.studentState(desk.record.students.find((student) => student.id === id));
    };
    const shown = state();
    function save(decision) {
      desk.save({ version: shown.version, decisions: [decision] });
      return state().marks.find((mark) => !shown.marks.some((old) => old.id === mark.id))?.id;
    }
    return { ...shown, save };
  }

  /** One who `isBlind` has not yet got the other marker's file. */
  mark({ id, by, kind, isBlind }, entry) {
    const page = this.page(by, id);
    const saw = entry.standing.filter((each) => each.by && (!isBlind || each.by === by));
    const replaces = saw.filter((each) => kind === 'large' && each.kind === kind);
    const mark = this.decision(kind, entry, { by, saw, replaces, answers: entry.openHolds });
    const { points, text } = mark;
    const questions = page.parts[0].questions.filter((question) => question.kind !== 'override');
    const drafts = {
      adjustment: { kind: 'comment', text, amount: points, unit: 'points' },
      large: { kind: 'line', line: 'large', points, text },
      release: { kind: 'release', text, holds: questions.flatMap(({ keys = [] }) => keys) },
      remark: { kind: 'remark', remark: 'unlisted-bug' },
    };
    const ties = { saw: saw.map((each) => each.id), replaces: replaces.map((each) => each.id) };
    mark.id = page.save({ student: id, lab: 'sums', ...drafts[kind], ...ties });
    entry.decisions.push(mark);
  }

  /** Takes a mark back, or brings it back. */
  undo({ id, by, pick }, entry) {
    const mark = entry.decisions.filter((each) => each.by).at(-1 - pick);
    if (!mark) return;
    const page = this.page(by, id);
    const [undo] = page.marks.find((each) => each.id === mark.id).undos;
    page.save({ kind: 'undo', mark: mark.isUndone ? undo.id : mark.id });
    mark.isUndone = !mark.isUndone;
    this.seen.undone++;
  }

  /** Deletes the rows and undoes the marks that are about other work. */
  tidy({ id, by }, entry) {
    entry.decisions = entry.decisions.filter((each) => each.by || each.about === entry.graded);
    this.writeRows();
    for (const mark of entry.decisions.filter(
      (each) => each.about !== entry.graded && !each.isUndone,
    )) {
      this.page(by, id).save({ kind: 'undo', mark: mark.id });
      mark.isUndone = true;
    }
  }

  reword({ id, by }) {
    const page = this.page(by, id);
    this.remarkPoints = -1 - (this.count % 7);
    const replaces = page.remarks[0].wordings.map((each) => each.id);
    const words = { text: 'A bug', amount: this.remarkPoints, unit: 'points' };
    page.save({ kind: 'wording', remark: 'unlisted-bug', ...words, replaces });
  }

  resave({ saving }) {
    this.saving = saving;
    this.writeRows();
    const folder = this.course.path('out/marks');
    for (const name of existsSync(folder) ? readdirSync(folder) : []) {
      const text = textOf(readFileSync(`${folder}/${name}`));
      this.course.write({ [`out/marks/${name}`]: SAVINGS[saving](text) });
    }
  }

  /** Gives the options for a new deadline, with one extension. */
  setDeadline({ ago, id, more }) {
    const due = Math.max(0, this.count - ago);
    for (const [each, entry] of Object.entries(this.entries)) {
      entry.due = due + (each === id ? more : 0);
    }
    const row = `login${this.kind.rowsOf[id].at(-1)},${timeOf(due + more)}`;
    this.course.write({ 'more.csv': SAVINGS[this.saving](`Login,Due\n${row}\n`) });
    return ['--due', `${timeOf(due)} UTC`, '--extensions', 'more.csv'];
  }

  /** Every download of a class has the same name. */
  async grade({ download, isOld, pick, givesGradebook, givesOptions, deadline }) {
    const { course, entries, kind, downloads } = this;
    const isFirst = downloads.length === 0;
    // To leave out one of Ann's two repositories would be to say which is hers.
    const ids = Object.keys(entries).filter(
      (id) => isFirst || download.some((each) => each.replace(/-1$/, '') === id.replace(/-1$/, '')),
    );
    const fresh = ids.flatMap((id) => (entries[id].submitted ? [[id, entries[id].submitted]] : []));
    const works =
      (isOld || fresh.length === 0) && !isFirst ? downloads[pick % downloads.length] : fresh;
    downloads.push(works);
    if (!isFirst) course.remove('class');
    const args = ['--jobs', '1'];
    if (kind.isTimed && (deadline || isFirst)) {
      // The third student has nothing by the first deadline.
      const first = { ago: this.count - 2, id: ids[0], more: 2 };
      args.push(...this.setDeadline(isFirst ? first : deadline));
    }
    for (const [id, work] of works) {
      const entry = entries[id];
      const attempts = kind.isTimed
        ? entry.attempts.filter(({ count }) => count <= work.count)
        : [work];
      const withFiles = (each) => ({
        ...each,
        files: sums(WORKS[each.kind].code, `Take ${each.count}.`),
      });
      kind.handIn(course, id, attempts.map(withFiles));
      if (kind.isTimed) entry.gradeAmong(attempts, entry.due);
      else entry.grade(work);
    }
    if (entries['ann-1']?.graded) {
      entries.ann.doubts = ['rival'];
      entries['ann-1'].doubts = ['rival', 'name'];
    }

    if (isFirst || givesOptions) {
      args.push('--groups', 'groups.csv', '--seed', '5', '--column', kind.column, ...kind.options);
    }
    if (isFirst || givesGradebook) {
      this.given = { ...this.cells };
      course.write({ 'book.csv': SAVINGS[this.saving](kind.book(this.given)) });
      args.push('--gradebook', 'book.csv');
    }
    const [only, other] = readdirSync(course.path('class'));
    await course.grade(other ? 'class' : `class/${only}`, { args });
  }
}
