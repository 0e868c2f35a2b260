import type { Size } from '#framework';
import type { PieceColour } from '../../contract.ts';

export const CANVAS: Size = { width: 420, height: 580 };
export const CELL_PX = 30;

export const INK = {
  night: '#14172f',
  deep: '#090a19',
  panel: '#20244a',
  glass: '#7fd8e8',
  text: '#eef0ff',
  muted: '#aeb4dd',
  gold: '#ffd166',
} as const;

export const PIECE_INK: Record<PieceColour, { readonly body: string; readonly shade: string }> = {
  red: { body: '#ff5d73', shade: '#9c1f3b' },
  yellow: { body: '#ffd84d', shade: '#99700a' },
  blue: { body: '#4db5ff', shade: '#1555a3' },
};
