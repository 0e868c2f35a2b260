import { causeNote, sameCauseAs } from '../../grader/grading/causes.ts';
import { passed } from '../../grader/grading/results.ts';
import { failureText, indented, printable } from '../../grader/grading/terminal.ts';
import { commentText, labelOf, PAPERWORK, rounded, totalOf } from '../results/outcome.ts';
import { reportPartOf, type ReportData, type ReportPart, type ReviewData } from './report-data.ts';

interface Paragraph {
  readonly text: string;
  readonly isHeading?: boolean;
  /** They may hold boards, so their lines must stay as they are. */
  readonly details?: readonly string[];
}

export function reportOf(review: ReviewData): ReportData {
  const { id, name, isLate, handIn, parts, seesPrivate } = review;
  return { id, name, isLate, handIn, parts: parts.map((part) => reportPartOf(part, seesPrivate)) };
}

/** A report for where no script runs. */
export function reportText(report: ReportData): string {
  const texts = paragraphsIn(report).map(({ text, isHeading, details = [] }) =>
    [isHeading ? text.toUpperCase() : text, ...details.map((each) => indented(each))].join('\n'),
  );
  const end = 'Save this file and open it in a browser, to see it with its pictures and replays.';
  return printable([...texts, end].join('\n\n'));
}

/** A report for a repository. Nothing that anyone wrote becomes a link, a picture or HTML in it. */
export function reportMarkdown(report: ReportData): string {
  const texts = paragraphsIn(report).map(({ text, isHeading, details = [] }, index) => {
    const words = printable(text)
      .replaceAll(
        /[\\`*_[\]<>#|~&$@]|:(?=\/\/)|(?<=^\s*\d+)[.)]|(?<=^\s*)[-+=]|(?<=www)\./gim,
        '\\$&',
      )
      .trim()
      .replaceAll(/\s*\n\s*/g, '\\\n');
    const code = printable(details.join('\n'));
    const fence = '`'.repeat(
      Math.max(2, ...(code.match(/`+/g) ?? []).map(({ length }) => length)) + 1,
    );
    const start = index === 0 ? '# ' : isHeading ? '## ' : '';
    return start + words + (code && `\n\n${fence}text\n${code}\n${fence}`);
  });
  return `${texts.join('\n\n')}\n`;
}

function paragraphsIn(report: ReportData): Paragraph[] {
  return [
    `${labelOf(report)}${report.isLate ? ', late' : ''}`,
    ...(report.handIn ? [report.handIn.text] : []),
    ...(report.parts.length > 1 ? [`Total: ${totalOf(report) ?? 'none yet'}`] : []),
    ...report.parts.flatMap(paragraphsOf),
  ].map((each) => (typeof each === 'string' ? { text: each } : each));
}

function paragraphsOf(part: ReportPart): (string | Paragraph)[] {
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
      ].flatMap((text) => text || []);
      return { text: `−${rounded(points - earned)} ${asks} (${id})`, details };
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
    ...(comments.length > 0
      ? [{ text: 'Comments', isHeading: true }, ...comments.map(commentText)]
      : []),
    ...(costs.length > 0 ? [{ text: 'Points lost on the rubric', isHeading: true }, ...costs] : []),
  ];
}
