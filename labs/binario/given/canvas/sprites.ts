import { MARKS, MAX_SIDE, type Mark } from '../../contract.ts';
import { MARK_INK, INK } from './look.ts';

export type SpriteName =
  | Mark
  | `${'clue' | 'entry'}-${Mark}`
  | `needs-${Mark}-${number}`
  | `line-${number}`
  | 'blank'
  | 'question'
  | 'error'
  | 'broken'
  | 'done'
  | 'barrel'
  | 'wheel';

type Pen = CanvasRenderingContext2D;

/** A picture, painted on a square of `SPRITE_UNITS` a side. */
export interface Sprite {
  readonly name: SpriteName;
  readonly pixels: number;
  paint(pen: Pen): void;
}

export const SPRITE_UNITS = 100;
const LARGE_PIXELS = 192;
const SMALL_PIXELS = 64;

const GLYPHS: Record<Mark, string> = {
  X: 'M31 31L69 69M69 31L31 69',
  O: 'M28 50a22 22 0 1 0 44 0a22 22 0 1 0-44 0',
};
const TILE =
  'M20 4h60a16 16 0 0 1 16 16v60a16 16 0 0 1-16 16h-60a16 16 0 0 1-16-16v-60a16 16 0 0 1 16-16z';

export const SPRITES: readonly Sprite[] = [
  large('blank', (pen) => fill(pen, TILE, INK.tile)),
  large('question', (pen) => stroke(pen, 'M37 39a13 13 0 1 1 20 11q-7 4-7 9m0 14v.1', INK.text, 8)),
  large('error', (pen) => {
    stroke(pen, TILE, INK.error, 7);
    fill(pen, 'M52 4h28a16 16 0 0 1 16 16v28z', INK.error);
    stroke(pen, 'M83 11v9m0 8v.1', 'white', 5.5);
  }),
  large('barrel', (pen) => {
    fill(pen, 'M50 32l40 5v26l-40 5a18 18 0 0 1 0-36z', INK.edge);
    stroke(pen, 'M92 36v28M72 37v26', INK.muted, 6);
  }),
  large('wheel', (pen) => {
    fill(pen, GLYPHS.O, INK.page);
    stroke(pen, 'M30 50h40M50 30v40M36 36l28 28M64 36l-28 28', INK.edge, 4);
    stroke(pen, GLYPHS.O, INK.muted, 6);
  }),
  ...MARKS.flatMap(tilesOf),
  small('done', (pen) => stroke(pen, 'M22 54l19 19l37-43', INK.gold, 13)),
  small('broken', (pen) => write(pen, '!', INK.error)),
  ...MARKS.flatMap(countsOf),
  ...Array.from({ length: MAX_SIDE }, (_, index) =>
    small(`line-${index + 1}`, (pen) => write(pen, String(index + 1), INK.text)),
  ),
];

/** A clue is a solid tile, and an entry is a mark on a dark one. */
function tilesOf(mark: Mark): Sprite[] {
  const colour = MARK_INK[mark];
  return [
    large(mark, (pen) => stroke(pen, GLYPHS[mark], colour, 12)),
    large(`clue-${mark}`, (pen) => {
      fill(pen, TILE, colour);
      stroke(pen, GLYPHS[mark], INK.page, 12);
    }),
    large(`entry-${mark}`, (pen) => {
      fill(pen, TILE, INK.tile);
      fill(pen, TILE, `${colour}24`);
      stroke(pen, GLYPHS[mark], colour, 11);
    }),
  ];
}

function countsOf(mark: Mark): Sprite[] {
  return Array.from({ length: MAX_SIDE / 2 + 1 }, (_, count) =>
    small(`needs-${mark}-${count}`, (pen) =>
      write(pen, String(count), count > 0 ? MARK_INK[mark] : INK.muted),
    ),
  );
}

function large(name: SpriteName, paint: Sprite['paint']): Sprite {
  return { name, pixels: LARGE_PIXELS, paint };
}

function small(name: SpriteName, paint: Sprite['paint']): Sprite {
  return { name, pixels: SMALL_PIXELS, paint };
}

function fill(pen: Pen, path: string, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

function stroke(pen: Pen, path: string, colour: string, lineWidth: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = lineWidth;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.stroke(new Path2D(path));
}

function write(pen: Pen, text: string, colour: string): void {
  pen.fillStyle = colour;
  pen.font = 'bold 84px system-ui, sans-serif';
  pen.textAlign = 'center';
  pen.fillText(text, 50, 80, 86);
}
