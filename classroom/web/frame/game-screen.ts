import { wrap, type Remote } from 'comlink';
import type { Controls, Report, Start } from './messages.ts';

/** A game that has drawn nothing by now is shown as it is. */
const MOST_WAIT_MS = 2000;

/** One run of a game, in a frame that has no origin, and so can't reach the page or its storage. */
export class GameScreen {
  readonly element = document.createElement('iframe');
  readonly controls: Remote<Controls>;
  /** Settles once there is something to see. */
  readonly drawn: Promise<void>;
  private readonly orders = new MessageChannel();
  private readonly reports = new MessageChannel();

  constructor(page: string, start: Start, onReport: (report: Report) => void) {
    const { element, orders, reports } = this;
    element.title = `Your ${start.game.title}`;
    // Without forms there is no submit event. The frame's policy still lets none be sent.
    element.sandbox.add('allow-scripts', 'allow-forms', 'allow-downloads', 'allow-modals');
    element.srcdoc = page;
    this.controls = wrap(orders.port1);
    const begin = (): void =>
      element.contentWindow?.postMessage(start, '*', [orders.port2, reports.port2]);
    element.addEventListener('load', begin, { once: true });
    this.drawn = new Promise((done) => {
      setTimeout(done, MOST_WAIT_MS);
      reports.port1.onmessage = ({ data }) => (data.kind === 'drawn' ? done() : onReport(data));
    });
  }

  focus(): void {
    this.element.focus();
    void this.controls.focus();
  }

  remove(): void {
    this.element.remove();
    this.orders.port1.close();
    this.reports.port1.close();
  }
}
