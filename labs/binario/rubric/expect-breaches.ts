import { expect } from 'chai';
import { orFailure, unlessChargedBy, z } from '#rubric';
import { BLANK, type Breach, type Variant } from '../contract.ts';
import { call, DIRECTION, POSITION } from './driver.ts';
import {
  boardOf,
  cellAt,
  mapCells,
  pictureOf,
  puzzle,
  shown,
  TURNS,
  type Turn,
} from './picture.ts';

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
  const expectInTurn = ({ turn, swapsLines }: Turn): void => {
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
    if (breaches.length === 0) return;
    const directions = new Set(breaches.map(({ direction }) => direction));
    expect(
      [...directions].toSorted().join(' and '),
      `${subject} have the wrong direction`,
    ).to.equal(
      { row: swapsLines ? 'column' : 'row', diagonal: 'diagonal', both: 'column and row' }[along],
    );
  };

  const expectInEachTurn = (): void => TURNS.forEach(expectInTurn);
  const isPlain = rule === 'run' && variants.length === 0 && !rows.includes('#');
  const isRightIn = (turn: Turn): boolean => orFailure(() => expectInTurn(turn)) === undefined;
  if (isPlain) return expectInEachTurn();
  // A walk that misses a line or a cell costs `runs`, and no rule that is right where it does look.
  unlessChargedBy(() => {
    if (TURNS.some(isRightIn)) findsRunsEverywhere();
  }, expectInEachTurn);
}

export function findsRunsEverywhere(): void {
  expectBreaches('run', 'row', 'xxx..... .ooo.... ..xxx... ..Xooo.O ....xxx. .....ooo');
}

export function expectSolved(isSolved: boolean, rows: string, ...variants: Variant[]): void {
  for (const { turn } of TURNS) {
    const turned = { board: turn(boardOf(rows)), variants };
    const verdict = call('isSolved', z.boolean(), turned);
    expect(verdict, `${shown(turned)}isSolved is wrong`).to.equal(isSolved);
  }
}
