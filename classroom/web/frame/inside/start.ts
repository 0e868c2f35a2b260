// The script of a game's frame. It starts the lab's own page once it is sent a student's code.
import {
  addScript,
  playPage,
  standInForHistory,
  standInForStorage,
} from '../../../grader/pages/whole-page.ts';
import { expose } from 'comlink';
import { LiveStates, type Light, type Seen } from '../../../../uml/viewer/live-states.ts';
import type { WholePage } from '../../../grader/pages/game-frame.ts';
import { pageData } from '../../../grader/pages/page-data.ts';
import { StateLights } from '../../../site/diagram-pages/state-lights.ts';
import { GameProbe } from '../../../student/panel/page/game-probe.ts';
import { lengthOf, MAX_SAVED_LENGTH, type Controls, type Report, type Start } from '../messages.ts';
import './frame.css';
import { hearConsole } from './hear-console.ts';

type Tell = (report: Report) => void;

function start({ game, p5, saves, visits, moment }: Start, orders: MessagePort, tell: Tell): void {
  standInForStorage(saves, (key, text) => {
    if (lengthOf(new Map(saves).set(key, text ?? '')) > MAX_SAVED_LENGTH) {
      throw new DOMException("The game's storage is full.", 'QuotaExceededError');
    }
    tell({ kind: 'saved', key, text });
  });
  standInForHistory(visits, (all) => tell({ kind: 'visited', visits: all }));
  const page = withWorkersHeard(pageData<WholePage>(), tell);
  hearConsole((printed) => tell({ kind: 'printed', printed }));

  const controls: Controls = Object.assign(new GameProbe(moment), {
    hearKey: (type: string, key: KeyboardEventInit) => dispatchEvent(new KeyboardEvent(type, key)),
    lightUp: followStates(tell),
    leave: shareFocus(),
  });
  expose(controls, orders);

  addScript(p5);
  playPage(page, game);
  whenDrawn(() => tell({ kind: 'drawn' }));
}

function withWorkersHeard(page: WholePage, tell: Tell): WholePage {
  window.Worker = class extends Worker {
    constructor(address: string | URL) {
      super(address);
      this.addEventListener('message', (event) => {
        if (!event.data?.arcadePrinted) return;
        event.stopImmediatePropagation();
        tell({ kind: 'printed', printed: event.data.arcadePrinted });
      });
    }
  };
  const first = `(${String(hearConsole)})((arcadePrinted) => postMessage({ arcadePrinted }));`;
  const workers = Object.entries(page.workers).map(([name, script]) => [name, first + script]);
  return { ...page, workers: Object.fromEntries(workers) };
}

function followStates(tell: Tell): Controls['lightUp'] {
  const lights = new StateLights();
  addEventListener('state', () => tell({ kind: 'has states' }), { once: true });
  return (diagrams) =>
    lights.use(
      diagrams.map((diagram) => {
        const unseen = new LiveStates(diagram);
        return {
          has: (state: Seen) => unseen.has(state),
          show: (lit: readonly Light[]) => tell({ kind: 'lit', name: diagram.name, lights: lit }),
        };
      }),
    );
}

/** A game never takes the focus from the editor, and a click in the panel is no leaving of it. */
function shareFocus(): Controls['leave'] {
  const hasFocus = document.hasFocus.bind(document);
  const focus = Reflect.get(HTMLElement.prototype, 'focus');
  HTMLElement.prototype.focus = function (options) {
    if (hasFocus()) focus.call(this, options);
  };
  let isHere = false;
  document.hasFocus = () => (isHere ||= hasFocus());
  return () => (isHere = false);
}

/** A canvas is put in the page once the game's images are ready, and is drawn at the next frame. */
function whenDrawn(done: () => void): void {
  requestAnimationFrame(() => {
    if (document.querySelector('.game, .problem')) requestAnimationFrame(done);
    else whenDrawn(done);
  });
}

addEventListener('message', function first({ source, data, ports: [orders, reports] }) {
  if (source !== parent || !orders || !reports) return;
  removeEventListener('message', first);
  start(data, orders, (report) => reports.postMessage(report));
});
