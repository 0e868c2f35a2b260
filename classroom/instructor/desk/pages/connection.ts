import { html, nothing, type TemplateResult } from 'lit-html';
import type { DeskState } from '../desk-data.ts';
import './desk.css';

const POLL_MS = 2000;
const STOPPED =
  'The desk has stopped. Run "arcade mark" again, and open the address that it prints. All that this page shows as saved is saved.';

/** A page's line to the desk. It brings in what other markers decide, too. */
export class Connection<State extends DeskState> {
  private status = '';
  private failure?: string;
  private isStopped = false;
  /** One request at a time, so that an old answer never follows a newer one. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly address: string,
    public state: State,
    private readonly onChange: () => void,
  ) {
    const poll = async (): Promise<void> => {
      if (!document.hidden) await this.inTurn(() => this.catchUp());
      if (!this.isStopped) setTimeout(poll, POLL_MS);
    };
    setTimeout(poll, POLL_MS);
    // A marker who comes back from a spreadsheet or a terminal needn't wait.
    addEventListener('focus', () => void this.inTurn(() => this.catchUp()));
  }

  /**
   * Sends what `bodyOf` gives once all earlier requests are answered, unless that is nothing.
   * Returns whether it was accepted. `onSaved` runs before the next request is made.
   */
  send(
    bodyOf: () => object | undefined,
    { address = this.address, doing = 'Saving…', done = 'Saved', onSaved = () => {} } = {},
  ): Promise<boolean> {
    return this.inTurn(async () => {
      const body = bodyOf();
      if (!body) return false;
      this.tell(doing);
      try {
        const headers = { 'content-type': 'application/json' };
        this.state = await fetchJson(address, {
          method: 'POST',
          headers,
          body: JSON.stringify(body),
        });
      } catch (error) {
        this.tell('', Object(error).message);
        return false;
      }
      onSaved();
      this.tell(`✓ ${done}`);
      return true;
    });
  }

  /** Whether all that was sent has been accepted. */
  settled(): Promise<boolean> {
    return this.inTurn(async () => this.failure === undefined);
  }

  statusView(): TemplateResult {
    return html`<span class="status good" role="status">${this.status}</span>`;
  }

  problemView(): unknown {
    const dismiss = (): void => this.tell('');
    if (this.isStopped) return html`<p class="card problem" role="alert">${STOPPED}</p>`;
    if (this.failure !== undefined) {
      return html`<p class="card problem words" role="alert">
        <b>That was not done.</b> ${this.failure} <button @click=${dismiss}>OK</button>
      </p>`;
    }
    const { problem } = this.state;
    return problem ? html`<p class="card problem words" role="alert">${problem}</p>` : nothing;
  }

  private async catchUp(): Promise<void> {
    const response = await fetch(`${this.address}?since=${this.state.stamp}`).catch(() => {});
    if (response?.status === 204) return;
    if (response?.ok) this.state = await response.json();
    else if (response && response.status !== 403) {
      this.state = { ...this.state, problem: await response.text() };
    } else this.isStopped = true;
    this.onChange();
  }

  private tell(status: string, failure?: string): void {
    this.status = status;
    this.failure = failure;
    this.onChange();
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => {});
    return result;
  }
}

/** Throws an error that a marker can read. */
export async function fetchJson<Value>(address: string, options?: RequestInit): Promise<Value> {
  const response = await fetch(address, options).catch(() => {
    throw new Error(STOPPED);
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
