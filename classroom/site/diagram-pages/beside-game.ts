import { StateMachine } from '#framework';
import { World } from '../../../framework/machinery/p5/world.ts';
import type { LiveDiagram } from '../../../uml/viewer/viewer-data.ts';
import { LiveStates } from '../../../uml/viewer/live-states.ts';
import { viewerAddress, fetchData } from './addresses.ts';
import './diagrams.css';
import { StateLights } from './state-lights.ts';

/** Under plain Parcel or in a frame, a lab's page has no gallery or diagrams beside it. */
const IS_IN_SITE = process.env.ARCADE_SITE !== undefined;

/** Links a lab's page to the gallery and to its diagrams. Returns the lab's name. */
export function linkToSite(): string {
  const lab = decodeURIComponent(location.pathname.split('/').at(-2) ?? '');
  const link = (textContent: string, href: string): HTMLElement =>
    Object.assign(document.createElement('a'), { textContent, href });
  const masthead = document.querySelector('.masthead') ?? document.body;
  if (IS_IN_SITE) {
    masthead.append(link('All games', '../'), link('Diagrams', `../${viewerAddress(lab)}`));
  }
  return lab;
}

/**
 * Adds the links. If the game has states, their diagram appears beside it, with the current one lit.
 * Call this before the game is made.
 */
export function showDiagrams(): void {
  // It goes by an event, since in a frame the listener is bundled apart from the game's framework.
  StateMachine.addListener((state, machine) =>
    dispatchEvent(new CustomEvent('state', { detail: { state, machine, world: World.current } })),
  );
  if (!IS_IN_SITE) return;
  const lab = linkToSite();
  const lights = new StateLights();
  addEventListener('state', async () => lights.use(await loadDiagrams(lab)), { once: true });
}

async function loadDiagrams(lab: string): Promise<LiveStates[]> {
  // The panel takes its place at once, so that the game doesn't jump aside a moment later.
  const panel = document.createElement('section');
  panel.className = 'live-states';
  panel.setAttribute('aria-label', 'The State pattern at work');
  (document.querySelector('.arena') ?? document.querySelector('main') ?? document.body).append(
    panel,
  );

  // The dev server reads the code for them. That would hold up the panel for half a second.
  await Reflect.get(globalThis, 'arcadePanel')?.scoreIsShown;
  // The game is worth playing without them, say when it is offline.
  const found = await fetchData<LiveDiagram[]>(lab, 'states').catch(() => []);
  const diagrams = found.map((diagram) => new LiveStates(diagram));
  panel.append(...diagrams.map(({ element }) => element));
  panel.hidden = diagrams.length === 0;
  dispatchEvent(new Event('live-states'));
  return diagrams;
}
