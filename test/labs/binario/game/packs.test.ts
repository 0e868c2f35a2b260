import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { Random } from '#framework';
import { emptyBoard, NEW_PROGRESS, VARIANTS } from '../../../../labs/binario/contract.ts';
import {
  campaignOf,
  canPlay,
  MODES,
  owns,
  PACKS,
} from '../../../../labs/binario/given/packs/catalogue.ts';
import { codeOf, puzzleOf } from '../../../../labs/binario/given/formats/puzzle-code.ts';
import { solutionsOf } from '../engine/brute-force.ts';
import {
  dailyRequests,
  generate,
  openPuzzles,
  recordWin,
  solve,
  unlock,
} from '../../../../labs/binario/src/index.ts';

describe("Binario's packs", () => {
  for (const mode of MODES) {
    for (const pack of mode.packs) {
      it(`${pack.title} has its boards, each with one solution and its difficulty`, () => {
        const puzzles = campaignOf(pack).map(puzzleOf);
        const boards = pack.boards.flatMap(([count, ...board]) =>
          Array(count).fill(emptyBoard(...board).join()),
        );
        expect(puzzles.map(({ board }) => board.join().replaceAll(/[XO]/g, '.'))).to.deep.equal(
          boards,
        );
        expect(puzzles.length).to.be.at.least(20);
        for (const puzzle of puzzles) {
          expect(puzzle.variants).to.deep.equal(mode.variants);
          expect(solve(puzzle), codeOf(puzzle)).to.include({
            solutions: 1,
            difficulty: pack.difficulty,
          });
          if (puzzle.board.length <= 6) expect(solutionsOf(puzzle)).to.have.length(1);
        }
      });
    }
  }

  it('has a mode for each variant, enough packs in each, and no puzzle twice', () => {
    expect(MODES.flatMap(({ variants }) => variants)).to.have.members([...VARIANTS]);
    for (const { id, packs, emblem } of MODES) {
      expect(packs.length).to.be.at.least(id === 'traditional' ? 4 : 2);
      expect(puzzleOf(emblem), id).to.not.equal(undefined);
    }
    const codes = PACKS.flatMap(campaignOf);
    expect(new Set(codes).size).to.equal(codes.length);
  });

  it('opens wholly to a player who only wins, in whatever order they spend', () => {
    for (let seed = 0; seed < 20; seed++) {
      const random = new Random(seed);
      let progress = NEW_PROGRESS;
      for (;;) {
        const offers = [
          ...MODES,
          ...MODES.filter((mode) => owns(progress, mode)).flatMap(({ packs }) => packs),
        ];
        for (const offer of random.shuffled(offers)) {
          if (!owns(progress, offer)) progress = unlock(progress, offer);
        }
        const choices = PACKS.filter((pack) => canPlay(progress, pack)).flatMap((pack) =>
          openPuzzles(progress, campaignOf(pack))
            .filter((id) => !(id in progress.bestMs))
            .map((id) => ({ id, difficulty: pack.difficulty })),
        );
        if (choices.length === 0 || PACKS.every((pack) => canPlay(progress, pack))) break;
        const choice = random.pick(choices);
        const { board } = puzzleOf(choice.id);
        progress = recordWin(progress, {
          ...choice,
          width: board[0].length,
          height: board.length,
          ms: 1,
        });
        expect(progress.gems).to.be.at.least(0);
      }
      expect(
        PACKS.filter((pack) => !canPlay(progress, pack)),
        `seed ${seed}`,
      ).to.deep.equal([]);
    }
  });

  it('costs what the assignment says', () => {
    const assignment = readFileSync(
      new URL('../../../../labs/binario/ASSIGNMENT.md', import.meta.url),
      'utf8',
    );
    const price = ({ gems, level }) => (gems > 0 ? `${gems}, ${level}` : 'free');
    for (const mode of MODES) {
      const packs = mode.packs.map((pack) => `${pack.title} (${price(pack)})`).join(', ');
      expect(assignment).to.include(`| ${mode.title} | ${price(mode)} | ${packs} |`);
    }
  });

  it('has three daily puzzles on each day of a month', () => {
    const dates = Array.from(
      { length: 31 },
      (_, day) => `2031-03-${String(day + 1).padStart(2, '0')}`,
    );
    const codes = dates.flatMap(dailyRequests).map((request) => codeOf(generate(request).puzzle));
    expect(new Set(codes).size).to.equal(93);
  });

  it('reads back each code, and refuses one that is cut short or too big', () => {
    for (const code of PACKS.flatMap(campaignOf)) {
      expect(codeOf(puzzleOf(code))).to.equal(code);
      expect(puzzleOf(code.slice(0, -1))).to.equal(undefined);
    }
    for (const code of ['', '4x4-', '3x4-l', '32x4-zzzzx', '4x4q-p']) {
      expect(puzzleOf(code)).to.equal(undefined);
    }
  });
});
