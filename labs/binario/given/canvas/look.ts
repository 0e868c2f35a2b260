import type { Mark } from '../../contract.ts';

/** The colours of arcade.css, for the canvas. */
export const INK = {
  page: '#0e1024',
  veil: '#0e102499',
  tile: '#272b55',
  edge: '#3f4580',
  text: '#eef0ff',
  muted: '#aeb4dd',
  gold: '#ffd166',
  error: '#ff4d4d',
} as const;

export const MARK_INK: Record<Mark, string> = { X: '#4fe0f0', O: '#ff7ad1' };
