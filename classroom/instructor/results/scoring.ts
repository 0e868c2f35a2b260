import { maxOf, sum, tierOf, type ShownGrade } from '../../grader/grading/results.ts';
import { amountText, rounded, type Comment, type Part } from './outcome.ts';
import { ADJUSTMENT, type Ruling } from './rulings.ts';

type Scored = Omit<ShownGrade, 'holds'> & Pick<Part, 'overrides' | 'comments'>;

/** A grade with these rulings counted. Without `hasScore`, they are only listed. */
export function scored(
  grade: ShownGrade,
  rulings: readonly Ruling[],
  isStale: (ruling: Ruling) => boolean,
  hasScore: boolean,
): Scored {
  // Of two that set one line, the later in this list counts.
  const settings = new Map(
    rulings
      .filter(({ kind }) => kind === 'line')
      .toSorted((a, b) => Number(isStale(b)) - Number(isStale(a)))
      .map((ruling) => [ruling.line, ruling]),
  );
  const lines = grade.lines.map((line) => ({
    ...line,
    earned: settings.get(line.id)?.points ?? line.earned,
  }));
  const penalties = [
    ...grade.penalties.filter(({ id }) => !settings.has(id)),
    ...[...settings.values()]
      .filter(({ line, points }) => points > 0 && !lines.some(({ id }) => id === line))
      .map(({ line: id, points, reason }) => ({
        id,
        points,
        reason: reason || (grade.penalties.find((each) => each.id === id)?.reason ?? id),
      })),
  ];

  const adjustments = rulings.filter(({ kind }) => kind === 'adjustment');
  const isShare = ({ unit = 'points' }: Ruling): boolean => unit !== 'points';
  const before =
    sum(lines.map(({ earned }) => earned)) -
    sum(penalties.map(({ points }) => points)) +
    sum(adjustments.filter((each) => !isShare(each)).map(({ points }) => points));
  // Each percentage is of the same whole, so their order doesn't matter.
  const pointsOf = (ruling: Ruling): number => {
    const whole = ruling.unit === 'maximum' ? maxOf(lines) : Math.max(0, before);
    return isShare(ruling) ? rounded((ruling.points * whole) / 100, 2) : ruling.points;
  };
  const score = Math.max(0, rounded(before + sum(adjustments.filter(isShare).map(pointsOf))));

  const overrides = rulings
    .filter(({ kind }) => kind !== 'comment' && kind !== 'done')
    .map((ruling) => {
      const { line, reason, mark } = ruling;
      const who = mark && { by: mark.by, at: mark.at };
      return { line, points: pointsOf(ruling), reason, isStale: isStale(ruling), ...who };
    });
  const comments = rulings
    .filter(
      (ruling) =>
        ruling.kind === 'adjustment' ||
        (ruling.reason && (ruling.kind === 'line' || !isStale(ruling))),
    )
    .map((ruling): Comment => {
      const { kind, reason: text, subject, place, points: amount, unit = 'points' } = ruling;
      const isOnLine = kind !== 'release' && subject !== ADJUSTMENT;
      return {
        text,
        ...(isOnLine && { line: subject }),
        ...(place && { place }),
        ...(kind === 'adjustment' && { points: pointsOf(ruling) }),
        ...(kind === 'adjustment' && isShare(ruling) && { share: amountText({ amount, unit }) }),
      };
    });
  const { status, cause } = grade;
  const own =
    hasScore && overrides.length > 0 ? { score, tier: tierOf(lines), lines, penalties } : grade;
  return {
    status,
    cause,
    score: own.score,
    tier: own.tier,
    lines: own.lines,
    penalties: own.penalties,
    overrides,
    comments,
  };
}
