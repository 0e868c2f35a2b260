import type { ReviewPart } from '../../reports/report-data.ts';
import type { Place, Wording } from '../../results/marks.ts';
import type { Part, Question } from '../../results/outcome.ts';
import { linesOf, placeIn } from '../../reports/pages/source-view.ts';
import type { DeskReviewData, Draft, ShownMark, StudentState } from '../desk-data.ts';
import { Connection } from './connection.ts';

/** What a comment is about: a lab, and perhaps a line of its rubric or of its source. */
export interface Target {
  readonly lab: string;
  readonly line?: string;
  readonly place?: Place;
}

/** All that a marker can decide about one student, as decisions for `save`. */
export class Marking {
  readonly connection: Connection<StudentState>;

  constructor(
    readonly data: DeskReviewData,
    onChange: () => void,
  ) {
    this.connection = new Connection(
      `../state/${encodeURIComponent(data.file)}`,
      data.state,
      onChange,
    );
  }

  get state(): StudentState {
    return this.connection.state;
  }

  /** The student has been graded again since the page was opened. */
  get isOutdated(): boolean {
    return this.state.version !== this.data.state.version;
  }

  standing(lab: string): ShownMark[] {
    return this.state.marks.filter((mark) => mark.stands && mark.lab === lab);
  }

  /** `decide` is called when it is this one's turn, so it knows what was decided before it. */
  save(decide: () => readonly Draft[], onSaved?: () => void): Promise<boolean> {
    const bodyOf = (): object | undefined => {
      const decisions = decide();
      return decisions.length > 0 ? { decisions, version: this.data.state.version } : undefined;
    };
    return this.connection.send(bodyOf, { onSaved });
  }

  /** Anyone else's points for the line stay beside these, unless they are out of date or this `settles` it. */
  setLine(lab: string, line: string, points: number, text: string, settles = false): Draft {
    const replaces = this.standing(lab)
      .filter((mark) => mark.kind === 'line' && mark.line === line)
      .filter((mark) => settles || mark.by === this.state.marker || this.isStale(mark))
      .map(({ id }) => id);
    const rows = (this.state.parts.find((part) => part.lab === lab)?.questions ?? [])
      .filter(({ kind }) => settles || kind === 'override')
      .flatMap((question) => question.rows ?? [])
      .flatMap((row) => (row.line === line ? row.id : []));
    const ties = { replaces, ...(rows.length > 0 && { rows }) };
    return { kind: 'line', ...this.about(lab), line, points, text, ...ties };
  }

  /** To release a line is to let its points stand, which another marker may then disagree with. */
  release(part: ReviewPart, { keys = [], lines }: Question): Draft[] {
    const pointsOf = (id: string): number =>
      part.lines.find((line) => line.id === id)?.earned ??
      part.penalties.find((penalty) => penalty.id === id)?.points ??
      0;
    if (!lines) return [{ kind: 'release', ...this.about(part.lab), holds: [...keys], text: '' }];
    return unset(part, lines).map((id) => this.setLine(part.lab, id, pointsOf(id), ''));
  }

  /** With `isRemark`, it can be given to others too. */
  comment({ lab, ...where }: Target, wording: Wording, isRemark: boolean): Draft[] {
    if (!isRemark) return [{ kind: 'comment', ...this.about(lab), ...where, ...wording }];
    const remark = crypto.randomUUID();
    return [
      { kind: 'wording', remark, ...wording },
      { kind: 'remark', ...this.about(lab), ...where, remark },
    ];
  }

  usesOf(remark: string, { lab, line, place }: Target): ShownMark[] {
    return this.standing(lab).filter(
      (mark) =>
        mark.kind === 'remark' &&
        mark.remark === remark &&
        !this.isStale(mark) &&
        mark.line === line &&
        mark.place?.path === place?.path &&
        mark.place?.line === place?.line,
    );
  }

  toggleRemark(remark: string, target: Target): Draft[] {
    const uses = this.usesOf(remark, target);
    return uses.length > 0
      ? undo(uses)
      : [{ kind: 'remark', ...target, ...this.about(target.lab), remark }];
  }

  /** The same decision, about the work as it is now. */
  confirm(part: ReviewPart, mark: ShownMark): Draft {
    const place = 'place' in mark && mark.place && { place: moved(mark.place, part) };
    return { ...mark, ...this.about(mark.lab), ...place, replaces: [mark.id] };
  }

  done(parts: readonly ReviewPart[]): Draft[] {
    const isOwn = (mark: ShownMark): boolean =>
      mark.kind === 'done' && mark.by === this.state.marker && !this.isStale(mark);
    return parts
      .filter(({ lab }) => !this.standing(lab).some(isOwn))
      .map(({ lab }) => ({ kind: 'done', ...this.about(lab) }));
  }

  /** Undoes what this marker last decided here, with all that was decided by the same click. */
  undoLast(): Draft[] {
    return this.state.last.map((mark) => ({ kind: 'undo', mark, isStepBack: true }));
  }

  /** It was about other work, or another automatic result. */
  isStale({ id, lab, about }: ShownMark): boolean {
    const part = this.state.parts.find((each) => each.lab === lab);
    return (
      about?.work !== part?.work ||
      (part?.questions ?? []).some(({ kind, marks }) => kind === 'override' && marks?.includes(id))
    );
  }

  private about(lab: string): { student: string; lab: string; saw: string[] } {
    return { student: this.data.id, lab, saw: this.standing(lab).map(({ id }) => id) };
  }
}

/** Those of these lines that nobody has set for the work as it is. */
export function unset({ overrides }: Part, lines: readonly string[]): string[] {
  return lines.filter((id) => !overrides.some(({ line, isStale }) => line === id && !isStale));
}

export function undo(marks: readonly { id: string }[]): Draft[] {
  return marks.map(({ id }) => ({ kind: 'undo', mark: id }));
}

/** The nearest line that still has the code, if any does. */
function moved({ path, line, code }: Place, { sources }: ReviewPart): Place | undefined {
  const file = sources.find((each) => each.path === path);
  const same = (file ? linesOf(file) : []).flatMap((text, index) =>
    code && text.trim().startsWith(code) ? index + 1 : [],
  );
  const [nearest] = same.toSorted((a, b) => Math.abs(a - line) - Math.abs(b - line));
  return file && nearest ? placeIn(file, nearest) : undefined;
}
