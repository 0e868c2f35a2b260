// What the manual says that a submission earns. It imports nothing of the tool's.

/** Each kind of work: its code, its automatic score, and its hold. */
export const WORKS = {
  good: { code: 'a + b', score: 100 },
  half: { code: '(a + b) % 10', score: 60 },
  broken: { code: 'a +', score: 0, hold: 'broken' },
  doubtful: { code: 'a + b; export const isHandMade = true', score: 60, hold: 'large' },
};

const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);
const takesPlaceOf = (later, earlier) =>
  later.replaces.some((each) => each === earlier || takesPlaceOf(each, earlier));
const knows = (ours, theirs) =>
  ours.some(({ by, saw }) => theirs.some((other) => other.by === by || saw.includes(other)));

/** One name in a class's folder, with all that was handed in and decided under it. */
export class Entry {
  /** What the student has handed in last, what the folder holds, and the newest that it has seen. */
  submitted;
  graded;
  newest;
  returns = 0;
  /** Where times count: all that they handed in, the most that a download had, their deadline, and the one that they were graded by. */
  attempts = [];
  seen = [];
  due;
  gradedBy;
  /** Doubts about whose it is. */
  doubts = [];
  /** The holds that the last run or export knew of. */
  shown = [];
  /** A row of overrides.csv has no `by`. */
  decisions = [];

  grade(work) {
    if (!this.newest || work.count > this.newest.count) this.newest = work;
    if (work !== this.newest && work !== this.graded) this.returns++;
    this.graded = work;
  }

  /** The newest by the deadline counts, or else the newest. Times are the works' counts. */
  gradeAmong(works, due) {
    const counting = (some) => some.findLast(({ count }) => count <= due) ?? some.at(-1);
    if (works.length > this.seen.length) this.seen = works;
    const work = counting(works);
    this.newest = counting(this.seen);
    if (work !== this.newest && work !== this.graded) this.returns++;
    Object.assign(this, { graded: work, gradedBy: due });
  }

  get standing() {
    const done = this.decisions.filter(({ isUndone }) => !isUndone);
    return done.filter((each) => !done.some((later) => takesPlaceOf(later, each)));
  }

  current(kind) {
    return this.standing.filter((each) => each.about === this.graded && each.kind === kind);
  }

  /** Those that a release can answer, whether or not one has. */
  get holds() {
    return [
      ...[WORKS[this.graded.kind].hold ?? []].flat(),
      ...(this.graded === this.newest ? [] : [`came back ${this.returns}`]),
      ...(this.graded.count > this.gradedBy ? ['late'] : []),
      ...(this.due === this.gradedBy ? [] : [`moved to ${this.due}`]),
      ...this.doubts,
      ...this.crossings,
    ];
  }

  get openHolds() {
    const answered = this.current('release').flatMap(({ answers }) => answers);
    if (this.current('large').length > 0) answered.push('large');
    return this.holds.filter((hold) => !answered.includes(hold));
  }

  /** Two markers' decisions that may be for one thing, where neither knew of the other. */
  get crossings() {
    const byMarkers = (kind) => this.current(kind).filter(({ by }) => by);
    const alone = (marks) => marks.map((mark) => [mark]);
    const remark = byMarkers('remark');
    const adjustments = [...alone(byMarkers('adjustment')), ...(remark.length > 0 ? [remark] : [])];
    const zeros = alone(byMarkers('release').filter(({ answers }) => answers.includes('broken')));
    const points = [...adjustments, ...alone(byMarkers('large'))];
    return [
      ...adjustments.flatMap((one, at) => adjustments.slice(at + 1).map((other) => [one, other])),
      ...zeros.flatMap((zero) => points.map((other) => [zero, other])),
    ]
      .filter(([one, other]) => !knows(one, other) && !knows(other, one))
      .map(
        (pair) =>
          `crossed ${pair
            .flat()
            .map(({ text }) => text)
            .toSorted((a, b) => a.localeCompare(b))
            .join()}`,
      );
  }

  /** A marker's line or remark stops holding once it is given again. A row must be deleted. */
  get hasStalePoints() {
    return this.standing.some(
      ({ about, kind, by }) =>
        about !== this.graded &&
        kind !== 'release' &&
        !(by && kind !== 'adjustment' && this.current(kind).length > 0),
    );
  }

  /** `undefined` for a grade that must be held. */
  score(remarkPoints) {
    const settings = [...new Set(this.current('large').map(({ points }) => points))];
    if (this.openHolds.length > 0 || this.hasStalePoints || settings.length > 1) return undefined;
    const { score } = WORKS[this.graded.kind];
    return Math.max(
      0,
      (settings.length > 0 ? Math.min(60, score) + settings[0] : score) +
        total(this.current('adjustment').map(({ points }) => points)) +
        (this.current('remark').length > 0 ? remarkPoints : 0),
    );
  }
}
