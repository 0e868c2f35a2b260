import { SaveFile, type Label, type SaveFormat, type Store } from '#framework';
import type { HighScore } from '../../contract.ts';

export const PLACES = 5;
export const NAME_LENGTH = 10;

const FORMAT: SaveFormat<readonly HighScore[]> = {
  key: 'dr-mario-extra.high-scores',
  version: 1,
  empty: [],
  parse: (stored) => (Array.isArray(stored) && stored.every(isHighScore) ? stored : undefined),
};

/** The best few scores. They outlive the page wherever the browser lets them. */
export class HighScores {
  private readonly file: SaveFile<readonly HighScore[]>;
  private table: readonly HighScore[] = [];
  private added?: HighScore;

  constructor(store: Store) {
    this.file = new SaveFile(store, FORMAT);
  }

  get entries(): readonly HighScore[] {
    return this.table;
  }

  /** The entry that this page added last. */
  get latest(): HighScore | undefined {
    return this.table.findLast((entry) => isSame(entry, this.added));
  }

  /** A label that tells the player if the table could not be read or kept. */
  controls(): Label[] {
    const { notice } = this.file;
    return notice ? [{ kind: 'label', id: 'notice', label: notice }] : [];
  }

  /** Picks up what other tabs have added. */
  refresh(): void {
    this.table = this.file.load();
  }

  /**
   * Stores the scores that earn a place, and gives those. They show once they are signed, and are
   * safe even if the page is closed before that. Of equal scores, the older keeps the higher place.
   */
  reserve(scores: readonly HighScore[]): HighScore[] {
    this.refresh();
    const earned = scores.filter(({ score }) => score > 0);
    const withEarned = (table: readonly HighScore[]): HighScore[] =>
      [...table, ...earned].toSorted((a, b) => b.score - a.score).slice(0, PLACES);
    const placed = withEarned(this.table).filter((entry) => earned.includes(entry));
    if (placed.length > 0) this.file.update(withEarned);
    return placed;
  }

  /** Puts a name to a score that was reserved. */
  sign(entry: HighScore, name: string): void {
    const signed = { ...entry, name };
    this.added = signed;
    this.table = this.file.update((table) => {
      const place = table.findIndex((other) => isSame(other, entry));
      return place < 0 ? table : table.with(place, signed);
    });
  }
}

function isSame(entry: HighScore, other?: HighScore): boolean {
  return entry.name === other?.name && entry.score === other.score;
}

function isHighScore(stored: unknown): stored is HighScore {
  const { name, score }: Record<string, unknown> = Object(stored);
  return typeof name === 'string' && Number.isSafeInteger(score);
}
