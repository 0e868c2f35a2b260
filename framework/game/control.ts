/** A game describes its controls as data, and the sketch shows them as real HTML elements. */
export type Control = Button | KeyButton | Slider | Toggle | TextField | Label | ProgressBar;

interface Common {
  /** Unique within the game. A `ControlInput` carries it back. */
  readonly id: string;
  /** The words that the player reads. */
  readonly label: string;
  /** Which side of the canvas it is on: 'below' unless given. */
  readonly place?: 'below' | 'right';
}

export interface Button extends Common {
  readonly kind: 'button';
  readonly disabled?: boolean;
}

/** An on-screen key for touch. Holding it is the same as holding `key` on the keyboard. */
export interface KeyButton extends Common {
  readonly kind: 'key';
  readonly key: string;
  /** Shown in place of the label, which screen readers still speak. */
  readonly symbol: string;
}

export interface Slider extends Common {
  readonly kind: 'slider';
  readonly min: number;
  readonly max: number;
  readonly value: number;
}

export interface Toggle extends Common {
  readonly kind: 'toggle';
  readonly value: boolean;
}

export interface TextField extends Common {
  readonly kind: 'text';
  readonly value: string;
  readonly maxLength?: number;
  /** The id of the button that Enter presses while the field has the focus. */
  readonly submit?: string;
  /** Whether it takes the focus when it appears, so that the player can type at once. */
  readonly autofocus?: boolean;
}

export interface Label extends Common {
  readonly kind: 'label';
}

export interface ProgressBar extends Common {
  readonly kind: 'progress';
  readonly max: number;
  readonly value: number;
}
