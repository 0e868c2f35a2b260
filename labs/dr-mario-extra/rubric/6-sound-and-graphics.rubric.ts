import { expect } from 'chai';
import {
  boundsOf,
  Difference,
  expectNoFaults,
  faultsInFrames,
  hint,
  line,
  look,
  marksOnlyIn,
  PictureError,
  settle,
  unroundedIn,
  type Frame,
} from '#rubric';
import {
  drawsBoard,
  drawsHalfOfEachColour,
  drawsPill,
  drawsSettledHalves,
  drawsViruses,
  drawsVirusOfEachColour,
} from '../../dr-mario-basic/rubric/drawn.ts';
import { FAR_VIRUS, LATER_PILLS } from '../../dr-mario-basic/rubric/driver.ts';
import { drawnGrid } from '../../dr-mario-basic/rubric/grid.ts';
import { recoloured } from '../../dr-mario-basic/rubric/picture.ts';
import { start, type ExtraDriver } from './driver.ts';
import { drawsBothBoards, drawsBothPills, hidesBothPills, namesWinner } from './versus-drawn.ts';

const HEARD_HERTZ = { from: 20, to: 20_000 };
/** Uneven gaps that add up to 2 s, so that no animation is caught at the same point each time. */
const GAPS_MS = [233, 167, 117, 83, 133, 100, 150, 117, 83, 133, 100, 150, 117, 83, 133, 117];
const LEAST_CHANGE_PX = 2;

line('sound', 3, 'Sounds', () => {
  hint(
    'Call services.sound.play([{ hertz: 220, ms: 80 }]) when a pill lands, and play something else for a match.',
  );
  look('Do the sounds suit what happens, and are they bearable for a whole game?');

  /** What is heard from the pill's last row of falling until the next pill. */
  function soundsOfLanding(game: ExtraDriver): string[] {
    game.fallTo(game.row + game.freeRows - 1, 50);
    const before = game.sounds().length;
    game.playPill();
    const audible = game
      .sounds()
      .slice(before)
      .map((tones) =>
        tones.filter(
          ({ hertz, ms, volume = 1 }) =>
            hertz >= HEARD_HERTZ.from && hertz <= HEARD_HERTZ.to && ms > 0 && volume > 0,
        ),
      );
    return audible.filter((tones) => tones.length > 0).map((tones) => JSON.stringify(tones));
  }

  it('plays a sound for each landing', () => {
    const game = start({ board: FAR_VIRUS, pills: LATER_PILLS });
    for (const ground of ['the floor', 'another pill']) {
      expect(
        soundsOfLanding(game).length,
        `The sounds of a pill that lands on ${ground}`,
      ).to.be.at.least(1);
    }
  });

  it('plays another for a match, with or without viruses', () => {
    const boards = {
      viruses: '3 ...rb... 4 ...r.... 5 ...r....',
      halves: '3 ...Rb... 4 ...R.... 5 ...R.... 6 ...b....',
    };
    for (const [times, [pieces, board]] of Object.entries(boards).entries()) {
      const soundsOf = (pill: string): string[] =>
        soundsOfLanding(
          start({ board: recoloured(board, times), pills: [recoloured(pill, times), 'YY'] }),
        );
      const landing = soundsOf('BY');
      expect(landing.length, `The sounds of a pill that lands on ${pieces}`).to.be.at.least(1);
      const others = soundsOf('RY').filter((sound) => !landing.includes(sound));
      expect(others.length, `The further sounds of a match with ${pieces}`).to.be.at.least(1);
    }
  });
});

/** The game's viruses are on the left and the twin's on the right, so what differs is the viruses. */
function expectAnimated([game, twin]: readonly [ExtraDriver, ExtraDriver], when: string): void {
  const virusesIn = (frame: Frame): Frame => {
    if (game.elapsedMs > twin.elapsedMs) twin.wait(game.elapsedMs - twin.elapsedMs);
    return { ...frame, marks: marksOnlyIn(frame, twin.frame()) };
  };
  const first = game.frame();
  const viruses = virusesIn(first);
  const both = new Difference(first, twin.frame());
  const middle = both.within().centre.x;
  const places = both.patches().flatMap(({ centre, box }) => (centre.x < middle ? [box] : []));
  const differ = (a: Frame, b: Frame): boolean => {
    const difference = new Difference(a, b);
    return places.some((place) => difference.within(place).area >= LEAST_CHANGE_PX);
  };
  for (const ms of GAPS_MS) {
    game.wait(ms);
    const frame = game.frame();
    // The first question is cheaper. The second leaves out a moving background.
    if (differ(frame, first) && differ(virusesIn(frame), viruses)) return;
  }
  throw new PictureError(
    `The viruses should be animated ${when}`,
    'a change in how they look, within 2 s',
    'they look the same all the time',
    {
      frame: first,
      places: viruses.marks.slice(0, 12).map(boundsOf),
      caption: 'The outlined viruses should move or change',
    },
  );
}

line('graphics', 7, 'Animated viruses and rounded pills', () => {
  hint(
    'Count the time in tick(), and let it change how a virus is drawn. g.rect() takes a radius for each corner.',
  );
  look('Do the viruses have character, and are the pills shaped like pills?');

  it('draws an upright board that lies on the canvas', drawsBoard);
  it('draws each virus in its cell and colour', drawsViruses);
  it('draws a virus of each colour', drawsVirusOfEachColour);
  it('draws each half of the pill in its cell and colour', drawsPill);
  it('draws each half that has settled', drawsSettledHalves);
  it('draws a half of each colour', drawsHalfOfEachColour);

  it('animates the viruses, and goes on doing so', () => {
    const withViruses = (board: string): ExtraDriver => start({ board, pills: LATER_PILLS });
    const games = [
      withViruses('14 r....... 15 yb......'),
      withViruses('14 .......r 15 ......by'),
    ] as const;
    expectAnimated(games, 'while the first pill falls');
    games[0].playPill();
    expectAnimated(games, 'while the second pill falls');
  });

  it('rounds both halves of a pill, flat or upright', () => {
    const grid = drawnGrid();
    const withPill = (pill: string): ExtraDriver =>
      start({ board: FAR_VIRUS, pills: [pill, ...LATER_PILLS] });
    const games = [withPill('RY'), withPill('YB')] as const;
    for (const lie of ['flat', 'upright']) {
      if (lie === 'upright') for (const game of games) game.standUp();
      settle(games);
      const unrounded = (game: ExtraDriver, frame: Frame, twin: Frame): PictureError[] =>
        game.pill.flatMap((half) => {
          // The pill may glide, so its marks are looked for above and below its cell too.
          const drawn = unroundedIn(frame, twin, grid.boxOf(half, 0.5, 3));
          const message = `The ${half.colour} half of the ${lie} pill should be rounded`;
          return drawn ? grid.errorAt(frame, half, message, 'a rounded shape', drawn) : [];
        });
      expectNoFaults(
        faultsInFrames(games, ([a, b]) => [
          ...unrounded(games[0], a, b),
          ...unrounded(games[1], b, a),
        ]),
      );
    }
  });

  it("in versus, if it has that, draws each player's pill on their own board", drawsBothPills);
  it("in versus, draws each player's own board as it changes", drawsBothBoards);
  it('in versus, hides both pills in a pause', hidesBothPills);
  it('in versus, names the right winner', namesWinner);
});
