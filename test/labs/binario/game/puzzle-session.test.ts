import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { MemoryStore } from '#framework';
import { puzzleOf } from '../../../../labs/binario/given/formats/puzzle-code.ts';
import { campaignOf, PACKS } from '../../../../labs/binario/given/packs/catalogue.ts';
import * as reference from '../../../../labs/binario/src/index.ts';
import * as starter from '../../../../labs/binario/starter/index.ts';
import { FIXTURES } from '../engine/puzzles.ts';
import { at, visit } from './visit.ts';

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

  it('takes back only the O, if the X had stood for a while', () => {
    const { playable, row } = visit(store);
    playable.cycle(at(2, 0));
    playable.tick(1000);
    playable.cycle(at(2, 0));
    playable.undo();
    expect([row(2), visit(store).row(2)]).to.deep.equal(['X...', 'X...']);
  });

  it('keeps its time through a reset, or a mere look, while other puzzles are played', () => {
    const { session, playable } = visit(store);
    playable.enter(at(2, 0), 'X');
    session.tick(9000);
    session.reset();
    const others = campaignOf(PACKS[0]).slice(0, 3).map(puzzleOf);
    for (const other of others) {
      const look = visit(store, reference, other).session;
      look.tick(2000);
      look.pause();
    }
    expect(visit(store).session.ms).to.equal(9000);
    expect(visit(store, reference, others[0]).session.ms).to.equal(2000);
    expect(visit(store).profile.unfinished).to.deep.equal([]);
  });

  it('keeps pencil marks apart from the rules, and undoes them in turn with the entries', () => {
    const shown = ({ row, playable }) => [row(0), ...playable.pencilMarks].join(' ');
    const tab = visit(store);
    const { playable } = tab;
    playable.togglePencil();
    for (const cell of [at(0, 0), at(0, 2), at(0, 2), at(0, 3)]) playable.cycle(cell);
    expect([shown(tab), playable.breaches]).to.deep.equal(['OO.. 0,2,O 0,3,X', []]);
    playable.togglePencil();
    playable.cycle(at(0, 2));
    playable.enter(at(0, 3), '.');

    const later = visit(store);
    const pictures = ['OOX.', 'OOX. 0,3,X', 'OO.. 0,2,O 0,3,X', 'OO.. 0,2,O', 'OO..'];
    for (const picture of pictures) {
      expect(shown(later)).to.equal(picture);
      later.playable.undo();
    }
    for (const picture of pictures.toReversed()) {
      expect(shown(later)).to.equal(picture);
      later.playable.redo();
    }
    for (let left = 2; left > 0; left--) later.playable.undo();
    later.playable.togglePencil();
    later.playable.enter(at(0, 3), 'O');
    later.playable.redo();
    expect([shown(later), later.playable.canRedo]).to.deep.equal(['OO.. 0,2,O 0,3,O', false]);
    later.session.reset();
    expect([shown(later), shown(visit(store))]).to.deep.equal(['OO..', 'OO..']);
  });

  it('opens a save of 0.2.0 whole, and gives the hint that it had paid for once', () => {
    const text = readFileSync(join(FIXTURES, 'save-0.2.0.json'), 'utf8');
    const { data } = JSON.parse(text);
    store.write('binario', text);
    const { profile, session, playable, row, hint, answer } = visit(
      store,
      reference,
      puzzleOf(data.bookmarks[0].code),
    );
    const bookmarks = data.bookmarks.map((bookmark) => ({ ...bookmark, hints: [] }));
    expect([profile.save, profile.notice]).to.deep.equal([{ ...data, bookmarks }, undefined]);
    expect([row(0), playable.canRedo, session.ms]).to.deep.equal(['XOX.XO', true, 1801]);

    hint();
    expect(profile.progress.gems).to.equal(9);
    const { target } = session.advice;
    playable.enter(target, answer[target.row][target.column]);
    hint();
    expect(visit(store).profile.progress).to.deep.equal({ ...data.progress, gems: 6 });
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
    expect([claim().gemsGained, profile.progress.gems]).to.deep.equal([2, 12]);
    expect(profile.notice).to.include('full or blocked');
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
      expect(faults.all).to.include(
        'startAttempt() is still to be written. Find it in src/, and put your code in place of unwritten().',
      );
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
        expect(later.playable.board).to.deep.equal(later.answer);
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
