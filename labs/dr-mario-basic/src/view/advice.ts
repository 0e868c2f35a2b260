/** What the screens tell the player to do. */
export interface Advice {
  /** Each key or button, with what it does. */
  readonly help: readonly (readonly [key: string, action: string])[];
  readonly start: string;
  readonly resume: string;
  readonly confirmQuit: string;
  readonly playAgain: string;
  readonly freshStart: string;
}

export const KEYBOARD_ADVICE: Advice = {
  help: [
    ['← →', 'Move the pill'],
    ['↑', 'Turn it'],
    ['↓', 'Drop it faster'],
    ['P', 'Pause'],
    ['Esc', 'Quit'],
  ],
  start: 'Press Enter to start',
  resume: 'Press P to carry on.',
  confirmQuit: 'Enter quits. Esc goes back to the game.',
  playAgain: 'Press Enter to play again.',
  freshStart: 'Press Enter for a fresh start.',
};

export const TOUCH_ADVICE: Advice = {
  help: [
    ['← →', 'Move the pill'],
    ['↺', 'Turn it'],
    ['↓', 'Drop it faster'],
  ],
  start: 'Tap Start to play',
  resume: 'Tap Resume to carry on.',
  confirmQuit: "You can't come back to it.",
  playAgain: 'Tap Play again for another go.',
  freshStart: 'Tap Fresh start to begin again.',
};
