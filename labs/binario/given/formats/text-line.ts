import Papa from 'papaparse';
import { MIN_SIDE } from '../../contract.ts';
import { isSymbol } from './symbols.ts';

/** In a link, or standing alone. There it needs two marks, so that "8x8-easy" stays a title. */
const CODES = /(?<=#\/(?:play|sheet)\/)[\w+-]+|\b\d\d?x\d\d?w?d?u?-(?:[Ha-z]*[XO]){2}[XOHa-z]*\b/g;

/** A line of a file, cut into what would be its cells if it is a row. */
export class TextLine {
  readonly symbols: readonly string[];

  constructor(
    /** Counted from 1, as an editor does. */
    readonly number: number,
    private readonly text: string,
  ) {
    this.symbols = symbolsOf(text);
  }

  get isEmpty(): boolean {
    return this.symbols.length === 0;
  }

  /** Such as `+---+---+` or `|---|---|`, which is drawn around rows or under a title. */
  get isBorder(): boolean {
    return /^\s*([-+]*\+[-+]*|=+|#+|\|(\s*:?--+:?\s*\|){2,}|[─-╿]+)\s*$/.test(this.text);
  }

  /** The id that the line begins with. A table may have other columns after it. */
  get id(): string | undefined {
    return /^\s*"?(\d+x\d+[a-z]*:[^\s,;"]+)/.exec(this.text)?.[1];
  }

  /** The game's own codes, wherever they stand: a shared link comes with a sentence. */
  get codes(): string[] {
    return (this.text.match(CODES) ?? []).flatMap((codes) => codes.split('+'));
  }

  /** The sides that a line such as `8`, `8 10` or `8x10` gives. */
  get size(): number[] | undefined {
    const sides = /^\s*(\d\d?)(?:[\s,;x×]+(\d\d?))?[\s,;]*$/.exec(this.text);
    const size = sides ? [Number(sides[1]), Number(sides[2] ?? sides[1])] : undefined;
    return size?.every((side) => side >= MIN_SIDE) ? size : undefined;
  }

  get isRow(): boolean {
    return this.symbols.length >= MIN_SIDE && this.symbols.every(isSymbol);
  }

  /** True of a row with a slip in it, and of few titles. */
  get isMostlySymbols(): boolean {
    const written = this.symbols.filter((symbol) => symbol !== '');
    return written.filter(isSymbol).length > written.length / 2;
  }
}

function symbolsOf(text: string): string[] {
  const barred = /^\s*[|│](.*)[|│]\s*$/.exec(text)?.[1];
  if (barred !== undefined) {
    return barred.split(/[|│]/.test(barred) ? /[|│]/ : '').map((cell) => cell.trim());
  }
  const delimiter = [',', ';', '|', '\t'].find((each) => text.split(each).length >= MIN_SIDE);
  if (!delimiter) return text.match(/\S/gu) ?? [];
  const [cells = []] = Papa.parse<string[]>(text.replaceAll(' ', ''), { delimiter }).data;
  // A column of numbers that has empty cells is often saved with decimal points.
  return cells.map((cell) => cell.replace(/^(\d)\.0+$/, '$1'));
}
