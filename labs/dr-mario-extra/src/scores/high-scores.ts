import { SaveFile, type Label, type SaveFormat, type Store } from '#framework';
import type { HighScore } from '../../contract.ts';

export const PLACES = 5;
export const NAME_LENGTH = 10;

/** An entry that has no name yet has a ticket, which tells it from an equal one. */
interface Entry extends HighScore {
  readonly ticket?: number;
}

const FORMAT: SaveFormat<readonly Entry[]> = {
  key: 'dr-mario-extra.high-scores',
  version: 1,
  empty: [],
  parse: (stored) => (Array.isArray(stored) && stored.every(isHighScore) ? stored : undefined),
};

/** The best few scores. They outlive the page wherever the browser lets them. */
export class HighScores {
  private readonly file: SaveFile<readonly Entry[]>;
  private table: readonly HighScore[] = [];
  private added?: HighScore;
  /** What is stored for each player of this game. It shows once it is signed. */
  private readonly unsigned = new Map<string, Entry>();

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

  /** Puts the last game behind it, and picks up what other tabs have added. */
  refresh(): void {
    this.unsigned.clear();
    this.show(this.file.load());
  }

  /**
   * Stores a player's score so far, so that it is safe however the page is left. Of equal scores,
   * the older keeps the higher place.
   */
  keep({ name, score }: HighScore): void {
    const before = this.unsigned.get(name);
    if (score === (before?.score ?? 0)) return;
    const ticket = 1 + Math.max(0, ...this.file.load().map((other) => other.ticket ?? 0));
    const entry = { name, score, ticket };
    this.unsigned.set(name, entry);
    this.file.update((table) =>
      [...table.filter((other) => !isSame(other, before)), entry]
        .toSorted((a, b) => b.score - a.score)
        .slice(0, PLACES),
    );
  }

  /** Those of a game's final scores that have earned a place. */
  placed(scores: readonly HighScore[]): HighScore[] {
    const stored = this.file.load();
    this.show(stored);
    return scores.filter(({ name }) =>
      stored.some((entry) => isSame(entry, this.unsigned.get(name))),
    );
  }

  /** Puts a name to a player's score. */
  sign(player: HighScore, name: string): void {
    const entry = this.unsigned.get(player.name);
    const signed = { name, score: player.score };
    this.added = signed;
    this.show(
      this.file.update((table) => table.map((other) => (isSame(other, entry) ? signed : other))),
    );
  }

  private show(stored: readonly Entry[]): void {
    const waiting = [...this.unsigned.values()];
    this.table = stored
      .filter((entry) => !waiting.some((other) => isSame(entry, other)))
      .map(({ name, score }) => ({ name, score }));
  }
}

function isSame(entry: Entry, other?: Entry): boolean {
  return entry.name === other?.name && entry.score === other.score && entry.ticket === other.ticket;
}

function isHighScore(stored: unknown): stored is HighScore {
  const { name, score }: Record<string, unknown> = Object(stored);
  return typeof name === 'string' && Number.isSafeInteger(score);
}
