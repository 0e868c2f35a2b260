import { passed } from '../../grader/grading/results.ts';
import { messageOf } from '../../project/user-error.ts';
import { Verdicts } from '../verdicts.ts';
import {
  waiting,
  type Answers,
  type Check,
  type CheckOrder,
  type PanelState,
  type Progress,
  type TestName,
} from './panel-data.ts';

/** Where a student's work on one lab is kept and checked. */
export interface Workplace {
  about(): Pick<PanelState, 'lab' | 'edited' | 'course' | 'lacksZip'>;
  check(order: CheckOrder): Promise<Check>;
  answer<Job extends keyof Answers>(job: Job, name?: TestName): Promise<Answers[Job]>;
  typeErrors(): Promise<readonly string[]>;
}

/** One lab's check, run again after each save. Nothing in its state is of earlier work. */
export class LiveCheck {
  state: PanelState;
  private readonly listeners = new Set<(state: PanelState) => void>();
  private readonly verdicts = new Verdicts();
  /** The code that is being checked, and whether each line passed before it. */
  private edit = { code: '', passedBefore: new Map<string, boolean>() };
  private chosenLine?: string;
  /** There is none while the work has been saved since the latest check began. */
  private stopper?: AbortController;

  constructor(private readonly workplace: Workplace) {
    this.state = { ...workplace.about(), id: '', lines: [] };
  }

  get isFollowed(): boolean {
    return this.listeners.size > 0;
  }

  /** Tells the state now and at each change, until the function that it gives is called. */
  follow(listener: (state: PanelState) => void, chosenLine?: string): () => void {
    this.chosenLine = chosenLine;
    this.catchUp();
    this.listeners.add(listener);
    listener(this.state);
    return () => this.listeners.delete(listener);
  }

  /** Call it at each save, and `catchUp` when the new result is wanted. */
  outdate(): void {
    this.stopper?.abort();
    this.stopper = undefined;
  }

  /** Starts a check, unless the latest is of the files as they are. */
  catchUp(): void {
    if (!this.stopper) void this.check((this.stopper = new AbortController()).signal);
    // No save tells of an edit to the framework, but the page reloads for it and follows again.
    this.publish(this.workplace.about());
  }

  async answer(job: keyof Answers, name?: TestName): Promise<unknown> {
    if (job === 'restore') return this.workplace.answer(job).finally(() => this.catchUp());
    if (job !== 'pack') return this.workplace.answer(job, name);
    const packed = await this.workplace.answer(job);
    this.publish({ ...this.workplace.about(), packed });
    return packed;
  }

  private publish(news: Partial<PanelState>): void {
    this.state = { ...this.state, ...news };
    for (const listener of this.listeners) listener(this.state);
  }

  private async check(signal: AbortSignal): Promise<void> {
    const tell = (news: Partial<PanelState>): unknown => signal.aborted || this.publish(news);
    const first = this.chosenLine === undefined ? this.verdicts.inHand : [this.chosenLine];
    const { lab, course, edited, lines, packed } = this.state;
    const inHand = lines.find(({ id }) => first.includes(id))?.id;
    this.state = {
      lab,
      course,
      edited,
      packed,
      inHand,
      // A page that is served over plain http has no `randomUUID`.
      id: crypto.getRandomValues(new Uint32Array(2)).join('-'),
      lines: lines.map(waiting),
    };
    try {
      const onProgress = (progress: Progress): unknown =>
        signal.aborted || tell(this.newsIn(progress));
      const check = await this.workplace.check({ first, onProgress, signal });
      tell({ check, lines: check.lines });
    } catch (error) {
      return void tell({ problem: messageOf(error) });
    }
    // They take as long again, so they follow the score.
    if (signal.aborted) return;
    tell({
      typeErrors: await this.workplace.typeErrors().catch((error: unknown) => [messageOf(error)]),
    });
  }

  /** Code that doesn't build breaks no line, and a save that changes no code is no news. */
  private newsIn({ code, lines }: Progress): Partial<PanelState> {
    const run = lines.filter(({ isWaiting, isManual }) => !isWaiting && !isManual);
    if (run.length > 0 && code !== this.edit.code) {
      this.edit = { code, passedBefore: new Map(this.verdicts.passes) };
    }
    for (const line of run) this.verdicts.note(line);
    const turned = run.filter((line) => this.edit.passedBefore.get(line.id) === !passed(line));
    return { lines, changed: turned.map(({ id }) => id) };
  }
}
