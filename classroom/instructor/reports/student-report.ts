import { causeNote, sameCauseAs } from '../../grader/grading/causes.ts';
import { passed } from '../../grader/grading/results.ts';
import { failureText, indented, printable } from '../../grader/grading/terminal.ts';
import { commentText, labelOf, PAPERWORK, rounded, totalOf } from '../results/outcome.ts';
import { reportPartOf, type ReportData, type ReportPart, type ReviewData } from './report-data.ts';

export function reportOf({ id, name, isLate, parts }: ReviewData): ReportData {
  return { id, name, isLate, parts: parts.map(reportPartOf) };
}

/** A report for where no script runs. */
export function reportText(report: ReportData): string {
  const paragraphs = [
    `${labelOf(report)}${report.isLate ? ', late' : ''}`,
    ...(report.parts.length > 1 ? [`Total: ${totalOf(report) ?? 'none yet'}`] : []),
    ...report.parts.flatMap(paragraphsOf),
    'Save this file and open it in a browser, to see it with its pictures and replays.',
  ];
  return printable(paragraphs.join('\n\n'));
}

function paragraphsOf(part: ReportPart): string[] {
  const { title, score, max, cause, holds, unmarked, comments, penalties } = part;
  if (part.isAbsent) return [`${title}: not handed in.`];
  const lost = part.lines
    .filter((line) => !passed(line) && !unmarked.includes(line.id))
    .filter(({ isManual }) => isManual || part.status === 'graded')
    .map((line) => {
      const { id, title: asks, points, earned, hint, failures } = line;
      const [failure] = sameCauseAs(part.lines, line).length > 0 ? [] : failures;
      const details = [
        causeNote(part.lines, line),
        hint && `Hint: ${hint}`,
        failure && failureText({ ...failure, calls: undefined, output: undefined }),
      ].flatMap((text) => (text ? indented(text) : []));
      return [`−${rounded(points - earned)} ${asks} (${id})`, ...details].join('\n');
    });
  const costs = [
    ...(cause ? [cause] : []),
    ...penalties.map(({ id, points, reason }) => `−${points} ${reason} (${PAPERWORK[id] ?? id})`),
    ...lost,
  ];
  return [
    `${title}: ${score === null ? 'no score yet' : `${score} / ${max}`}`,
    ...holds.map((hold) => `Held for a person to look at. ${hold}`),
    ...(unmarked.length > 0 ? [`A person has yet to mark: ${unmarked.join(', ')}.`] : []),
    ...(comments.length > 0 ? ['COMMENTS', ...comments.map(commentText)] : []),
    ...(costs.length > 0 ? ['POINTS LOST ON THE RUBRIC', ...costs] : []),
  ];
}
