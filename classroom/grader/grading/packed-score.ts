// The score that a student saw when they packed, against the one that they get.
import type { Lab } from '../../project/lab-value.ts';
import type { Receipt } from '../submissions/receipt.ts';
import { sum, type ShownGrade } from './results.ts';

type Scored = Omit<ShownGrade, 'holds'>;

export function receiptFor({ id: lab }: Lab, { score, lines }: Scored): Receipt | undefined {
  const tested = lines.filter(({ isManual }) => !isManual).map(({ id, earned }) => [id, earned]);
  return score === null ? undefined : { version: 1, lab, score, lines: Object.fromEntries(tested) };
}

/** A reason to look, if the lines that `pack` ran now earn less. */
export function looksAtReceipt(receipt: Receipt | undefined, grade: Scored): string[] {
  if (!receipt || grade.status !== 'graded') return [];
  const tested = grade.lines.filter(({ id, isPrivate }) => !isPrivate || id in receipt.lines);
  const [then, now] = [sum(Object.values(receipt.lines)), sum(tested.map(({ earned }) => earned))];
  if (now >= then) return [];
  const fallen = tested.filter(({ id, earned }) => earned < (receipt.lines[id] ?? 0));
  const where = fallen.length > 0 ? ` Less for: ${fallen.map(({ id }) => id).join(', ')}.` : '';
  return [
    `The zip says that its lines earned ${then} when it was packed, and they earn ${now} here.${where} Was the handout an old one, or the seed another?`,
  ];
}
