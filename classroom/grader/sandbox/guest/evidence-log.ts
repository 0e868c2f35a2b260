import { watchPatterns } from '../../headless/pattern-watcher.ts';
import type { Evidence } from '../protocol.ts';

const MAX_ENTRIES = 2000;

/** Notes each use of a pattern base class, once, with what the game was doing at the time. */
class EvidenceLog {
  during: Evidence['during'] = 'create';
  private watching = false;
  private entries = new Map<string, Evidence>();
  private readonly numbers = new Map<unknown, number>();

  watch(): void {
    if (this.watching) return;
    this.watching = true;
    watchPatterns(({ kind, owner, item, name }) => {
      const { during, entries } = this;
      // Iterators come and go by the thousand, and which one it was doesn't matter.
      const entry: Evidence =
        kind === 'iterator-next'
          ? { kind, during, owner: 0 }
          : { kind, during, name, owner: this.numberOf(owner), item: this.numberOf(item) };
      if (entries.size < MAX_ENTRIES || kind === 'state-entered' || kind === 'proxy-subject-set') {
        entries.set(`${kind} ${during} ${entry.owner} ${entry.item}`, entry);
      }
    });
  }

  take(): Evidence[] {
    const entries = [...this.entries.values()];
    this.entries = new Map();
    return entries;
  }

  private numberOf(thing: unknown): number {
    const number = this.numbers.get(thing) ?? this.numbers.size + 1;
    this.numbers.set(thing, number);
    return number;
  }
}

export const evidenceLog = new EvidenceLog();
