import { expect } from 'chai';
import { MemoryStore } from '#framework';
import { LESSONS, TUTORIAL_PUZZLE } from '../../../../labs/binario/given/play/lessons.ts';
import { claimWin } from '../../../../labs/binario/given/play/win-result.ts';
import { PuzzleSession } from '../../../../labs/binario/given/play/puzzle-session.ts';
import { TutorialGate } from '../../../../labs/binario/given/play/tutorial-gate.ts';
import { Profile } from '../../../../labs/binario/given/save/profile.ts';
import { Faults } from '../../../../labs/binario/given/solution/faults.ts';
import { GuardedSolution } from '../../../../labs/binario/given/solution/guarded-solution.ts';
import * as reference from '../../../../labs/binario/src/index.ts';
import * as starter from '../../../../labs/binario/starter/index.ts';

const INFO = { puzzle: TUTORIAL_PUZZLE, title: 'Test', difficulty: 'easy', parent: '#/' };
const ANSWER = reference.solve(TUTORIAL_PUZZLE).solution;
const at = (row, column) => ({ row, column });

/** One tab with the puzzle open. */
function visit(store, code = reference) {
  const faults = new Faults(() => {});
  const solution = new GuardedSolution(code, faults);
  const profile = new Profile(store, () => {});
  const session = new PuzzleSession(INFO, profile, solution, () => {});
  const { playable } = session;
  return {
    faults,
    solution,
    profile,
    session,
    playable,
    row: (row) => playable.board[row].join(''),
    fill: () =>
      ANSWER.forEach((marks, row) =>
        marks.forEach((mark, column) => playable.enter(at(row, column), mark)),
      ),
    hint: () => session.buyHint(reference.hintFor(playable.puzzle, ANSWER)),
    claim: () => claimWin(INFO, session.ms, profile, solution),
  };
}

describe('a session at a Binario puzzle', () => {
  let store;
  beforeEach(() => (store = new MemoryStore()));

  it('comes back with its entries, its undo and redo, and its time', () => {
    const first = visit(store);
    first.session.tick(4000);
    for (const [column, mark] of ['X', 'O', 'X'].entries()) {
      first.playable.enter(at(2, column), mark);
    }
    first.playable.undo();

    const second = visit(store);
    expect([second.row(2), second.session.ms]).to.deep.equal(['XO..', 4000]);
    second.playable.redo();
    expect(second.row(2)).to.equal('XOX.');
    for (let left = 3; left > 0; left--) second.playable.undo();
    expect([second.row(2), second.playable.canUndo]).to.deep.equal(['....', false]);
  });

  it('takes back the two taps of an O as one move', () => {
    const { playable, row } = visit(store);
    playable.cycle(at(2, 0));
    playable.cycle(at(2, 0));
    expect([row(2), visit(store).row(2)]).to.deep.equal(['O...', 'O...']);
    playable.undo();
    expect([row(2), playable.canUndo]).to.deep.equal(['....', false]);
  });

  it('adds up the moves of two tabs, and pays their two wins once', () => {
    const [one, other] = [visit(store), visit(store)];
    one.playable.enter(at(2, 0), 'X');
    other.playable.enter(at(2, 1), 'X');
    expect(other.row(2)).to.equal('XX..');
    for (const tab of [one, other]) tab.fill();
    for (const tab of [one, other]) tab.claim();
    expect(visit(store).profile.progress).to.include({ experience: 4, gems: 12 });
    expect(visit(store).profile.unfinished).to.deep.equal([]);
  });

  it('charges for a hint once until it is followed, and never below 0', () => {
    const gems = [];
    for (let round = 0; round < 4; round++) {
      visit(store).hint();
      const { session, playable, profile, hint } = visit(store);
      hint();
      gems.push([profile.progress.gems, session.advice !== undefined]);
      const target = session.advice?.target;
      if (target) playable.enter(target, ANSWER[target.row][target.column]);
    }
    expect(gems).to.deep.equal([
      [7, true],
      [4, true],
      [1, true],
      [1, false],
    ]);
  });

  it('points out a mistake before any step', () => {
    const { session, playable, hint } = visit(store);
    playable.enter(at(3, 0), 'X');
    hint();
    expect(session.advice.words).to.include('X in row 4, column 1 is a mistake');
  });

  it('plays on, and says so, when storage is blocked', () => {
    const { fill, claim, profile, playable } = visit({ read: () => undefined, write: () => false });
    fill();
    expect(playable.isWon).to.equal(true);
    expect(claim().after).to.include({ gems: 12 });
    expect(profile.notice).to.include('full or blocked');
  });

  it("lets only the lesson's cell through the tutorial's gate", () => {
    const { playable, row } = visit(store);
    const gate = new TutorialGate(playable, LESSONS);
    for (const position of [at(0, 3), at(0, 2), at(0, 2)]) gate.cycle(position);
    expect([row(0), gate.spotlight]).to.deep.equal(['OOX.', LESSONS[1]]);
  });

  describe("with a student's unfinished code", () => {
    const { warn } = console;
    beforeEach(() => {
      console.warn = () => {};
      const { playable, profile } = visit(store);
      playable.enter(at(2, 0), 'X');
      const progress = {
        experience: 90,
        gems: 40,
        bestMs: { old: 5000 },
        unlocked: ['a'],
        receipts: ['r'],
      };
      profile.advance(() => progress);
    });
    afterEach(() => (console.warn = warn));

    it('leaves the save as it is under the starter, and names what is missing', () => {
      const before = store.read('binario');
      const { session, fill, hint, faults } = visit(store, starter);
      session.tick(5000);
      fill();
      hint();
      session.reset();
      expect(store.read('binario')).to.equal(before);
      expect(faults.all).to.include('startAttempt() is still to be written.');
    });

    const BUGS = {
      'forgets the wins': (progress) => ({ ...progress, bestMs: {} }),
      'spoils a best time': (progress) => ({ ...progress, bestMs: { old: 9000 } }),
      'forgets the purchases': (progress) => ({ ...progress, unlocked: [] }),
      'forgets the receipts': (progress) => ({ ...progress, receipts: [] }),
      'takes too many gems': (progress) => ({ ...progress, gems: 1 }),
      'gives NaN': (progress) => ({ ...progress, experience: NaN }),
      'changes what it is given': (progress) => void (progress.unlocked.length = 0),
    };
    for (const [name, bug] of Object.entries(BUGS)) {
      it(`keeps the progress and the moves from code that ${name}`, () => {
        const code = { ...reference, recordWin: bug, unlock: bug, payForHint: bug, redeem: bug };
        const { profile, solution, hint, fill, claim, faults } = visit(store, code);
        const before = structuredClone(profile.progress);
        hint();
        profile.advance((progress) => solution.unlock(progress, { id: 'b', gems: 5, level: 1 }));
        profile.advance((progress) => solution.redeem(progress, { id: 's', gems: 5 }));
        fill();
        claim();
        const later = visit(store);
        expect(later.profile.progress).to.deep.equal(before);
        expect(later.playable.board).to.deep.equal(ANSWER);
        expect(faults.all).to.have.length(4);
      });
    }

    it('keeps the moves from an attempt that forgets them', () => {
      const startAttempt = (puzzle) =>
        Object.assign(reference.startAttempt(puzzle), { enter: () => true });
      visit(store, { ...reference, startAttempt }).session.pause();
      expect(visit(store).row(2)).to.equal('X...');
    });
  });
});
