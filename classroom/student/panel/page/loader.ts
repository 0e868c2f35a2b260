// This runs inline, before the game. It makes room for the panel and notes each sketch, and fetches
// the panel only once the game is on the screen. It is not bundled, so it may import only types.
import type { Game, Random, Services } from '#framework';
import type { Opening, World } from '#sketch';
import type { GameOptions } from '../../../grader/sandbox/protocol.ts';
import type { Memory, TestMoment } from './memory.ts';

const WIDE = '(min-width: 56rem)';
const PANELS = ':is(arcade-panel, earlier-panel)';
const STYLE = `
  html { --panel-width: clamp(26rem, 48vw, 46rem); }
  ${PANELS} { position: fixed; inset: 0; z-index: 1000; display: none; background: #191c3a; }
  .with-panel ${PANELS} { display: block; }
  .with-panel .show-panel { display: none; }
  @media ${WIDE} {
    .with-panel:not(.panel-alone) { margin-right: var(--panel-width); }
    .with-panel:not(.panel-alone) ${PANELS} { left: auto; width: var(--panel-width); }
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

/** A picture that takes no clicks, until the panel itself has news. */
function showEarlierPanel(): void {
  const { top } = memory;
  delete memory.top;
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (top === undefined || arrival?.type !== 'reload') return;
  const panel = Object.assign(document.createElement('earlier-panel'), { inert: true });
  panel.attachShadow({ mode: 'closed' }).innerHTML = top;
  panel.style.zIndex = '1001';
  document.documentElement.append(panel);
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

/** Has a sketch begin as a test's game did, and make the test's moves. */
function openAt({ game, moves }: TestMoment, opening: Opening): void {
  const { sketch, services: own } = opening;
  const create = opening.createGame as (services: Services, setup?: unknown) => Game;
  const texts = new Map<string, string>();
  let isSilent = true;
  // The test's game leaves the player's own saves alone.
  const servicesFor = ({ seed }: GameOptions): Services => ({
    random: new (own.random.constructor as typeof Random)(seed),
    storage: { read: (name) => texts.get(name), write: (name, text) => !!texts.set(name, text) },
    sound: new Proxy(own.sound, {
      get: (sound, name) => (isSilent ? () => {} : Reflect.get(sound, name)?.bind(sound)),
    }),
    reducedMotion: false,
    today: () => '2030-01-01',
  });
  const play = (number: number, send: World['handle'], step: () => void): void => {
    for (const move of moves.filter((each) => each.game === number)) {
      if ('input' in move) send(move.input);
      if ('steps' in move) for (let left = move.steps; left > 0; left--) step();
    }
  };

  const games = moves.flatMap((move) => ('create' in move ? [move] : []));
  const options = games.pop()?.create;
  if (!options) return;
  arcadePanel.isFrozen = true;
  opening.services = servicesFor(options);
  opening.createGame = (services) => {
    for (const earlier of games) {
      const its = servicesFor(earlier.create);
      const world = new (sketch.world.constructor as typeof World)(its);
      world.create(() => create(its, earlier.create.setup));
      play(
        earlier.game,
        (input) => world.handle(input),
        () => world.tick(),
      );
    }
    queueMicrotask(() => {
      // They go straight to the world, since the sketch filters what a person does.
      sketch.guard(() =>
        play(
          game,
          (input) => sketch.world.handle(input),
          () => sketch.world.tick(),
        ),
      );
      isSilent = false;
    });
    return create(services, options.setup);
  };
}

document.addEventListener('opening', (event) => {
  const opening: Opening = (event as CustomEvent).detail;
  const { sketches } = arcadePanel;
  if (memory.moment && sketches.length === 0) openAt(memory.moment, opening);
  opening.sketch.isFrozen = arcadePanel.isFrozen;
  sketches.push({ host: event.target as HTMLElement, sketch: opening.sketch });
});

// A game that is about to be replaced leaves the processor to the check.
addEventListener('outdated', () => {
  for (const { sketch } of arcadePanel.sketches) sketch.isFrozen = true;
});

document.head.append(Object.assign(document.createElement('style'), { textContent: STYLE }));
makeRoom();
showEarlierPanel();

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
