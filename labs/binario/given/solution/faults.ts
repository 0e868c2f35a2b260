import * as z from 'zod/mini';
import { refusalIn } from '#framework';

/** What has gone wrong in the student's code, for the screen to show. */
export class Faults {
  private readonly messages = new Map<string, string>();

  constructor(private readonly onNew: () => void) {}

  get all(): string[] {
    return [...new Set(this.messages.values())];
  }

  clear(): void {
    this.messages.clear();
  }

  /** Runs a part of the solution. If that throws or gives the wrong shape, gives `undefined`. */
  check<Value>(part: string, shape: z.ZodMiniType<Value>, run: () => unknown): Value | undefined {
    try {
      const { data, error } = z.safeParse(shape, run());
      if (!error) return data;
      const field = ['result', ...(error.issues[0]?.path ?? [])].map(String).join('.');
      this.note(part, `Its ${field} is not what contract.ts asks for.`);
    } catch (error) {
      // The console has the stack, which leads to the student's line.
      if (!this.messages.has(part)) console.warn(error);
      this.note(part, error instanceof Error ? error.message : String(error));
    }
    return undefined;
  }

  note(part: string, message: string): void {
    if (this.messages.has(part)) return;
    const words = refusalIn(`ReferenceError: ${message}`) ?? message;
    this.messages.set(part, words.startsWith(part) ? words : `${part}(): ${words}`);
    this.onNew();
  }
}
