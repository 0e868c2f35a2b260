/** A browser may throw away the canvas of a page in the background, so no rest is longer. */
const LONGEST_REST_MS = 1000;
/** Long enough to hold a frame, even on a slow screen. */
const GLIMPSE_MS = 70;

/** Notices when a picture has stopped changing, and so needn't be drawn in every frame. */
export class Rest {
  private seen: readonly unknown[] = [];
  private stillMs = 0;

  /** `settlingMs` is the longest that anything goes on moving after a change. */
  constructor(private readonly settlingMs: number) {}

  get hasCome(): boolean {
    return (
      this.stillMs > this.settlingMs + GLIMPSE_MS && this.stillMs % LONGEST_REST_MS > GLIMPSE_MS
    );
  }

  /** Takes all that the picture depends on. */
  watch(ms: number, ...values: unknown[]): void {
    const isSame = values.every((value, index) => value === this.seen[index]);
    this.stillMs = isSame ? this.stillMs + ms : 0;
    this.seen = values;
  }
}
