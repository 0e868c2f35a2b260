import { expect } from 'chai';
import { z } from '#rubric';
import { BLANK, type Breach, type Variant } from '../contract.ts';
import { call, DIRECTION, POSITION } from './driver.ts';
import { boardOf, cellAt, mapCells, pictureOf, puzzle, shown, TURNS } from './picture.ts';

export const BREACHES = z.array(
  z.object({
    rule: z.enum(['run', 'count', 'unique']),
    direction: DIRECTION,
    cells: z.array(POSITION),
  }),
);

/**
 * Small letters are the marks that break the rule, along rows, diagonals, or both rows and columns.
 * The picture is tried in every turn.
 */
export function expectBreaches(
  rule: Breach['rule'],
  along: 'row' | 'diagonal' | 'both',
  rows: string,
  ...variants: Variant[]
): void {
  const whole = puzzle(rows.toUpperCase()).board;
  const guilty = puzzle(rows.replaceAll(/[XO#]/g, BLANK).toUpperCase()).board;
  for (const { turn, swapsLines } of TURNS) {
    const turned = { board: turn(whole), variants };
    const breaches = call('findBreaches', BREACHES, turned).filter(
      (breach) => breach.rule === rule,
    );
    const cells = breaches.flatMap((breach) => breach.cells);
    // A blank or a hole that is named shows as a hole.
    const named = mapCells(turned.board, (cell, at) => {
      if (!cells.some(({ row, column }) => row === at.row && column === at.column)) return BLANK;
      return cell === BLANK ? '#' : cell;
    });
    const subject = `${shown(turned)}the '${rule}' breaches`;
    expect(pictureOf(named), `${subject} should hold just these cells`).to.equal(
      pictureOf(turn(guilty)),
    );
    expect(
      cells.filter((at) => !cellAt(turned.board, at)),
      `${subject} should lie on the board`,
    ).to.deep.equal([]);
    if (breaches.length === 0) continue;
    const directions = new Set(breaches.map(({ direction }) => direction));
    expect(
      [...directions].toSorted().join(' and '),
      `${subject} have the wrong direction`,
    ).to.equal(
      { row: swapsLines ? 'column' : 'row', diagonal: 'diagonal', both: 'column and row' }[along],
    );
  }
}

export function expectSolved(isSolved: boolean, rows: string, ...variants: Variant[]): void {
  for (const { turn } of TURNS) {
    const board = turn(boardOf(rows));
    const turned = { board, variants };
    expect(call('isSolved', z.boolean(), turned), `${shown(turned)}isSolved is wrong`).to.equal(
      isSolved,
    );
  }
}
