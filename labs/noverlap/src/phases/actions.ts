import { Action } from '#framework';
import { CONTROLS, KEYS } from '../../contract.ts';

export const START = new Action(CONTROLS.start, KEYS.start);
export const PAUSE = new Action('pause', KEYS.pause);
