import { expect } from 'chai';
import { signsOf } from '../../../../labs/binario/given/canvas/line-counts.ts';
import { findBreaches } from '../../../../labs/binario/src/index.ts';
import { puzzle } from '../engine/puzzles.ts';

describe("the signs beside Binario's lines", () => {
  for (const [art, variants, signs] of [
    ['XXXOOO XOXOXO XXO... XXOXXO', [], 'broken | done | needs-X-1 needs-O-2 | broken needs-O-1'],
    ['XOOX.. XOXOOX XOXOOX OXOXXO', ['unique'], 'needs-X-1 needs-O-1 | broken | broken | done'],
    ['XXOXOOOX XXOOXOOX XOXOXOXO OXOXOXOX', ['wrapped'], 'broken | broken | done | done'],
  ]) {
    it(`tick only the full lines that break no rule: ${String(art)}`, () => {
      const rows = puzzle(art).board;
      const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
      for (const [direction, board] of Object.entries({ row: rows, column: columns })) {
        const shown = signsOf(direction, board, findBreaches({ board, variants }));
        expect(shown.map((sign) => sign.join(' ')).join(' | ')).to.equal(signs);
      }
    });
  }
});
