import { messageOf } from '../../../project/user-error.ts';
import type { Answers, PanelState, TestName } from '../panel-data.ts';

const STOPPED = 'The server has stopped. Type "npm start" again, and this page carries on.';

export interface Asked<Answer> {
  answer?: Answer;
  problem?: string;
}

/** The panel's end of its server. It calls `onNews` whenever it knows more. */
export class Server {
  state?: PanelState;
  /** Why `state` may be out of date. */
  trouble?: string;
  private readonly address = `${arcadePanel.home}check/`;
  private readonly asked = new Map<string, Asked<unknown>>();
  private events?: EventSource;
  private edition?: string;

  constructor(private readonly onNews: () => void) {}

  /** A browser keeps only six connections to a host, so a panel that nobody sees has none. */
  listen(isSeen: boolean): void {
    this.events?.close();
    if (!isSeen) return;
    this.events = new EventSource(`${this.address}state.events`);
    this.events.onmessage = ({ data }) => {
      const state: PanelState = JSON.parse(data);
      const edition = JSON.stringify(state.check);
      if (edition !== this.edition || this.trouble) this.asked.clear();
      this.state = state;
      this.edition = edition;
      this.trouble = undefined;
      this.onNews();
    };
    this.events.onerror = () => {
      this.trouble = STOPPED;
      this.onNews();
    };
  }

  /** What is known of an answer about the latest check. The first call asks for it. */
  get<Job extends 'failure' | 'design'>(job: Job, name?: TestName): Asked<Answers[Job]> {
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

  async ask<Job extends keyof Answers>(job: Job, name?: TestName): Promise<Asked<Answers[Job]>> {
    try {
      const response = await fetch(`${this.address}ask`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ job, name }),
      });
      return response.ok ? await response.json() : { problem: await response.text() };
    } catch (error) {
      return { problem: error instanceof TypeError ? STOPPED : messageOf(error) };
    }
  }
}
