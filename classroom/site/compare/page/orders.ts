import type { Input } from '#framework';

/** What the page tells both frames. They get the same orders in the same sequence, and no others. */
export type Order =
  | { readonly kind: 'begin'; readonly seed: number; readonly setup?: object }
  | { readonly kind: 'input'; readonly input: Input }
  | { readonly kind: 'step' };

/** A key or a button. Sliders, switches, text and the pointer stay with the game that they are in. */
export function isForBoth(message: unknown): message is Input {
  const { type, key, repeat, id, value }: Record<string, unknown> = Object(message);
  if (type === 'control') return typeof id === 'string' && value === undefined;
  return (
    (type === 'keyDown' || type === 'keyUp') &&
    typeof key === 'string' &&
    typeof repeat === 'boolean'
  );
}
