// This runs inline, before the game. It makes room for the panel and notes each sketch, and fetches
// the panel only once the game is on the screen.
import type { Opening } from '#sketch';
import type { Memory } from './memory.ts';
import { openAt } from './test-moment.ts';

const WIDE = '(min-width: 56rem)';
const STYLE = `
  html { --panel-width: clamp(26rem, 48vw, 46rem); }
  arcade-panel { position: fixed; inset: 0; z-index: 1000; display: none; background: #191c3a; }
  .with-panel arcade-panel { display: block; }
  .with-panel .show-panel { display: none; }
  @media ${WIDE} {
    .with-panel:not(.panel-alone) { margin-right: var(--panel-width); }
    .with-panel:not(.panel-alone) arcade-panel { left: auto; width: var(--panel-width); }
    .with-panel .arena > .live-states { flex-basis: 18rem; }
  }
  @media not all and ${WIDE} {
    .with-panel { overflow: hidden; }
    .with-panel body > :not(arcade-panel) { visibility: hidden; }
  }
  @media print { arcade-panel { display: none !important; } }`;

const lab = document.currentScript?.dataset.lab ?? '';
const home = `/${encodeURIComponent(lab)}/`;
const key = `arcade-panel ${lab}`;
const isAlone = document.documentElement.classList.contains('panel-alone');
const memory: Memory = stored((storage) => JSON.parse(storage.getItem(key) ?? '{}')) ?? {};
let hasLoaded = false;

/** Where storage is blocked or full, the panel only forgets. */
function stored<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

function load(): void {
  if (hasLoaded) return;
  hasLoaded = true;
  const script = Object.assign(document.createElement('script'), { src: `${home}check/panel.js` });
  document.head.append(script);
}

function isOpen(): boolean {
  return document.documentElement.classList.contains('with-panel');
}

function makeRoom(): void {
  const isWanted = isAlone || (memory.isOpen ?? matchMedia(WIDE).matches);
  document.documentElement.classList.toggle('with-panel', isWanted);
}

window.arcadePanel = {
  lab,
  home,
  isAlone,
  memory,
  sketches: [],
  isFrozen: false,
  remember(news) {
    Object.assign(memory, news);
    stored((storage) => storage.setItem(key, JSON.stringify(memory)));
  },
  setOpen(wanted) {
    arcadePanel.remember({ isOpen: wanted });
    document.documentElement.classList.toggle('with-panel', wanted);
    load();
    dispatchEvent(new Event('panel-toggle'));
  },
};

document.addEventListener('opening', (event) => {
  const opening: Opening = (event as CustomEvent).detail;
  const { sketches } = arcadePanel;
  if (memory.moment && sketches.length === 0) {
    arcadePanel.isFrozen = true;
    openAt(memory.moment, opening);
  }
  opening.sketch.isFrozen = arcadePanel.isFrozen;
  sketches.push({ host: event.target as HTMLElement, sketch: opening.sketch });
});

document.head.append(Object.assign(document.createElement('style'), { textContent: STYLE }));
makeRoom();

document.addEventListener('DOMContentLoaded', () => {
  // A phone claims to be wide until it has read the page's viewport tag.
  makeRoom();
  const button = Object.assign(document.createElement('button'), {
    className: 'show-panel',
    textContent: 'Check my work',
    onclick: () => arcadePanel.setOpen(true),
  });
  const place = document.querySelector('.masthead') ?? document.querySelector('main');
  (place ?? document.body).append(button);
  document.body.append(document.createElement('arcade-panel'));
  if (!isOpen() && !memory.moment) return;
  // A hidden tab gets no frames, and there the panel can wait too.
  requestAnimationFrame(() => requestAnimationFrame(load));
});
