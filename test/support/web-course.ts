import { tempFolder } from './arcade.ts';
import { STOPPED_CLOCK } from './game-clock.ts';
import { siteFrom } from './site.ts';

export function publish(...labs) {
  // In a project of no labs, it doesn't grade the references first.
  return siteFrom(['handout', ...labs, '--web'], tempFolder({ 'package.json': '{}' }));
}

/** The folder of a course on the web, with a lesson and the four labs. */
export const publishedCourse = () =>
  publish('lesson-01-sketch', 'noverlap', 'dr-mario-extra', 'binario');

/** A script for the start of a page. It saves fetching the whole site, to keep it for offline use. */
export const NOT_KEPT_OFFLINE =
  'if (window.ServiceWorkerContainer) ServiceWorkerContainer.prototype.register = () => new Promise(() => {});';

/** Another, which stops time in the game's frame. The game then draws only after an input. */
export const STILL_GAME = `if (window !== top) ${STOPPED_CLOCK}`;
