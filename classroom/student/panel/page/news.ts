import { messageOf } from '../../../project/user-error.ts';
import type { Answers, PanelState, TestName } from '../panel-data.ts';
import { memory } from './memory.ts';
import type { PanelHost } from './panel-host.ts';

export interface Asked<Answer> {
  answer?: Answer;
  problem?: string;
}

/** What the panel has heard from its host. It calls `onNews` whenever it knows more. */
export class News {
  state?: PanelState;
  /** Why `state` may be out of date. */
  trouble?: string;
  private readonly asked = new Map<string, Asked<unknown>>();
  private stop?: () => void;

  constructor(
    private readonly host: PanelHost,
    private readonly onNews: () => void,
  ) {}

  /** A browser keeps only six connections to a server, so a panel that nobody sees has none. */
  listen(isSeen: boolean): void {
    this.stop?.();
    if (!isSeen) return;
    this.stop = this.host.follow({
      chosenLine: memory.chosen?.line,
      onState: (state) => {
        if (state.id !== this.state?.id || this.trouble) this.asked.clear();
        this.state = state;
        this.trouble = undefined;
        this.onNews();
      },
      onTrouble: (trouble) => {
        this.trouble = trouble;
        this.onNews();
      },
    });
  }

  /** Whether an answer about the latest check is still to come. */
  get isAsking(): boolean {
    return [...this.asked.values()].some((asked) => !('answer' in asked || 'problem' in asked));
  }

  /** What is known of an answer about the latest check. The first call asks for it. */
  get<Job extends 'failure' | 'design' | 'lesson'>(job: Job, name?: TestName): Asked<Answers[Job]> {
    const key = JSON.stringify([job, name]);
    const asked = this.asked.get(key) ?? {};
    if (!this.asked.has(key)) {
      this.asked.set(key, asked);
      void this.ask(job, name).then((reply) => {
        Object.assign(asked, reply);
        this.onNews();
      });
    }
    return asked as Asked<Answers[Job]>;
  }

  ask<Job extends keyof Answers>(job: Job, name?: TestName): Promise<Asked<Answers[Job]>> {
    return this.host.ask(job, name).then(
      (answer) => ({ answer }),
      (error: unknown) => ({ problem: messageOf(error) }),
    );
  }
}
