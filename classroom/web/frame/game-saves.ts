import { lengthOf, MAX_SAVED_LENGTH, type Saves } from './messages.ts';

/** What a game has stored, under one key of the page's storage. The game never learns the key. */
export class GameSaves {
  /** Where storage is blocked or full, they last as long as the page. */
  private unsaved?: Saves;

  constructor(private readonly key: string) {}

  /** Another tab may have changed them. */
  read(): Saves {
    try {
      return this.unsaved ?? new Map(JSON.parse(localStorage.getItem(this.key) ?? '{}').saves);
    } catch {
      return new Map();
    }
  }

  /** With no text, it removes the save. */
  write(key: string, text?: string): void {
    const saves = new Map(this.read());
    if (text === undefined) saves.delete(key);
    else saves.set(String(key), String(text));
    if (lengthOf(saves) > MAX_SAVED_LENGTH) return;
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: 1, saves: [...saves] }));
      this.unsaved = undefined;
    } catch {
      this.unsaved = saves;
    }
  }
}
