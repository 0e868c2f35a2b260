import { textWidth } from '../../../uml/svg/arial.ts';

export interface Lettering {
  readonly words: string;
  readonly font: string;
  /** Like 'normal', 'bold' or 'bold italic'. */
  readonly style: string;
  readonly align: string;
  readonly baseline: string;
}

/** How far letters reach above and below their baseline, as shares of their size. */
export const ASCENT = 0.9;
export const DESCENT = 0.22;
const MONOSPACE_WIDTH = 0.6;

/** How far the letters' own baseline lies below the one that the text was placed by. */
const DROPS: Readonly<Record<string, number>> = {
  top: 0.8,
  hanging: 0.72,
  middle: 0.3,
  bottom: -0.2,
  ideographic: -0.2,
};

/** Reads a canvas's font, like 'bold 12px serif'. */
export function readFont(css: string): { style: string; size: number; font: string } {
  const [, style, size = '10', font = 'sans-serif'] =
    /^(.*?) ?(\d[\d.]*(?:e-?\d+)?)px (.*)$/.exec(css.slice(0, 200)) ?? [];
  return { style: style || 'normal', size: Number(size) || 0, font };
}

/** Every font is taken to be as wide as Arial or Courier, so none need be installed. */
export function widthOf(words: string, size: number, style: string, font: string): number {
  // Joiners and variation selectors take no room, and a joined emoji is one picture.
  const shown = words.replaceAll(/\u200d.|[\ufe00-\ufe0f]/gu, '');
  if (!/mono|courier|consolas/i.test(font)) {
    return textWidth(shown, size, /bold|[6-9]00/.test(style));
  }
  return size * Array.from(shown).reduce((sum, c) => sum + (c < '\u2000' ? MONOSPACE_WIDTH : 1), 0);
}

/** Where a line of text starts, on its own baseline, and how wide it is. */
export function layOut(
  { words, font, style, align, baseline }: Lettering,
  [x = 0, y = 0, size = 0]: readonly number[],
): { left: number; baseline: number; width: number } {
  const width = widthOf(words, size, style, font);
  const share = align === 'center' ? 0.5 : align === 'right' || align === 'end' ? 1 : 0;
  return { left: x - share * width, baseline: y + size * (DROPS[baseline] ?? 0), width };
}
