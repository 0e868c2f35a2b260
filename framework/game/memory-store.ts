import type { Store } from './services.ts';

/** A store that lasts only as long as this object does. */
export class MemoryStore implements Store {
  private readonly texts = new Map<string, string>();

  read(key: string): string | undefined {
    return this.texts.get(key);
  }

  write(key: string, text: string): boolean {
    this.texts.set(key, text);
    return true;
  }
}
