// This runs inline, before the game. It makes room for the panel and notes each sketch, and fetches
// the panel only once the game is on the screen.
import { GameProbe } from './game-probe.ts';
import { keepMemoryAt, memory, type Memory } from './memory.ts';
import { isOpen, makeRoom, setOpen } from './open-or-shut.ts';

declare global {
  /** What this script has gathered by the time that the panel arrives. */
  var arcadePanel: {
    readonly lab: string;
    /** The lab's page, as an address. */
    readonly home: string;
    /** The page has no game. */
    readonly isAlone: boolean;
    /** Where `memory` is stored. */
    readonly key: string;
    readonly memory: Memory;
    readonly probe: GameProbe;
    /** Resolves once the panel shows the score, or at once if it is shut. */
    readonly scoreIsShown: Promise<void>;
    endWaitForScore(this: void): void;
  };
}

/** From this width on the panel is open at first, and from the next it stands beside the game. */
const WIDE = '(min-width: 56rem)';
const ROOMY = '(min-width: 38rem)';
const STYLE = `
  html { --panel-width: clamp(min(26rem, 55vw), 48vw, 46rem); }
  arcade-panel { position: fixed; inset: 0; z-index: 1000; display: block; background: #191c3a; }
  html:not(.with-panel) arcade-panel { position: sticky; top: auto; }
  .with-panel .show-panel { display: none; }
  @media ${ROOMY} {
    .with-panel:not(.panel-alone) { margin-right: var(--panel-width); }
    .with-panel:not(.panel-alone) arcade-panel { left: auto; width: var(--panel-width); }
    .with-panel .game { --least: min(26.5rem, 100vw - var(--panel-width) - 2.5rem); }
    .with-panel .arena > .live-states { flex-basis: 18rem; }
  }
  @media not all and ${ROOMY} {
    .with-panel:not(:has([data-tab=objects])) { overflow: hidden; }
    .with-panel:not(:has([data-tab=objects])) body > :not(arcade-panel) { visibility: hidden; }
    .with-panel:not(.panel-alone):has([data-tab=objects]) { padding-bottom: 55dvh; }
    .with-panel:not(.panel-alone) arcade-panel[data-tab=objects] { top: 45dvh; }
    .with-panel .game { --around: calc(var(--above, 3rem) + 55dvh + 1rem); }
  }
  @media print { arcade-panel { display: none !important; } }`;

const lab = decodeURIComponent(location.pathname.split('/')[1] ?? '');
const home = `/${encodeURIComponent(lab)}/`;
const isAlone = document.documentElement.classList.contains('panel-alone');
const key = `arcade-panel ${lab}`;
const script = Object.assign(document.createElement('script'), { src: `${home}check/panel.js` });
let endWaitForScore = (): void => {};
const scoreIsShown = new Promise<void>((resolve) => (endWaitForScore = resolve));

function load(): void {
  if (!script.isConnected) document.head.append(script);
}

function layOut(): void {
  makeRoom(isAlone || (memory.isOpen ?? matchMedia(WIDE).matches));
}

keepMemoryAt(key);
const probe = new GameProbe(memory.moment);
window.arcadePanel = { lab, home, isAlone, key, memory, probe, scoreIsShown, endWaitForScore };
addEventListener('panel-toggle', load);
addEventListener('panel-toggle', endWaitForScore);

document.head.append(Object.assign(document.createElement('style'), { textContent: STYLE }));
layOut();

document.addEventListener('DOMContentLoaded', () => {
  // A phone claims to be wide until it has read the page's viewport tag.
  layOut();
  const button = Object.assign(document.createElement('button'), {
    className: 'show-panel',
    textContent: 'Check my work',
    onclick: () => setOpen(true),
  });
  const place = document.querySelector('.masthead') ?? document.querySelector('main');
  (place ?? document.body).append(button);
  document.body.append(document.createElement('arcade-panel'));
  if (!isOpen()) endWaitForScore();
  if (!isOpen() && !memory.moment) return;
  // A hidden tab gets no frames, and there the panel can wait too.
  requestAnimationFrame(() => requestAnimationFrame(load));
});
