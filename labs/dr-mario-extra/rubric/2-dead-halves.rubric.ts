import { expect } from 'chai';
import {
  budget,
  Difference,
  faultsInFrames,
  hint,
  line,
  seeds,
  settle,
  SETTLE_MS,
  type PictureError,
} from '#rubric';
import { KEYS } from '../../dr-mario-basic/contract.ts';
import { pictures } from '../../dr-mario-basic/rubric/drawn.ts';
import { FAR_VIRUS, LATER_PILLS } from '../../dr-mario-basic/rubric/driver.ts';
import { drawnGrid } from '../../dr-mario-basic/rubric/grid.ts';
import { pictureOf, recoloured, rowWith } from '../../dr-mario-basic/rubric/picture.ts';
import type { Cell, DeadSide } from '../contract.ts';
import { LONG_GAME_STEPS, start, type ExtraDriver, type ExtraScene } from './driver.ts';

const SIDES = ['left', 'right'] as const;
/** A fair chance misses so many dead pills, or so many sound ones, about once in ten thousand games. */
const DEAD = { least: 4, among: 320 };
const SOUND = { least: 12, among: 48 };
/** The least share of its cell in which a dead half differs from a living one. */
const LEAST_SHARE = 0.01;

/** The board's only dead half, whatever its colour, is in this cell. */
function expectDead(game: ExtraDriver, row: number, column: number, message: string): void {
  const halves = game.snapshot().board.filter(({ dead }) => dead);
  const places = halves.map((half) => `row ${half.row}, column ${half.column}`);
  expect(places.join('\n') || 'none', message).to.equal(`row ${row}, column ${column}`);
}

function expectDeadSide(game: ExtraDriver, side: DeadSide, message: string): void {
  const sides = game.snapshot().pill.filter(({ dead }) => dead);
  const seen = sides.map(({ column }) => (column === game.columns[0] ? 'left' : 'right'));
  expect(seen.join(' and ') || 'none', message).to.equal(side);
}

/** A game whose first pill is dead on this side. */
function withDead(side: DeadSide, board: string, ...pills: string[]): ExtraDriver {
  const game = start({ board, pills: [...pills, ...LATER_PILLS], setup: { deadSides: [side] } });
  expectDeadSide(game, side, `The pill's dead half, with deadSides: ['${side}']`);
  return game;
}

/** Three red viruses in a column, from row 4 down. */
function stackIn(column: number): string {
  return [4, 5, 6].map((row) => rowWith(row, column, 'r')).join('') + FAR_VIRUS;
}

/** The twins differ from the game in that its dead half is alive, and in its partner's colour. */
function deadFaults(
  games: readonly [ExtraDriver, ExtraDriver, ExtraDriver],
  where: 'pill' | 'board',
): PictureError[] {
  settle(games);
  const halves = games[0].snapshot()[where].filter(({ kind }) => kind === 'half');
  const [dead, partner] = [halves.find((half) => half.dead), halves.find((half) => !half.dead)];
  if (!dead || !partner) {
    expect.fail(`The snapshot's ${where} should have a dead half and a living one`);
  }
  const grid = drawnGrid();
  // A falling pill may glide.
  const [rows, sort] = where === 'pill' ? [3.5, 'falling'] : [0.9, 'board'];
  return faultsInFrames(games, ([frame, alive, otherPartner]) => {
    const fault = (cell: Cell, actual: string): PictureError[] => {
      const message =
        'A dead half should look different from a living one, and its partner should look alive';
      const what = `a ${cell.dead ? 'dead' : `living ${cell.colour}`} half`;
      return [grid.errorAt(frame, cell, message, what, actual).ofKind([sort])];
    };
    const death = new Difference(frame, alive);
    const own = death.within(grid.boxOf(dead, 0.9, rows));
    const partners = new Difference(frame, otherPartner).within(grid.boxOf(partner, 0.9, rows));
    const least = LEAST_SHARE * grid.cellArea;
    if (own.area < least) return fault(dead, 'it looks just like a living one');
    if (partners.area < least) return fault(partner, 'it looks the same in any colour');
    if (dead.row === partner.row) {
      const { weight } = death.within(grid.boxOf(partner, 0.5, rows));
      return weight > 0.35 * own.weight ? fault(partner, 'it looks dead too') : [];
    }
    const rowsApart = (own.centre.y - partners.centre.y) / grid.step.y;
    return rowsApart * (dead.row - partner.row) < 0.2
      ? fault(dead, 'its partner is drawn as the dead one')
      : [];
  });
}

line(
  'dead-halves',
  10,
  'Some pills have a dead half that never moves once it lands and never vanishes',
  () => {
    hint(
      'Make a kind of half that matches nothing and cannot fall, and report it with dead: true. Follow setup.deadSides and setup.deadHalves.',
    );
    budget(LONG_GAME_STEPS);

    for (const side of SIDES) {
      it(`draws a dead ${side} half differently, as it falls and once it has landed`, () => {
        const games = [
          withDead(side, FAR_VIRUS, 'RY'),
          withDead('none', FAR_VIRUS, 'RY'),
          withDead(side, FAR_VIRUS, side === 'left' ? 'RB' : 'BY'),
        ] as const;
        for (const game of games) game.steerTo(side === 'left' ? 1 : 6);
        pictures.expectNothingNew(() => deadFaults(games, 'pill'));
        if (side === 'right') {
          for (const game of games) game.standUp();
          pictures.expectNothingNew(() => deadFaults(games, 'pill'));
        }
        for (const game of games) game.playPill();
        pictures.expectNothingNew(() => deadFaults(games, 'board'));
      });
    }

    it('keeps the same half dead through each turn, and as it lands', () => {
      for (const side of SIDES) {
        const game = withDead(side, FAR_VIRUS, 'RY');
        const halves = (cells: readonly Cell[]): string[] =>
          cells
            .filter(({ kind }) => kind === 'half')
            .map(({ dead, colour }) => `${dead ? 'dead' : 'living'} ${colour}`)
            .toSorted();
        const before = halves(game.pill);
        game.waitForRow(2);
        for (let turns = 1; turns <= 5; turns++) {
          game.turn();
          expect(halves(game.pill), `The pill's halves after turn ${turns}`).to.deep.equal(before);
        }
        game.playPill();
        expect(halves(game.snapshot().board), 'The halves that landed').to.deep.equal(before);
      }
    });

    it('stays when it completes four of a colour, and when more land on it', () => {
      for (const [times, side, column] of [
        [0, 'left', 0],
        [1, 'right', 7],
        [2, 'left', 4],
      ] as const) {
        const pills = Array<string>(2).fill(recoloured('RR', times));
        const board = [8, 9, 10].map((row) => rowWith(row, column, 'r')).join('') + '15 ..b.....';
        const game = withDead(side, recoloured(board, times), ...pills);
        for (const message of [
          'It completed four of a colour',
          'Another of its colour landed on it',
        ]) {
          game.steerTo(side === 'left' ? column : column - 1);
          game.playPill();
          expectDead(game, 7, column, `${message}. The dead half should be where it landed`);
        }
      }
    });

    it('stays in a row of its colour', () => {
      const game = withDead('left', '4 rrr.....\n5 ...b....', 'RY');
      game.playPill();
      expectDead(game, 4, 3, 'The dead half should be where it landed');
    });

    it('hangs in the air when its partner vanishes', () => {
      for (const side of SIDES) {
        const [dead, living] = side === 'left' ? [3, 4] : [4, 3];
        const game = withDead(side, stackIn(living), 'RR');
        game.playPill();
        expect(pictureOf(game.viruses), 'The living half should clear the red viruses').to.equal(
          FAR_VIRUS,
        );
        expectDead(game, 3, dead, 'The dead half should be where it landed');
        game.playPill();
        expectDead(game, 3, dead, 'The dead half should stay there, under the next pill');
        const rows = game.snapshot().board.filter((cell) => cell.kind === 'half' && !cell.dead);
        expect(
          rows.map(({ row }) => row),
          'The rows of a pill that lands on it',
        ).to.deep.equal([2, 2]);
      }
    });

    it('draws a dead half that has lost its partner', () => {
      const cell = { row: 3, column: 4 };
      // Without a virus under it, the twin's living half drops and leaves the cell empty.
      for (const [support, lookalike] of [
        ['', 'an empty cell'],
        [' 4 ....b...', 'a living half'],
      ] as const) {
        const board = stackIn(3) + support;
        const games = [withDead('right', board, 'RY'), withDead('none', board, 'RY')] as const;
        for (const game of games) {
          game.playPill();
          game.steerTo(6);
        }
        if (!support) games[1].expectBoard('A living half should drop as usual', '15 b...Y...');
        // Only one of the two may have waited for a half to drop.
        const latestMs = Math.max(...games.map(({ elapsedMs }) => elapsedMs));
        for (const game of games) game.wait(latestMs - game.elapsedMs + SETTLE_MS);
        pictures.expectNothingNew(() =>
          faultsInFrames(games, ([frame, twin]) => {
            const grid = drawnGrid();
            const { area } = new Difference(frame, twin).within(grid.boxOf(cell, 0.9));
            if (area >= LEAST_SHARE * grid.cellArea) return [];
            const message = 'A dead half that has lost its partner should still be drawn as dead';
            const actual = `it looks just like ${lookalike}`;
            return [grid.errorAt(frame, cell, message, 'a dead half', actual).ofKind(['board'])];
          }),
        );
      }
    });

    it('stays when what it lies on vanishes later', () => {
      // The second pill slides in under the first, and clears the viruses on which that one lies.
      const game = withDead('left', `4 ...r....\n5 ...r....\n7 ...r....\n${FAR_VIRUS}`, 'BY', 'RB');
      game.playPill();
      game.steerTo(5);
      game.waitForRow(6, 50);
      game.tap(KEYS.left, 2);
      game.playPill();
      expect(pictureOf(game.viruses), 'The second pill should clear the red viruses').to.equal(
        FAR_VIRUS,
      );
      expectDead(game, 3, 3, 'The dead half should be where it landed');
    });

    it('follows deadSides from pill to pill', () => {
      const deadSides = ['none', 'right', 'left'] as const;
      const game = start({
        board: '8 ...r....',
        pills: LATER_PILLS,
        setup: { deadSides, deadHalves: true },
      });
      for (const [index, side] of [...deadSides, 'none' as const].entries()) {
        if (index > 0) game.playPill();
        expectDeadSide(
          game,
          side,
          `The dead half of pill ${index + 1}, with deadSides: ${deadSides.join(', ')}`,
        );
      }
    });

    it('puts one in some random pills, unless the setup says not to', () => {
      withDead('left', FAR_VIRUS, 'RY');
      const random = (seed: number, scene?: ExtraScene): ExtraDriver =>
        start({ seed, board: '2 ...r....', setup: { deadHalves: undefined }, ...scene });
      const isDead = (game: ExtraDriver): boolean => {
        const { length } = game.snapshot().pill.filter(({ dead }) => dead);
        expect(length, 'The dead halves of one random pill').to.be.at.most(1);
        return length > 0;
      };
      // Only the fixed seeds, so that a chance near a limit gets one verdict on every run.
      const all = seeds(DEAD.among + 1).slice(1);
      const dead: number[] = [];
      let sound = 0;
      for (const [index, seed] of all.entries()) {
        if (dead.length >= DEAD.least && sound >= SOUND.least) break;
        if (index === SOUND.among) {
          expect(sound, `The first pills with no dead half, in ${index} games`).to.be.at.least(
            SOUND.least,
          );
        }
        if (isDead(random(seed))) dead.push(seed);
        else sound++;
      }
      expect(
        dead.length,
        `The first pills with a dead half, in ${DEAD.among} games`,
      ).to.be.at.least(DEAD.least);

      for (const seed of dead.slice(0, DEAD.least)) {
        const switchedOff = random(seed, { setup: { deadHalves: false } });
        expectDeadSide(switchedOff, 'none', 'The dead half, with deadHalves: false');
        const fromSetup = random(seed, { pills: ['RY'] });
        expectDeadSide(fromSetup, 'none', 'The dead half of a pill from setup.pills');
      }
      const isLaterDead = (seed: number): boolean => {
        const game = random(seed, { setup: { deadHalves: true } });
        game.playPill();
        return isDead(game);
      };
      expect(
        all.slice(0, 200).some(isLaterDead),
        'Whether any second pill has a dead half',
      ).to.equal(true);
    });
  },
);
