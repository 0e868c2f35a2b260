import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { emptyBoard, VARIANTS } from '../../../../labs/binario/contract.ts';
import { mapCells } from '../../../../labs/binario/rubric/picture.ts';
import { answers } from '../../../../labs/binario/rubric/referee.ts';
import { generate, solve } from '../../../../labs/binario/src/index.ts';
import { ROOT } from '../../../support/arcade.ts';
import { edited, gradeFiles, lostLines } from '../../../support/grading.ts';
import { RELEASE } from '../../../support/release.ts';
import { breaksARule } from '../engine/brute-force.ts';

const read = (path) => readFileSync(join(ROOT, 'labs/binario', path), 'utf8');

/** The reference with one function replaced. The new one knows the reference as `real`. */
function replaced(name, code, more = []) {
  const index = `export * from './real.ts'; import * as real from './real.ts'; export const ${name} = ${code};`;
  return edited('binario', [['real.ts', read('src/index.ts')], ['index.ts', index], ...more]);
}

const breaches = (keep) => `(p) => real.findBreaches(p).filter((b) => ${keep})`;
const steps = (keep) => `(p) => { const s = real.nextStep(p); return s && (${keep}) ? s : null; }`;
const seeds = (seed) =>
  `(date) => { const [y, m, d] = date.split('-').map(Number); return real.dailyRequests(date).map((r) => ({ ...r, seed: ${seed} })); }`;

// Each begins with the lines that it costs. Only the release check runs more than the first.
// prettier-ignore
const MISTAKES = [
  ['enter undo redo reset', 'the attempt writes on the puzzle', 'startAttempt', `(p) => { const a = real.startAttempt({ ...p, board: p.board.map((r) => [...r]) });
    return { board: () => a.board(), enter: (at, e) => a.enter(at, e) && !!(p.board[at.row][at.column] = e) }; }`],
  ['runs', 'the last line is left out', 'findBreaches', breaches("b.direction !== 'column' || b.cells[0].column < p.board[0].length - 1")],
  ['runs counts', 'only ten cells of a line are seen', 'findBreaches', breaches('b.cells.every((c) => c.column < 10)')],
  ['counts runs diagonals unique', 'columns are skipped once a row is wrong', 'findBreaches', breaches("b.direction === 'row' || !real.findBreaches(p).some((o) => o.direction === 'row')")],
  ['solved', 'only the first rows are looked at for blanks', 'isSolved', "(p) => !p.board.slice(0, 6).flat().includes('.') && real.findBreaches(p).length === 0"],
  ['wrapped diagonals unique', 'isSolved forgets the variants', 'isSolved', '(p) => real.isSolved({ ...p, variants: [] })'],
  ['diagonals', 'diagonals begin only in the first columns', 'findBreaches', breaches("b.direction !== 'diagonal' || b.cells.some((c) => c.column < 2)")],
  ['unique diagonals', 'only the first variant counts', 'findBreaches', '(p) => real.findBreaches({ ...p, variants: p.variants.slice(0, 1) })'],
  ['experience best-time', 'the best times are changed in place', 'recordWin', '(p, w) => { const n = real.recordWin(p, w); Object.assign(p.bestMs, n.bestMs); return n; }'],
  ['experience best-time gems', 'a slower win pays again', 'recordWin', '(p, w) => real.recordWin(w.ms > p.bestMs[w.id] ? { ...p, bestMs: {} } : p, w)'],
  ['store', 'the receipt is pushed on the old list', 'redeem', '(p, r) => { const n = real.redeem(p, r); p.receipts.push(r.id); return n; }'],
  ['daily', 'each month has thirty days', 'dailyRequests', seeds('y * 400 + m * 30 + d')],
  ['daily', 'the year is only its last digit', 'dailyRequests', seeds('(y % 10) * 1e4 + m * 100 + d')],
  ['daily', 'the seed is too large', 'dailyRequests', seeds('Date.parse(date)')],
  ['generate', 'the board is always square', 'generate', '(r) => real.generate({ ...r, height: r.width })'],
  ['generate', 'the seed 0 is taken for none', 'generate', '(r) => real.generate({ ...r, seed: r.seed || Math.floor(Math.random() * 1e9) })'],
  ['generate variants difficulty', 'one clue too many is taken away', 'generate', `(r) => { const { puzzle } = real.generate(r); const board = puzzle.board.map((row) => [...row]);
    const row = board.find((cells) => cells.some((c) => c !== '.')); row[row.findIndex((c) => c !== '.')] = '.'; return { puzzle: { ...puzzle, board } }; }`],
  ['variants difficulty', 'the board is filled without its variant', 'generate', `(r) => ({ puzzle: { ...real.generate({ ...r, variants: r.variants.filter((v) => v !== 'unique') }).puzzle, variants: r.variants } })`],
  ['easy-steps variant-steps hard-steps', 'a gap at the far edge is missed', 'nextStep', steps("s.technique !== 'gap' || s.direction !== 'row' || s.position.column < 6")],
  ['variant-steps', 'a twin needs exactly two blanks', 'nextStep', steps("s.technique !== 'twin' || (s.direction === 'row' ? p.board[s.position.row] : p.board.map((r) => r[s.position.column])).filter((c) => c === '.').length === 2")],
  ['hints', 'a full board is taken for solved', 'hintFor', "(p, s) => (p.board.flat().includes('.') ? real.hintFor(p, s) : null)"],
  ['hints', 'the hint forgets the variants', 'hintFor', '(p, s) => real.hintFor({ ...p, variants: [] }, s)'],
];

describe("Binario's rubric, on a mistake that touches only some cases", () => {
  for (const [lines, what, name, code] of MISTAKES) {
    const loses = lines.split(' ');
    it(`takes ${lines} when ${what}`, async () => {
      const only = RELEASE ? undefined : loses.slice(0, 1);
      const grade = await gradeFiles('binario', replaced(name, code), { only });
      const lost = lostLines(grade);
      expect(lost, `it loses ${lost.join(' ')}`).to.have.members(only ?? loses);
      expect(grade.lines.find(({ id }) => id === loses[0]).failures[0].kind).to.equal('assertion');
    });
  }

  it('gives the lines to results with getters, further fields and links', async () => {
    const code = `(p) => real.findBreaches(p).map((b) => ({ ...b, cells: b.cells.map((c) =>
      new (class { breach = b; cells = [this]; get row() { return c.row; } get column() { return c.column; } })()) }))`;
    const only = ['runs', 'counts'];
    const grade = await gradeFiles('binario', replaced('findBreaches', code), { only });
    expect(lostLines(grade)).to.deep.equal([]);
  });

  it('leaves generate its line when solve only miscounts', async () => {
    const files = replaced('solve', '(p) => ({ ...real.solve(p), solutions: 1 })');
    const grade = await gradeFiles('binario', files, { only: ['solve', 'generate'] });
    expect(lostLines(grade)).to.deep.equal(['solve']);
  });
});

describe("Binario's referee", () => {
  it('agrees with the rules on solutions, and on boards that differ from one in a rectangle', () => {
    const verdicts = new Set();
    for (const [side, shape] of [
      [8, 'full'],
      [6, 'full'],
      [6, 'ring'],
      [6, 'T'],
      [6, 'L'],
    ]) {
      for (let seed = 0; seed < 40; seed++) {
        const request = {
          width: side,
          height: side,
          shape,
          variants: [],
          difficulty: 'easy',
          seed,
        };
        const { solution } = solve(generate(request).puzzle);
        const changed = mapCells(solution, (cell, { row, column }) =>
          [2, 3].includes(row) && [0, 1].includes(column)
            ? ({ X: 'O', O: 'X' }[cell] ?? cell)
            : cell,
        );
        for (const variants of [[], ...(shape === 'full' ? VARIANTS.map((each) => [each]) : [])]) {
          for (const board of [solution, changed]) {
            const verdict = answers(board, { board: emptyBoard(side, side, shape), variants });
            expect(verdict, board.join('\n')).to.equal(!breaksARule({ board, variants }));
            verdicts.add(verdict);
          }
        }
      }
    }
    expect(verdicts.size).to.equal(2);
  });

  it('does not earn `solved` for a student who copies it', async () => {
    const files = replaced('isSolved', "(p) => require('./referee.ts').answers(p.board, p)", [
      ['referee.ts', read('rubric/referee.ts')],
      ['picture.ts', read('rubric/picture.ts')],
    ]);
    const { lines } = await gradeFiles('binario', files, { only: ['solved'] });
    expect(lines[0].failures.map(({ test }) => test)).to.deep.equal(['accepts solutions']);
  });
});
