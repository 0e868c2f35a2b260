import { maxOf, sum, tierOf, type ShownGrade } from '../../grader/grading/results.ts';
import { amountText, PAPERWORK, rounded, type Comment, type Part } from './outcome.ts';
import { ADJUSTMENT, type Ruling } from './rulings.ts';

type Scored = Omit<ShownGrade, 'holds'> & Pick<Part, 'overrides' | 'comments'>;

/** A grade with these rulings counted. The `stale` ones are only listed, as all are without `hasScore`. */
export function scored(
  grade: ShownGrade,
  rulings: readonly Ruling[],
  stale: readonly Ruling[],
  hasScore: boolean,
): Scored {
  const settings = new Map(
    rulings.filter(({ kind }) => kind === 'line').map((ruling) => [ruling.line, ruling]),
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
        reason: reason || reasonOf(id, grade),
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

  const isListed = ({ kind }: Ruling): boolean => kind !== 'comment' && kind !== 'done';
  const overrides = [...stale, ...rulings].filter(isListed).map((ruling) => {
    const { line, reason, mark } = ruling;
    const who = mark && { by: mark.by, at: mark.at };
    return { line, points: pointsOf(ruling), reason, isStale: stale.includes(ruling), ...who };
  });
  const comments = rulings
    .filter(({ kind, reason }) => kind === 'adjustment' || reason)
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
    hasScore && rulings.some(isListed) ? { score, tier: tierOf(lines), lines, penalties } : grade;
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

/** Why a penalty was given, where whoever set it did not say. */
function reasonOf(id: string, { penalties, holds }: ShownGrade): string {
  const doubt = holds.find(({ lines }) => lines?.includes(id));
  const words = `A person looked at the ${PAPERWORK[id] ?? id}, and took points off for it.`;
  return (
    penalties.find((each) => each.id === id)?.reason ?? `${words} ${doubt?.reason ?? ''}`.trim()
  );
}
