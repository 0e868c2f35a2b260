import { decodeSave, SaveFile, type Store } from '#framework';
import type { Progress } from '../../contract.ts';
import { isBegun, SAVE_FORMAT, type Bookmark, type Save } from './save-format.ts';

/** Holds the save that the last import replaced. */
const REPLACED_KEY = 'binario-replaced';

/** The player's save. Each change starts from what is stored, so two tabs add up. */
export class Profile {
  private readonly file: SaveFile<Save>;
  private latest: Save;

  constructor(
    private readonly store: Store,
    private readonly onChange: () => void,
  ) {
    this.file = new SaveFile(store, SAVE_FORMAT);
    this.latest = this.file.load();
  }

  get save(): Save {
    return this.latest;
  }

  get progress(): Progress {
    return this.latest.progress;
  }

  get notice(): string | undefined {
    return this.file.notice;
  }

  get unfinished(): Bookmark[] {
    return unfinishedIn(this.latest);
  }

  /** The save that the last import replaced, if there was one. */
  get replaced(): Save | undefined {
    const decoded = decodeSave(this.store.read(REPLACED_KEY) ?? '', SAVE_FORMAT);
    return 'data' in decoded ? decoded.data : undefined;
  }

  bookmark(code: string): Bookmark | undefined {
    return this.latest.bookmarks.find((each) => each.code === code);
  }

  /** Catches up with another tab. */
  reload(): void {
    this.latest = this.file.load();
    this.onChange();
  }

  /** `change` may run again later, if storage is full, so it must do nothing but give its result. */
  update(change: (save: Save) => Partial<Save>): void {
    this.latest = this.file.update((save) => ({ ...save, ...change(save) }));
    this.onChange();
  }

  advance(change: (progress: Progress) => Progress): void {
    this.update(({ progress }) => ({ progress: change(progress) }));
  }

  exported(): string {
    return JSON.stringify({ version: SAVE_FORMAT.version, data: this.file.load() });
  }

  /** Does nothing, and says so, if the present save can't be kept aside first. */
  replaceWith(save: Save): boolean {
    if (!this.store.write(REPLACED_KEY, this.exported())) return false;
    this.update(() => save);
    return true;
  }
}

/** The puzzles that are begun, the latest first. */
export function unfinishedIn({ bookmarks }: Save): Bookmark[] {
  return bookmarks.filter(isBegun);
}
