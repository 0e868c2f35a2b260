import { keyOf, memberNamesIn } from '../../../uml/drawn/names.ts';
import type { CodeNames } from './code-names.ts';
import type { DiagramFile } from './submitted-diagrams.ts';

/** The code may have changed a little since it was drawn. */
const LEAST_SHARE = 0.9;
/** A person could well get fewer than these exactly right. */
const [LEAST_MEMBERS, LEAST_CLASSES] = [8, 3];
/** How the generator writes a member: with its visibility, and with its type unless it has none. */
const GENERATED_ROW = /^(\{\w+\} )*[+#-](.*: |constructor\()/;

/** Whether a diagram has what the generator would draw from this code, written as it would write it. */
export function looksGenerated({ drawing }: DiagramFile, { members }: CodeNames): boolean {
  const boxes = drawing?.boxes ?? [];
  const own = boxes.filter(({ name }) => members.has(keyOf(name)));
  const detailed = own.filter(({ rows }) => rows.length > 0);
  if (detailed.length === 0) {
    // An overview has no members. It gives itself away by saying where the other classes are from.
    const drawn = own.map(({ name }) => keyOf(name));
    const isLabelled = boxes.some(({ origin }) => origin === 'framework');
    return isLabelled && agree(drawn, [...members.keys()], LEAST_CLASSES);
  }
  const drawn = detailed.flatMap(({ name, rows }) =>
    rows
      .filter((row) => GENERATED_ROW.test(row.trim()))
      .flatMap(memberNamesIn)
      .map((member) => `${name}.${member}`),
  );
  const declared = detailed.flatMap(({ name }) =>
    (members.get(keyOf(name)) ?? []).map((member) => `${name}.${member}`),
  );
  return agree(drawn, declared, LEAST_MEMBERS);
}

function agree(drawn: readonly string[], declared: readonly string[], least: number): boolean {
  const [ones, others] = [new Set(drawn), new Set(declared)];
  const shared = [...ones].filter((name) => others.has(name)).length;
  return shared >= least && shared >= LEAST_SHARE * Math.max(ones.size, others.size);
}
