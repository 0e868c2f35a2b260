import { expect } from 'chai';
import { MemoryStore } from '#framework';
import { opposite } from '../../../../labs/binario/contract.ts';
import { stepsOf } from '../../../../labs/binario/given/cli/answer.ts';
import { puzzleOf } from '../../../../labs/binario/given/formats/puzzle-code.ts';
import { campaignOf, PACKS } from '../../../../labs/binario/given/packs/catalogue.ts';
import { breachWords } from '../../../../labs/binario/given/play/rule-words.ts';
import * as reference from '../../../../labs/binario/src/index.ts';
import { puzzle } from '../engine/puzzles.ts';
import { at, visit } from './visit.ts';

describe("Binario's hints", () => {
  let store;
  beforeEach(() => (store = new MemoryStore()));
  const gems = () => visit(store).profile.progress.gems;
  const follow = ({ playable, answer }, { row, column }) =>
    playable.enter(at(row, column), answer[row][column]);

  it('cost once, though a mistake is made, pointed out and undone', () => {
    const { session, playable, hint } = visit(store);
    hint();
    const { words } = session.advice;
    playable.enter(at(3, 0), 'X');
    hint();
    expect(session.advice.words).to.include('X in row 4, column 1 is a mistake');
    playable.undo();
    expect(session.isHintFree).to.equal(true);
    hint();
    expect([session.advice.words, gems()]).to.deep.equal([words, 7]);
  });

  it('stay in view, and paid for, through taps that do not follow them', () => {
    const { session, playable, hint, answer } = visit(store);
    playable.enter(at(0, 2), 'X');
    for (let round = 0; round < 2; round++) {
      hint();
      const { advice } = session;
      const { row, column } = advice.target;
      playable.enter(advice.target, opposite(answer[row][column]));
      playable.cycle(at(0, 2));
      expect(session.advice).to.equal(advice);
      playable.undo();
      expect(session.isHintFree).to.equal(true);
      follow({ playable, answer }, advice.target);
      expect(session.advice).to.equal(undefined);
    }
  });

  it('put a puzzle under Continue by themselves', () => {
    visit(store).hint();
    expect(visit(store).profile.unfinished).to.have.length(1);
  });

  it('cost anew once one is followed, even if the player left in between', () => {
    const paid = [];
    for (let round = 0; round < 4; round++) {
      const before = visit(store);
      const isShown = before.hint();
      paid.push([gems(), isShown]);
      if (isShown) follow(visit(store), before.session.advice.target);
      expect(visit(store).session.isHintFree).to.equal(false);
    }
    expect(paid).to.deep.equal([
      [7, true],
      [4, true],
      [1, true],
      [1, false],
    ]);
  });

  it('stay the same hint while the player works elsewhere', () => {
    const first = visit(store);
    first.hint();
    const later = visit(store);
    for (const cell of [at(3, 0), at(3, 1), at(2, 0)]) follow(later, cell);
    later.hint();
    expect([later.session.advice, gems()]).to.deep.equal([first.session.advice, 7]);
  });

  it('check no more than one guess for the price of one', () => {
    const { session, playable, hint } = visit(store);
    hint();
    const told = [at(3, 0), at(3, 2)].map((cell) => {
      playable.enter(cell, opposite(visit(store).answer[cell.row][cell.column]));
      hint();
      const { words } = session.advice;
      playable.undo();
      hint();
      return words.includes('mistake');
    });
    expect(told).to.deep.equal([true, false]);
  });

  it('stay bought through an undo and a reset', () => {
    const tab = visit(store);
    tab.hint();
    for (const takeBack of [() => tab.playable.undo(), () => tab.session.reset()]) {
      follow(tab, tab.session.advice.target);
      expect(tab.session.advice).to.equal(undefined);
      takeBack();
      expect([tab.hint(), gems()]).to.deep.equal([true, 7]);
    }
  });

  it('say when a run goes over the edge, and name only blanks for a last mark', () => {
    const seen = new Set();
    for (const code of campaignOf(PACKS.find(({ id }) => id === 'orbit')).slice(0, 12)) {
      const clues = puzzleOf(code);
      const board = clues.board.map((row) => [...row]);
      for (const step of stepsOf(clues, reference)) {
        const { technique, position, because, run, reason } = step;
        const along = step.direction === 'row' ? 'column' : 'row';
        if (['pair', 'gap', 'last-mark'].includes(technique)) {
          const places = (run ?? [position, ...because]).map((cell) => cell[along]);
          const crosses = places.includes(0) && places.includes(board.length - 1);
          expect(reason.includes('over the edge'), reason).to.equal(crosses);
          if (crosses) seen.add(technique);
        }
        if (run) {
          const blanks = run.filter(({ row, column }) => board[row][column] === '.');
          const named = /needs it in (.*) to stop/.exec(reason)[1].match(/\d+/g).map(Number);
          expect(named).to.have.members(blanks.map((cell) => cell[along] + 1));
          if (blanks.length < 3) seen.add('a filled cell');
        }
        board[position.row][position.column] = step.mark;
      }
    }
    expect([...seen]).to.have.members(['pair', 'gap', 'last-mark', 'a filled cell']);
  });

  it('have their match in the words for a broken run', () => {
    const wordsFor = (row) => {
      const { board } = puzzle(`${row} ...... ...... ......`);
      return reference.findBreaches({ board, variants: ['wrapped'] }).map(breachWords)[0];
    };
    expect(wordsFor('XX...X')).to.include('edge');
    expect(wordsFor('XXX...')).to.not.include('edge');
  });
});
