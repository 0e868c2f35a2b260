import type { Store } from './services.ts';

export interface SaveFormat<Data> {
  readonly key: string;
  readonly version: number;
  /** What a new player starts with. */
  readonly empty: Data;
  /** Turns what this or an earlier version stored into `Data`, or `undefined` if it is damaged. */
  parse(stored: unknown, version: number): Data | undefined;
}

const NOTICES = {
  damaged: 'Your saved data could not be read. It is kept aside, and a new save has begun.',
  newer: 'Your saved data is from a newer version. It is kept aside, and a new save has begun.',
  unsaved: 'Storage is full or blocked, so your progress lasts only until you close this page.',
};

/**
 * Data that is stored as `{ "version": 1, "data": ... }`. What can't be read is never written over:
 * it stays where it is, and the save moves on to `key.2`, `key.3` and so on.
 */
export class SaveFile<Data> {
  private problem?: keyof typeof NOTICES;
  /** What this object last wrote. While that is still what is stored, it needs no reading. */
  private written?: { readonly text: string; readonly data: Data };
  private unsaved: ((data: Data) => Data)[] = [];

  constructor(
    private readonly store: Store,
    private readonly format: SaveFormat<Data>,
  ) {}

  /** What to tell the player, if a `load` or an `update` met trouble. */
  get notice(): string | undefined {
    return this.unsaved.length > 0 ? NOTICES.unsaved : this.problem && NOTICES[this.problem];
  }

  load(): Data {
    return this.withUnsaved(this.findSlot().data);
  }

  /** Applies a change to what is stored right now, so that another tab's changes stay. */
  update(change: (data: Data) => Data): Data {
    const slot = this.findSlot();
    const data = change(this.withUnsaved(slot.data));
    const text = JSON.stringify({ version: this.format.version, data });
    const kept = this.store.write(slot.key, text);
    this.written = { text, data };
    this.unsaved = kept ? [] : [...this.unsaved, change];
    return data;
  }

  private withUnsaved(stored: Data): Data {
    return this.unsaved.reduce((data, change) => change(data), stored);
  }

  private findSlot(): { key: string; data: Data } {
    let skipped: 'damaged' | 'newer' | undefined;
    for (let slot = 1; ; slot++) {
      const key = slot === 1 ? this.format.key : `${this.format.key}.${slot}`;
      const text = this.store.read(key);
      if (text === undefined) {
        this.problem ??= skipped;
        return { key, data: this.format.empty };
      }
      if (text === this.written?.text) return { key, data: this.written.data };
      const decoded = decodeSave(text, this.format);
      if ('data' in decoded) return { key, data: decoded.data };
      skipped = decoded.problem;
    }
  }
}

/** Reads the text of a save, or says why it can't be read. */
export function decodeSave<Data>(
  text: string,
  format: SaveFormat<Data>,
): { data: Data } | { problem: 'damaged' | 'newer' } {
  try {
    const { version, data: stored }: { version?: unknown; data?: unknown } = JSON.parse(text);
    if (typeof version !== 'number') return { problem: 'damaged' };
    if (version > format.version) return { problem: 'newer' };
    const data = format.parse(stored, version);
    return data === undefined ? { problem: 'damaged' } : { data };
  } catch {
    return { problem: 'damaged' };
  }
}
