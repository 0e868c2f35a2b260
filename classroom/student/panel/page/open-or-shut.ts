// A class of the page says whether the panel is open, since the page's styles make room for it.
import { remember } from './memory.ts';

export function isOpen(): boolean {
  return document.documentElement.classList.contains('with-panel');
}

export function makeRoom(isWanted: boolean): void {
  document.documentElement.classList.toggle('with-panel', isWanted);
}

/** The student's own choice. */
export function setOpen(isWanted: boolean): void {
  remember({ isOpen: isWanted });
  makeRoom(isWanted);
  dispatchEvent(new Event('panel-toggle'));
}
