// Tells when several lines fail for one cause: the same error in one place, or the same check.
import type { ShownFailure, ShownLine } from './results.ts';

/** The message of a failed assertion that has no words of its own. It names no cause. */
export const NO_MESSAGE = 'The result is not what was expected';

type FailedLine = Pick<ShownLine, 'id' | 'failures'>;

function isSame(a: ShownFailure, b: ShownFailure): boolean {
  const fields = ['kind', 'message', 'place', 'expected'] as const;
  return a === b || (a.message !== NO_MESSAGE && fields.every((field) => a[field] === b[field]));
}

/** The id of the first line that fails for this failure's cause. */
export function firstLineWith(
  lines: readonly FailedLine[],
  failure: ShownFailure,
): string | undefined {
  return lines.find(({ failures }) => failures.some((each) => isSame(each, failure)))?.id;
}

/** The earlier lines whose causes are all that this one fails for. None, if it has its own. */
export function sameCauseAs(lines: readonly FailedLine[], { id, failures }: FailedLine): string[] {
  const firsts = new Set(failures.map((failure) => firstLineWith(lines, failure) ?? id));
  return firsts.has(id) ? [] : [...firsts];
}

/** A sentence on the other lines that this one shares its cause with, if there are any. */
export function causeNote(lines: readonly FailedLine[], line: FailedLine): string | undefined {
  const earlier = sameCauseAs(lines, line);
  if (earlier.length > 0) return `It fails for the same cause as ${earlier.join(' and ')}.`;
  const later = lines.filter(
    ({ id, failures }) =>
      id !== line.id && failures.some((each) => firstLineWith(lines, each) === line.id),
  );
  return later.length > 0
    ? `The same cause also fails ${later.map(({ id }) => id).join(', ')}.`
    : undefined;
}
