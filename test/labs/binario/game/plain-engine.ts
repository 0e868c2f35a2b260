// An engine as a student might write it from the assignment alone: right, and as slow as it comes.
// It is graded in place of the reference's, so it imports as if it lay in src/.
export const PLAIN_ENGINE = `
import { BaseIterator, Random } from '#framework';
import { describeRequest, DIFFICULTIES, emptyBoard, opposite, TECHNIQUES } from '../contract.ts';

class Walk extends BaseIterator {
  constructor(board, row, column, down, across) { super(); Object.assign(this, { board, row, column, down, across }); }
  hasNext() { return this.board[this.row]?.[this.column] !== undefined; }
  advance() {
    const here = { row: this.row, column: this.column };
    this.row += this.down;
    this.column += this.across;
    return here;
  }
}
const at = (p, { row, column }) => p.board[row][column];
const put = (p, { row, column }, cell) => ({ ...p, board: p.board.map((cells, r) => cells.map((old, c) => (r === row && c === column ? cell : old))) });
const places = (p) => p.board.flatMap((cells, row) => cells.map((_, column) => ({ row, column })));
const lines = (p) => [
  ...p.board.map((_, row) => ({ direction: 'row', cells: [...new Walk(p.board, row, 0, 0, 1)] })),
  ...p.board[0].map((_, column) => ({ direction: 'column', cells: [...new Walk(p.board, 0, column, 1, 0)] })),
];
const solid = (p, line) => line.cells.filter((c) => at(p, c) !== '#');
const having = (p, cells, cell) => cells.filter((c) => at(p, c) === cell);
const marked = (p, cells) => cells.filter((c) => 'XO'.includes(at(p, c)));
const text = (p, line) => solid(p, line).map((c) => at(p, c)).join('');
const triples = (p, { cells }) =>
  cells.map((_, i) => [0, 1, 2].map((k) => cells[p.variants.includes('wrapped') ? (i + k) % cells.length : i + k])).filter((run) => run[2]);
const fours = (p) => !p.variants.includes('diagonals') ? [] :
  places(p).flatMap(({ row, column }) => [1, -1].map((way) => [...new Walk(p.board, row, column, 1, way)].slice(0, 4))).filter((run) => run[3]);

export function findBreaches(p) {
  const found = [];
  const all = lines(p);
  for (const mark of 'XO') {
    for (const line of all) {
      const { direction } = line;
      for (const cells of triples(p, line)) if (having(p, cells, mark).length === 3) found.push({ rule: 'run', direction, cells });
      const cells = having(p, line.cells, mark);
      if (cells.length > solid(p, line).length / 2) found.push({ rule: 'count', direction, cells });
    }
    for (const cells of fours(p)) if (having(p, cells, mark).length === 4) found.push({ rule: 'run', direction: 'diagonal', cells });
  }
  if (p.variants.includes('unique')) for (const a of all) for (const b of all) {
    if (a !== b && a.direction === b.direction && !text(p, a).includes('.') && text(p, a) === text(p, b)) {
      found.push({ rule: 'unique', direction: a.direction, cells: [...solid(p, a), ...solid(p, b)] });
    }
  }
  return found;
}
export const isSolved = (p) => !p.board.flat().includes('.') && findBreaches(p).length === 0;

function* steps(p, level) {
  const all = lines(p);
  for (const other of 'XO') {
    const mark = opposite(other);
    for (const run of level === 0 ? fours(p) : []) {
      const because = having(p, run, other);
      if (because.length === 3) for (const position of having(p, run, '.')) yield { position, mark, technique: 'diagonal', direction: 'diagonal', because };
    }
    for (const line of all) {
      const blanks = having(p, line.cells, '.');
      const lacks = solid(p, line).length / 2 - having(p, line.cells, other).length;
      const step = (position, technique, more) => ({ position, mark, technique, direction: line.direction, because: marked(p, line.cells), ...more });
      for (const run of triples(p, line)) {
        const because = having(p, run, other);
        if (level === 0 && because.length === 2) for (const blank of having(p, run, '.')) yield step(blank, blank === run[1] ? 'gap' : 'pair', { because });
        if (level === 1 && lacks === 1 && because.length === 0 && having(p, run, '#').length === 0) {
          for (const blank of blanks) if (!run.includes(blank)) yield step(blank, 'last-mark', { run });
        }
      }
      if (level === 0 && lacks === 0) for (const blank of blanks) yield step(blank, 'count');
      if (level === 0 && lacks === 1 && p.variants.includes('unique')) for (const blank of blanks) for (const twin of all) {
        if (twin.direction === line.direction && text(p, twin) === text(put(p, blank, other), line).replaceAll('.', mark)) {
          yield step(blank, 'twin', { because: marked(p, [...line.cells, ...twin.cells]) });
        }
      }
      if (level === 2) for (const blank of blanks) if (!canEnd(put(p, blank, other), line)) yield step(blank, 'completions');
    }
  }
}
function canEnd(p, line) {
  if (findBreaches(p).some((b) => b.direction === line.direction)) return false;
  const [blank] = having(p, line.cells, '.');
  return !blank || canEnd(put(p, blank, 'X'), line) || canEnd(put(p, blank, 'O'), line);
}
export function nextStep(p, top = 2) {
  for (let level = 0; level <= top; level++) for (const step of steps(p, level)) return step;
  return null;
}
function finishes(p, top) {
  for (let step = nextStep(p, top); step; step = nextStep(p, top)) p = put(p, step.position, step.mark);
  return isSolved(p);
}
function fill(p, wanted, order = () => ['X', 'O']) {
  if (findBreaches(p).length > 0) return [];
  const [blank] = having(p, places(p), '.');
  if (!blank) return [p];
  const found = [];
  for (const mark of order()) if (found.length < wanted) found.push(...fill(put(p, blank, mark), wanted - found.length, order));
  return found;
}
export function solve(p) {
  const found = fill(p, 2);
  if (found.length !== 1) return { solutions: found.length, solution: found[0]?.board };
  return { solutions: 1, solution: found[0].board, difficulty: DIFFICULTIES.find((_, top) => finishes(p, top)) ?? 'search' };
}
export function generate(request) {
  const { width, height, shape, variants, difficulty, seed } = request;
  const random = new Random(seed);
  const top = DIFFICULTIES.indexOf(difficulty);
  for (let tries = 0; tries < 100; tries++) {
    let [p] = fill({ board: emptyBoard(width, height, shape), variants }, 1, () => random.shuffled(['X', 'O']));
    for (const place of random.shuffled(marked(p, places(p)))) if (finishes(put(p, place, '.'), top)) p = put(p, place, '.');
    if (top === 0 || !finishes(p, top - 1)) return { puzzle: p };
  }
  return { refusal: 'There is no ' + describeRequest(request) };
}
`;
