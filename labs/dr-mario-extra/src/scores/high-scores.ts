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
    const { added } = this;
    return this.table.findLast(({ name, score }) => name === added?.name && score === added.score);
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

  admits(score: number): boolean {
    return score > (this.table[PLACES - 1]?.score ?? 0);
  }

  /** Of equal scores, the older keeps the higher place. */
  add(entry: HighScore): void {
    this.added = entry;
    this.table = this.file.update((table) =>
      [...table, entry].toSorted((a, b) => b.score - a.score).slice(0, PLACES),
    );
  }
}

function isHighScore(stored: unknown): stored is HighScore {
  const { name, score }: Record<string, unknown> = Object(stored);
  return typeof name === 'string' && Number.isSafeInteger(score);
}
