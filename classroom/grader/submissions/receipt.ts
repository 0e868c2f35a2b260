import * as z from 'zod/mini';
import type { Lab } from '../../project/lab-value.ts';
import type { Candidate } from './candidates.ts';
import { jsonIn, type Entry } from './entry.ts';

/** It lies at the top of a zip that `pack` made, beside the lab's folder. */
export const RECEIPT = 'packed.json';

const Receipt = z.object({
  version: z.literal(1),
  lab: z.string(),
  score: z.number(),
  /** What each line that has tests in the handout earned, by its id. */
  lines: z.record(z.string(), z.number()),
});

/** The score that `pack` showed. A student can write anything there, so it never sets a grade. */
export type Receipt = z.infer<typeof Receipt>;

export async function receiptOf(
  lab: Lab,
  { folder }: Candidate,
  entries: readonly Entry[],
): Promise<Receipt | undefined> {
  const receipt = await jsonIn(entries, folder.replace(/[^/]*\/$/, '') + RECEIPT, Receipt);
  return receipt?.lab === lab.id ? receipt : undefined;
}
