import { labelOf, type Outcome, type Part } from '../results/outcome.ts';
import { passed, type ShownLine } from '../../grader/grading/results.ts';
import { failureText, printable } from '../../grader/grading/terminal.ts';

type Attributes = Record<string, string | number>;

/** A suite for each student and lab, with a case for each line. */
export function junitXml(lab: string, outcomes: readonly Outcome[]): string {
  const parts = outcomes.flatMap((outcome) => outcome.parts);
  const suites = outcomes.flatMap((outcome) => outcome.parts.map((part) => suite(outcome, part)));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', { name: lab, ...counts(parts) }, suites)}\n`;
}

function suite(outcome: Outcome, part: Part): string {
  const name = `${labelOf(outcome)}: ${part.lab}`;
  const cases = part.lines.map((line) => {
    const verdict = verdictOf(part, line);
    const message = part.cause ?? line.failures[0]?.message ?? 'A person sets its points.';
    const details = line.failures.map((failure) => escaped(failureText(failure)));
    return element('testcase', { classname: name, name: `${line.id}: ${line.title}` }, [
      properties({ points: line.points, earned: part.score === null ? '' : line.earned }),
      ...(verdict ? [element(verdict, { message }, details)] : []),
    ]);
  });
  const facts = { id: outcome.id, status: part.status, score: part.score ?? '', max: part.max };
  return element('testsuite', { name, ...counts([part]) }, [properties(facts), ...cases]);
}

function verdictOf(part: Part, line: ShownLine): 'error' | 'skipped' | 'failure' | undefined {
  if (part.status === 'error') return 'error';
  if (part.isAbsent || part.unmarked.includes(line.id)) return 'skipped';
  return passed(line) ? undefined : 'failure';
}

function counts(parts: readonly Part[]): Attributes {
  const verdicts = parts.flatMap((part) => part.lines.map((line) => verdictOf(part, line)));
  const count = (verdict: string): number => verdicts.filter((each) => each === verdict).length;
  return {
    tests: verdicts.length,
    failures: count('failure'),
    errors: count('error'),
    skipped: count('skipped'),
  };
}

function properties(values: Attributes): string {
  const items = Object.entries(values).map(([name, value]) => element('property', { name, value }));
  return element('properties', {}, items);
}

function element(name: string, attributes: Attributes, children: readonly string[] = []): string {
  const tag = [
    name,
    ...Object.entries(attributes).map(([key, value]) => `${key}="${escaped(`${value}`)}"`),
  ].join(' ');
  return children.length > 0 ? `<${tag}>\n${children.join('\n')}\n</${name}>` : `<${tag}/>`;
}

/** XML 1.0 has no way to write a control character, nor these last two, so they are spelt out. */
function escaped(text: string): string {
  return printable(text)
    .replaceAll(/[\uFFFE\uFFFF]/g, (char) => `\\u${char.charCodeAt(0).toString(16)}`)
    .replaceAll(/[<>&"]/g, (char) => `&#${char.charCodeAt(0)};`);
}
