import type { Campaign, Progress, Summary } from '../../contract.ts';

const OPEN_AT_ONCE = 3;

export function summarise(progress: Progress, campaign: Campaign): Summary {
  const times = campaign.flatMap((id) => progress.bestMs[id] ?? []);
  return {
    percent: Math.floor((100 * times.length) / campaign.length),
    totalMs: times.reduce((total, ms) => total + ms, 0),
  };
}

export function openPuzzles(progress: Progress, campaign: Campaign): string[] {
  const closed = notWon(progress, campaign).slice(OPEN_AT_ONCE);
  return campaign.filter((id) => !closed.includes(id));
}

export function nextPuzzle(progress: Progress, campaign: Campaign, id: string): string | null {
  const place = campaign.indexOf(id);
  const onwards = [...campaign.slice(place + 1), ...campaign.slice(0, place)];
  return notWon(progress, onwards)[0] ?? null;
}

function notWon({ bestMs }: Progress, ids: readonly string[]): string[] {
  return ids.filter((id) => bestMs[id] === undefined);
}
