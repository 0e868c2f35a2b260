// What the screens, the command line and the rubric rely on. src/index.ts exports the functions
// that are named here. None of them may change the data that it is given.
import type { Position } from '#framework';

// Boards

export const MARKS = ['O', 'X'] as const;
export type Mark = (typeof MARKS)[number];
export const BLANK = '.';
/** A place that is cut out of the board. It takes no mark, and it breaks a run. */
export const HOLE = '#';
export type Cell = Mark | typeof BLANK | typeof HOLE;

/** Rows from the top down, so a cell is `board[row][column]`. */
export type Board = readonly (readonly Cell[])[];

/** A board's width and height are even, and within these limits. */
export const MIN_SIDE = 4;
export const MAX_SIDE = 30;

/**
 * Two rules always hold: no row or column has three equal marks in a run, and each has as many X
 * as O. A puzzle may add any of these:
 *
 * - wrapped: runs in rows and columns carry over the board's edges.
 * - diagonals: no diagonal has four equal marks in a run. Diagonals never wrap.
 * - unique: no two rows are equal, and no two columns. Holes are skipped in comparing them.
 */
export const VARIANTS = ['wrapped', 'diagonals', 'unique'] as const;
export type Variant = (typeof VARIANTS)[number];

/** A board with its rules. It may hold only the clues, a game in progress or a solution. */
export interface Puzzle {
  readonly board: Board;
  readonly variants: readonly Variant[];
}

export const BOARD_SHAPES = ['full', 'T', 'L', 'ring'] as const;
export type BoardShape = (typeof BOARD_SHAPES)[number];

/** A board of blanks and holes, in which each row and column has an even number of blanks. */
export function emptyBoard(width: number, height: number, shape: BoardShape = 'full'): Cell[][] {
  const board: Cell[][] = [];
  for (let row = 0; row < height; row++) {
    const cells: Cell[] = [];
    for (let column = 0; column < width; column++) {
      cells.push(isHole(shape, width, height, { row, column }) ? HOLE : BLANK);
    }
    board.push(cells);
  }
  return board;
}

function isHole(shape: BoardShape, width: number, height: number, at: Position): boolean {
  switch (shape) {
    case 'full':
      return false;
    case 'T':
      return at.row >= armOf(height) && !isInMiddle(at.column, width, armOf(width));
    case 'L':
      return at.row < height - armOf(height) && at.column >= armOf(width);
    case 'ring':
      return (
        isInMiddle(at.row, height, gapOf(height)) && isInMiddle(at.column, width, gapOf(width))
      );
  }
}

/** The arms of a T or an L are about half a side thick. */
function armOf(side: number): number {
  return 2 * Math.ceil(side / 4);
}

/** The gap in a ring is about a third of a side wide. */
function gapOf(side: number): number {
  return 2 * Math.round(side / 6);
}

function isInMiddle(index: number, side: number, span: number): boolean {
  return index >= (side - span) / 2 && index < (side + span) / 2;
}

/** Says why no board has this size, or gives `undefined` if one does. */
export function sizeProblem(width: number, height: number): string | undefined {
  const sides = [width, height];
  if (sides.some((side) => side > MAX_SIDE)) return `a side can be at most ${MAX_SIDE}`;
  if (sides.some((side) => side < MIN_SIDE)) return `a side must be at least ${MIN_SIDE}`;
  if (sides.some((side) => side % 2 !== 0)) return 'each side must be even';
  return undefined;
}

export function opposite(mark: Mark): Mark {
  return mark === 'X' ? 'O' : 'X';
}

// Rules

export type Direction = 'row' | 'column' | 'diagonal';

/**
 * One place where a rule is broken. Its cells are, for each rule:
 *
 * - run: the equal marks of a run that is too long, in a row, a column or a diagonal.
 * - count: all of a line's X, or all of its O, when they are more than half of the line.
 * - unique: all the cells of finished lines that are equal.
 */
export interface Breach {
  readonly rule: 'run' | 'count' | 'unique';
  readonly direction: Direction;
  readonly cells: readonly Position[];
}

/** The rules that the marks break as they stand, in any order. A blank breaks nothing. */
export type FindBreaches = (puzzle: Puzzle) => Breach[];

/** Is the board full, with no rule broken? */
export type IsSolved = (puzzle: Puzzle) => boolean;

// Solving

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The ways to find a mark without guessing. Each holds with X and O swapped, too. */
export const TECHNIQUES = {
  /** `XX.` or `.XX`: the blank is O. */
  pair: 'easy',
  /** `X.X`: the blank is O. */
  gap: 'easy',
  /** Of four cells in a run on a diagonal, three are X: the fourth is O. */
  diagonal: 'easy',
  /** A line has all of its X: its blanks are O. */
  count: 'easy',
  /** `XOX...` beside `XOXOXO`: the last X in the fifth cell would make a copy, so that cell is O. */
  twin: 'easy',
  /** `XXO...`: the three cells `O..` need the line's last X, so a blank outside them is O. */
  'last-mark': 'normal',
  /** Every way to finish one line, within the rules of rows and columns, has the same mark here. */
  completions: 'hard',
} as const satisfies Record<string, Difficulty>;
export type TechniqueName = keyof typeof TECHNIQUES;

/** A blank, the mark that it must take, and why. */
export interface Step {
  readonly position: Position;
  readonly mark: Mark;
  readonly technique: TechniqueName;
  /** Which of the lines through the blank shows it. */
  readonly direction: Direction;
  /** Marked cells from which the step follows, even if all the others were blank. */
  readonly because: readonly Position[];
  /** For `last-mark` only: the three cells in a run, one of which needs the line's last mark. */
  readonly run?: readonly Position[];
}

/**
 * Any step of the lowest difficulty that has one, or `null` if no technique finds a mark. It
 * trusts the marks on the board, so a wrong one may lead to a wrong step.
 */
export type NextStep = (puzzle: Puzzle) => Step | null;

/**
 * The difficulty is the lowest whose techniques, with all easier ones, finish the puzzle. It is
 * `search` if even the hard ones get stuck, so that marks had to be tried.
 */
export type Verdict =
  | { readonly solutions: 0 }
  | { readonly solutions: 1; readonly solution: Board; readonly difficulty: Difficulty | 'search' }
  /** Two or more, of which this is one. */
  | { readonly solutions: 2; readonly solution: Board }
  /** The search of a big board reached the solver's limit of work. */
  | { readonly solutions: 'unknown' };

export type Solve = (puzzle: Puzzle) => Verdict;

// Generating

export interface PuzzleRequest {
  readonly width: number;
  readonly height: number;
  readonly shape: BoardShape;
  readonly variants: readonly Variant[];
  readonly difficulty: Difficulty;
  /** A whole number from 0 to 2 ** 32 - 1. Equal requests give equal puzzles. */
  readonly seed: number;
}

/** A refusal is a message for the player. It holds the words of `describeRequest`. */
export type Generated = { readonly puzzle: Puzzle } | { readonly refusal: string };

/**
 * A puzzle with one solution and exactly the difficulty that was asked for. Some requests have no
 * such puzzle, so it must give up after a counted amount of work, and refuse.
 */
export type Generate = (request: PuzzleRequest) => Generated;

/** For example "hard 12 x 12 ring puzzle (wrapped, unique)". */
export function describeRequest(request: PuzzleRequest): string {
  const { difficulty, width, height, shape, variants } = request;
  const kind = shape === 'full' ? 'puzzle' : `${shape} puzzle`;
  const rules = variants.length > 0 ? ` (${variants.join(', ')})` : '';
  return `${difficulty} ${width} x ${height} ${kind}${rules}`;
}

/** The part of src/index.ts that knows about puzzles. */
export interface Engine {
  readonly findBreaches: FindBreaches;
  readonly isSolved: IsSolved;
  readonly nextStep: NextStep;
  readonly solve: Solve;
  readonly generate: Generate;
}

// Playing

/** What a player can put in a cell. A blank rubs a mark out. */
export type Entry = Mark | typeof BLANK;

/** One go at one puzzle. `enter`, `undo` and `redo` say whether they changed the board. */
export interface Attempt {
  /** The clues, with the player's entries. */
  board(): Board;
  /** A clue or a hole stays as it is. So does a cell that already holds this entry. */
  enter(position: Position, entry: Entry): boolean;
  canUndo(): boolean;
  /** Takes back the latest change that still stands, however long ago it was made. */
  undo(): boolean;
  canRedo(): boolean;
  /** Makes the change that was last undone again. A new change leaves nothing to redo. */
  redo(): boolean;
  /** Goes back to the clues, with nothing to undo or redo. */
  reset(): void;
}

export type StartAttempt = (puzzle: Puzzle) => Attempt;

export type Hint =
  /** A mark that differs from the solution. */
  | { readonly kind: 'mistake'; readonly position: Position }
  | { readonly kind: 'step'; readonly step: Step }
  /** No technique helps, so this is any blank, with its mark from the solution. */
  | { readonly kind: 'reveal'; readonly position: Position; readonly mark: Mark };

/** The first kind of hint that applies to a game in progress, or `null` if it is solved. */
export type HintFor = (puzzle: Puzzle, solution: Board) => Hint | null;

/** The kinds of a day's three puzzles. */
export const DAILY_KINDS: readonly Omit<PuzzleRequest, 'seed'>[] = [
  { width: 6, height: 6, shape: 'full', variants: [], difficulty: 'easy' },
  { width: 8, height: 8, shape: 'full', variants: ['wrapped'], difficulty: 'normal' },
  { width: 10, height: 10, shape: 'full', variants: [], difficulty: 'hard' },
];

/** `DAILY_KINDS`, each with a seed that depends only on a date such as '2031-03-28'. */
export type DailyRequests = (date: string) => PuzzleRequest[];

// Progress

/** All that a player has earned. ASSIGNMENT.md has the formulas. */
export interface Progress {
  readonly experience: number;
  readonly gems: number;
  /** The best time of each puzzle that was won, by the puzzle's id. */
  readonly bestMs: Readonly<Record<string, number>>;
  /** The ids of the offers that were bought. */
  readonly unlocked: readonly string[];
  /** The ids of the receipts that were paid out. */
  readonly receipts: readonly string[];
}

export const NEW_PROGRESS: Progress = {
  experience: 0,
  gems: 10,
  bestMs: {},
  unlocked: [],
  receipts: [],
};

export const HINT_GEMS = 3;

export interface Win {
  readonly id: string;
  readonly width: number;
  readonly height: number;
  readonly difficulty: Difficulty;
  readonly ms: number;
}

export interface Rank {
  /** From 1 up. */
  readonly level: number;
  /** The experience gained since this level began. */
  readonly gained: number;
  /** The experience from the beginning of this level to that of the next. */
  readonly span: number;
}

/** The ids of a pack's puzzles, in order. There is at least one. */
export type Campaign = readonly string[];

export interface Summary {
  /** The share of the puzzles that are won, from 0 to 100, rounded down. */
  readonly percent: number;
  /** The sum of their best times. */
  readonly totalMs: number;
}

/** A pack or a mode, with its price and the level that a buyer must have reached. */
export interface Offer {
  readonly id: string;
  readonly gems: number;
  readonly level: number;
}

/** How many more gems and levels a player needs. Neither is below 0. */
export interface Shortfall {
  readonly gems: number;
  readonly levels: number;
}

/** Gems from the store. The same receipt may arrive more than once. */
export interface Receipt {
  readonly id: string;
  readonly gems: number;
}

/** The part of src/index.ts that knows about players. What is refused gives equal progress back. */
export interface Progression {
  readonly recordWin: (progress: Progress, win: Win) => Progress;
  readonly rankOf: (experience: number) => Rank;
  readonly summarise: (progress: Progress, campaign: Campaign) => Summary;
  /** Those that are won and the first three that are not, in the campaign's order. */
  readonly openPuzzles: (progress: Progress, campaign: Campaign) => string[];
  /** The first that is not won, looking on from this one and then from the start; `null` if all are. */
  readonly nextPuzzle: (progress: Progress, campaign: Campaign, id: string) => string | null;
  readonly shortfall: (progress: Progress, offer: Offer) => Shortfall;
  readonly unlock: (progress: Progress, offer: Offer) => Progress;
  readonly payForHint: (progress: Progress) => Progress;
  readonly redeem: (progress: Progress, receipt: Receipt) => Progress;
}

/** All that src/index.ts exports. */
export interface Solution extends Engine, Progression {
  readonly startAttempt: StartAttempt;
  readonly hintFor: HintFor;
  readonly dailyRequests: DailyRequests;
}
