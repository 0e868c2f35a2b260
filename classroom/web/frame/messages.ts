// What passes between the page and a game's frame.
import type { Light } from '../../../uml/viewer/live-states.ts';
import type { LiveDiagram } from '../../../uml/viewer/viewer-data.ts';
import type { Playable } from '../../grader/pages/game-frame.ts';
import type { Visit } from '../../grader/pages/whole-page.ts';
import type { GameLink } from '../../student/panel/page/panel-host.ts';
import type { TestMoment } from '../../student/panel/page/test-moment.ts';

/** Names in the site. A frame's own requests would pass the service worker by, so it makes none. */
export const FILES = {
  p5: 'p5.js',
  panel: 'panel.js',
  panelStyles: 'panel.css',
  viewer: 'viewer.html',
  gamePage: (lab: string): string => `game-${lab}.html`,
};

/** A game's saves share the browser's room with the student's work. */
export const MAX_SAVED_LENGTH = 500_000;

export type Saves = Map<string, string>;

export function lengthOf(saves: Saves): number {
  return [...saves].reduce((total, [key, text]) => total + key.length + text.length, 0);
}

/** A frame's first message. With it come a port for its `Controls`, and one for its `Report`s. */
export interface Start {
  readonly game: Playable;
  readonly p5: string;
  readonly saves: Saves;
  readonly visits?: Visit[];
  readonly moment?: TestMoment;
}

export interface Controls extends GameLink {
  focus(): void;
  /** From now on, it reports the lights of these. */
  lightUp(diagrams: readonly LiveDiagram[]): void;
  /** A key that was pressed or let go in the panel. */
  hearKey(type: string, key: KeyboardEventInit): void;
  /** The student has turned to something that is neither the game nor the panel. */
  leave(): void;
}

export interface Printed {
  readonly text: string;
  /** Only an error has one. */
  readonly stack?: string;
}

export type Report =
  | { readonly kind: 'drawn' }
  | { readonly kind: 'has states' }
  | { readonly kind: 'printed'; readonly printed: Printed }
  | { readonly kind: 'saved'; readonly key: string; readonly text?: string }
  | { readonly kind: 'visited'; readonly visits: Visit[] }
  | { readonly kind: 'lit'; readonly name: string; readonly lights: readonly Light[] };
