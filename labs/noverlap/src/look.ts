export const INK = {
  night: '#14172f',
  panel: '#20244a',
  text: '#eef0ff',
  free: '#4fe0f0',
  crowded: '#ff7ad1',
  gold: '#ffd166',
} as const;

/** One of the inks above, see-through. */
export function faint(ink: string, opacity: number): string {
  const alpha = Math.round(255 * opacity).toString(16);
  return ink + alpha.padStart(2, '0');
}
