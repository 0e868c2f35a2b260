import { Action } from '#framework';
import { BUTTONS, KEYS } from '../../contract.ts';

export const START = new Action(BUTTONS.start, KEYS.start);
export const PAUSE = new Action('pause', KEYS.pause);
export const QUIT = new Action(BUTTONS.quit, KEYS.quit);
