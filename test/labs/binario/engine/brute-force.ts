// A second opinion on Binario, slow and literal. It shares no code with the lab.
const OTHER = { X: 'O', O: 'X' };

/** Every row, column and diagonal, as lists of `[row, column]`. */
function linesOf({ board, variants }) {
  const keys = {
    row: [(row) => row],
    column: [(_, column) => column],
    diagonal: variants.includes('diagonals') ? [(r, c) => r + c, (r, c) => r - c] : [],
  };
  const all = board.flatMap((cells, row) => cells.map((_, column) => [row, column]));
  return Object.entries(keys).flatMap(([direction, keyOfs]) =>
    keyOfs.flatMap((keyOf) =>
      [...new Set(all.map((cell) => keyOf(...cell)))].map((key) => ({
        direction,
        cells: all.filter((cell) => keyOf(...cell) === key),
      })),
    ),
  );
}

const count = (text, symbol) => text.split(symbol).length - 1;
const solid = (text) => text.replaceAll('#', '');
const put = (text, index, mark) => text.slice(0, index) + mark + text.slice(index + 1);

class Checker {
  constructor(puzzle) {
    this.board = puzzle.board.map((row) => [...row]);
    this.variants = puzzle.variants;
    this.lines = linesOf(puzzle);
  }

  read(line) {
    return line.cells.map(([row, column]) => this.board[row][column]).join('');
  }

  hasRun(text) {
    return /XXX|OOO/.test(this.variants.includes('wrapped') ? text + text : text);
  }

  /** Gives a test of whether some text in this line would break a rule. */
  judgeOf(line) {
    if (line.direction === 'diagonal') return (text) => /XXXX|OOOO/.test(text);
    const taken = this.lines
      .filter((other) => this.variants.includes('unique') && other !== line)
      .filter((other) => other.direction === line.direction)
      .map((other) => solid(this.read(other)))
      .filter((text) => !text.includes('.'));
    return (text) =>
      this.hasRun(text) ||
      Math.max(count(text, 'X'), count(text, 'O')) > solid(text).length / 2 ||
      taken.includes(solid(text));
  }

  isBroken() {
    return this.lines.some((line) => this.judgeOf(line)(this.read(line)));
  }

  /** Does a player of this level see that the text, with its newest mark, leads nowhere? */
  isRefuted(line, text, mark, level, breaks) {
    if (breaks(text)) return true;
    if (line.direction === 'diagonal') return false;
    if (level === 'hard') return !canFinish(text, breaks);
    if (count(text, mark) < solid(text).length / 2) return false;
    const finished = text.replaceAll('.', OTHER[mark]);
    return breaks(finished) && (level === 'normal' || !this.hasRun(finished));
  }

  /** Marks all that a player of this level can. Gives false at a contradiction. */
  narrow(level) {
    for (let changed = true; changed;) {
      changed = false;
      for (const line of this.lines) {
        const breaks = this.judgeOf(line);
        if (breaks(this.read(line))) return false;
        for (const [index, [row, column]] of line.cells.entries()) {
          if (this.board[row][column] !== '.') continue;
          const text = this.read(line);
          const wrong = ['X', 'O'].find((mark) =>
            this.isRefuted(line, put(text, index, mark), mark, level, breaks),
          );
          if (wrong) this.board[row][column] = OTHER[wrong];
          changed ||= wrong !== undefined;
        }
      }
    }
    return true;
  }

  firstBlank() {
    return this.lines.flatMap((line) => line.cells).find(([r, c]) => this.board[r][c] === '.');
  }
}

function canFinish(text, breaks) {
  if (breaks(text)) return false;
  if (!text.includes('.')) return true;
  return ['X', 'O'].some((mark) => canFinish(text.replace('.', mark), breaks));
}

export function breaksARule(puzzle) {
  return new Checker(puzzle).isBroken();
}

/** Up to two solutions. */
export function solutionsOf(puzzle) {
  const checker = new Checker(puzzle);
  if (!checker.narrow('normal')) return [];
  const blank = checker.firstBlank();
  if (!blank) return [checker.board];
  const solutions = [];
  for (const mark of ['X', 'O']) {
    checker.board[blank[0]][blank[1]] = mark;
    if (solutions.length < 2) solutions.push(...solutionsOf(checker));
  }
  return solutions.slice(0, 2);
}

/** The lowest level that finishes a puzzle, or 'search'. */
export function difficultyOf(puzzle) {
  const checker = new Checker(puzzle);
  const finishes = (level) => checker.narrow(level) && !checker.firstBlank();
  return ['easy', 'normal', 'hard'].find(finishes) ?? 'search';
}

/** With only the cells that a step names, is the other mark refuted along the step's direction? */
export function follows(step, level, { board, variants }) {
  const kept = board.map((cells) => cells.map((cell) => (cell === '#' ? cell : '.')));
  for (const { row, column } of step.because) kept[row][column] = board[row][column];
  const checker = new Checker({ board: kept, variants });
  const wrong = OTHER[step.mark];
  return checker.lines.some((line) => {
    const index = line.cells.findIndex(
      ([row, column]) => row === step.position.row && column === step.position.column,
    );
    if (line.direction !== step.direction || index < 0) return false;
    const text = put(checker.read(line), index, wrong);
    return checker.isRefuted(line, text, wrong, level, checker.judgeOf(line));
  });
}
