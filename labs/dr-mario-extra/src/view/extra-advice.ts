import {
  KEYBOARD_ADVICE,
  TOUCH_ADVICE,
  type Advice,
} from '../../../dr-mario-basic/src/view/advice.ts';

export interface ExtraAdvice extends Advice {
  readonly twoPlayers: string;
  readonly saveName: string;
  readonly menu: string;
  readonly sound: string;
}

export const EXTRA_KEYBOARD_ADVICE: ExtraAdvice = {
  ...KEYBOARD_ADVICE,
  help: [
    ['← →', 'Move'],
    ['↑', 'Turn'],
    ['↓', 'Drop'],
    ['P', 'Pause'],
    ['Esc', 'Quit'],
  ],
  playAgain: 'Press Enter to play again',
  twoPlayers: 'Two players: T to take turns, V for versus',
  saveName: 'Type it and press Enter.',
  menu: 'or Backspace for the menu',
  sound: 'Sound (M)',
};

export const EXTRA_TOUCH_ADVICE: ExtraAdvice = {
  ...TOUCH_ADVICE,
  help: [
    ['← →', 'Move'],
    ['↺', 'Turn'],
    ['↓', 'Drop'],
  ],
  playAgain: 'Tap Play again for another go',
  twoPlayers: 'Two players: Take turns, or Versus',
  saveName: 'Type it and tap Save.',
  menu: 'or Menu for the options',
  sound: 'Sound',
};
