import { DAILY_KINDS, type PuzzleRequest } from '../../contract.ts';

/** '2031-03-28' gives the seeds 203103280 to 203103282, which no other day has. */
export function dailyRequests(date: string): PuzzleRequest[] {
  const digits = date.replaceAll('-', '');
  return DAILY_KINDS.map((kind, index) => ({ ...kind, seed: Number(`${digits}${index}`) }));
}
