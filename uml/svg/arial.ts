// The widths of the printable ASCII characters, in thousandths of the font's size. Arial, Helvetica
// and Liberation Sans share them, so a layout fits its text everywhere and needs no font installed.
const REGULAR = [
  278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
  556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
  611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
  667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
  222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];
const BOLD = [
  278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
  556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
  611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
  667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
  278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
];
const FIRST_PRINTABLE = 0x20;
/** Letters below this are about as wide as Latin ones. Symbols and ideographs are square. */
const FIRST_WIDE = 0x2000;

export const ASCENT = 0.92;
export const DESCENT = 0.28;

export function textWidth(text: string, size: number, isBold: boolean): number {
  const widths = isBold ? BOLD : REGULAR;
  const thousandths = Array.from(text, (character) => {
    const code = character.codePointAt(0) ?? 0;
    return widths[code - FIRST_PRINTABLE] ?? (code < FIRST_WIDE ? 620 : 1000);
  });
  return (thousandths.reduce((sum, width) => sum + width, 0) * size) / 1000;
}

/** The fonts that have these widths, as an SVG asks for them. */
export const FONT = 'font-family="Arial, Helvetica, Liberation Sans, sans-serif"';
