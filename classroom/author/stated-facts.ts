// An assignment states numbers and names lines in its own words, which no command can rewrite. So a
// lab keeps the facts that its words were written for, and `verify` finds the words that are behind.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Node } from '@babel/types';
import * as z from 'zod/mini';
import { hintsOf } from '../grader/grading/results.ts';
import type { Line } from '../grader/rubric/line.ts';
import { markedLines, RUBRIC_TABLE } from '../project/assignment.ts';
import type { Lab } from '../project/lab.ts';
import { readJson } from '../project/read-json.ts';
import { settingsFile } from '../project/settings.ts';
import { nameOf, parseCode } from '../project/syntax.ts';
import { textOf } from '../project/text.ts';
import type { Changes } from '../project/write-files.ts';

const STATED = 'stated.json';
const Facts = z.object({
  version: z.literal(1),
  lines: z.array(z.string()),
  numbers: z.record(z.string(), z.number()),
});
type Facts = z.infer<typeof Facts>;

const COUNTS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const PLACES = '- first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

type Passage = readonly [place: string, text: string];

/** Where students are still told of a line that has gone, or of a number that has changed. */
export function outdatedWords(lab: Lab, lines: readonly Line[]): string[] {
  const now = factsOf(lab, lines);
  const file = join(lab.folder, STATED);
  const stated = existsSync(file) ? readJson(file, Facts) : now;
  const passages = passagesOf(lab, lines);
  const placesOf = (isAbout: (text: string) => boolean): string =>
    passages.flatMap(([place, text]) => (isAbout(text) ? `\n  ${place}: ${text}` : [])).join('');

  const named = new Set([...stated.lines, ...passages.flatMap(([, text]) => markedLines(text))]);
  const gone = [...named].flatMap((id) => {
    if (now.lines.includes(id)) return [];
    const places = placesOf((text) => text.includes(`\`${id}\``) || markedLines(text).includes(id));
    return places ? `The rubric has no line "${id}", but these speak of it:${places}` : [];
  });
  const changed = Object.entries(stated.numbers).flatMap(([name, old]) => {
    const value = now.numbers[name] ?? old;
    const places = value !== old && placesOf((text) => wordsFor(name, old).test(text));
    if (!places) return [];
    return `${name} is now ${value}, but these may still give ${old}:${places}\nIf those that are left mean something else, set ${name} to ${value} in ${STATED}.`;
  });
  return [...gone, ...changed];
}

/** Notes today's facts, unless some words are still behind them. */
export function factsUpdate(lab: Lab, lines: readonly Line[]): Changes {
  if (outdatedWords(lab, lines).length > 0) return new Map();
  return new Map([[join(lab.folder, STATED), settingsFile(factsOf(lab, lines))]]);
}

function factsOf({ files, penalties }: Lab, lines: readonly Line[]): Facts {
  const contract = parseCode(textOf(files.get('contract.ts') ?? new Uint8Array()));
  const constants = (contract?.body ?? []).flatMap((statement) => {
    const node = 'declaration' in statement ? statement.declaration : statement;
    return node?.type === 'VariableDeclaration' ? node.declarations : [];
  });
  const numbers = [
    ...constants.flatMap(({ id, init }) => numbersIn(init, nameOf(id) ?? '')),
    ...Object.entries(penalties).map(([id, points]) => [`penalties.${id}`, points] as const),
  ];
  return { version: 1, lines: lines.map(({ id }) => id), numbers: Object.fromEntries(numbers) };
}

/** The numbers that a value is written with, by names like `CANVAS.width`. */
function numbersIn(node: Node | null | undefined, name: string): [string, number][] {
  if (node?.type === 'NumericLiteral') return [[name, node.value]];
  if (node?.type === 'TSAsExpression' || node?.type === 'TSSatisfiesExpression') {
    return numbersIn(node.expression, name);
  }
  if (node?.type === 'ArrayExpression') {
    return node.elements.flatMap((element, at) => numbersIn(element, `${name}[${at}]`));
  }
  return (node?.type === 'ObjectExpression' ? node.properties : []).flatMap((field) =>
    field.type === 'ObjectProperty' ? numbersIn(field.value, `${name}.${nameOf(field.key)}`) : [],
  );
}

function passagesOf({ folder }: Lab, lines: readonly Line[]): Passage[] {
  const assignment = textOf(readFileSync(join(folder, 'ASSIGNMENT.md')))
    .replace(RUBRIC_TABLE, (table) => table.replaceAll(/.+/g, ''))
    .split('\n');
  return [
    ...assignment.map((text, at): Passage => [`ASSIGNMENT.md:${at + 1}`, text.trim()]),
    ...lines.flatMap((line): Passage[] => [
      [`The title of ${line.id}`, line.title],
      ...hintsOf(line).map((hint): Passage => [`A hint of ${line.id}`, hint]),
    ]),
  ];
}

/** Matches a number as people write it: 1500, 1,500, five, fifth, and 1.5 s for milliseconds. */
function wordsFor(name: string, value: number): RegExp {
  const forms = [
    String(value),
    value.toLocaleString('en'),
    COUNTS[value],
    value > 0 && PLACES[value],
    /(_MS|Ms)$/.test(name) && `${value / 1000} s(?:econds?)?`,
  ];
  const choices = forms.filter(Boolean).join('|').replaceAll('.', '\\.');
  return new RegExp(`(?<![\\w.,-])(?:${choices})(?![.,]?\\d|\\w)`, 'i');
}
