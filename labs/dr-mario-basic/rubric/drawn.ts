// What each line asks of the picture, in the order of the lines. Twins play alike with pieces of
// other colours, so their frames differ just where those pieces are drawn.
import {
  DrawnPieces,
  faultsInFrames,
  PictureTests,
  seed,
  settle,
  type PictureError,
} from '#rubric';
import { COLUMNS, KEYS } from '../contract.ts';
import { FAR_VIRUS, LATER_PILLS, onSecondBoard, open, STEP_MS, type Driver } from './driver.ts';
import { drawnGrid } from './grid.ts';
import { recoloured } from './picture.ts';

/** A board, and the pills that come first. */
type Scene = readonly [board: string, ...pills: string[]];

const withPills = (...pills: string[]): Scene[] => pills.map((pill) => [FAR_VIRUS, pill]);
const EACH_HALF = withPills('RY', 'BY', 'RB');
const LEFT_HALF = withPills('RY', 'BY');
const RIGHT_HALF = withPills('RY', 'RB');

function inTwoColourings(board: string, pill: string): Scene[] {
  return [0, 1].map((times) => [recoloured(board, times), recoloured(pill, times)]);
}

/** A game for each scene. The first is begun and played, and the others get the same moves. */
function twins(scenes: readonly Scene[], play?: (game: Driver) => void): [Driver, ...Driver[]] {
  const games = scenes.map(([board, ...pills]) =>
    open({ board, pills: [...pills, ...LATER_PILLS] }),
  );
  const [game, ...others] = games as [Driver, ...Driver[]];
  game.begin();
  play?.(game);
  for (const twin of others) twin.follow(game);
  return [game, ...others];
}

function landAtWall(game: Driver): void {
  game.steerTo(0);
  game.playPill();
}

/** The faults that `find` sees in the first game's picture, as it is now. */
export function faultsNow(
  games: readonly Driver[],
  message: string,
  find = (pieces: DrawnPieces): PictureError[] => pieces.misdrawn(),
  grid = drawnGrid(),
): PictureError[] {
  const pieces = games.map((game) => ({ board: game.snapshot().board, falling: game.pill }));
  return faultsInFrames(games, (frames) => find(new DrawnPieces(grid, frames, pieces, message)));
}

/** The same, once the picture has settled. */
export const faultsIn: typeof faultsNow = (games, ...rest) => {
  settle(games);
  return faultsNow(games, ...rest);
};

/** A fault costs only the first of these tests that finds it. */
export const pictures = new PictureTests();

function draws(what: string, scenes: readonly Scene[], play?: (game: Driver) => void): () => void {
  const message = `${what}, each piece should be drawn in its cell, in its own colour`;
  return pictures.add(() => faultsIn(twins(scenes, play), message));
}

export const drawsBoard = pictures.add(() => drawnGrid().faults());

/** A virus in each row and column. None touches another, or is in the way of the first pill. */
const SCATTERED = `
   1 r.......   2 .......y   3 .b......   4 ......r.   5 y.......
   6 .......b   7 ..r.....   8 .....y..   9 b.......  10 ......r.
  11 ..y.....  12 ....b...  13 r.......  14 ...y....  15 .......b`;
export const drawsViruses = draws('On a new board', [[SCATTERED], [recoloured(SCATTERED)]]);

export const drawsVirusesUnlikeHalves = pictures.add(() => {
  const games = twins([['9 b....... 15 r.y...bR'], ['9 b....... 15 R.Y...Br']]);
  const message = 'A virus and a half should look different';
  // No other test asks for this, so it excuses none.
  return faultsIn(games, message, (pieces) => pieces.missing()).map((fault) => fault.ofKind([]));
});

/** Twins of two colours differ even if one of those is never drawn, so here a twin has no piece. */
function missingColours(lastRow: string): PictureError[] {
  const games = twins([[`9 .......b 15 ${lastRow}`], ['9 .......b']]);
  return faultsIn(games, 'A piece of each colour should show', (pieces) => pieces.missing());
}

export const drawsVirusOfEachColour = pictures.add(() => missingColours('r.y.b...'));

export const drawsPill = draws('When a pill has appeared', EACH_HALF);

export const drawsFallenPill = pictures.add(() => {
  const games = twins(LEFT_HALF, (game) => {
    settle([game]);
    game.waitForRow(2);
    game.waitForNextRow();
  });
  const message = 'The pill should be drawn in the row that it has fallen to';
  const offRow = (pieces: DrawnPieces): PictureError[] => pieces.misdrawn({ mayGlide: false });
  if (faultsNow(games, message, offRow).length === 0) return [];
  // It may be gliding into its row, so look again just before it leaves one.
  const onEntering = faultsNow(games, message);
  games[0].wait(games[0].waitForNextRow() - 2 * STEP_MS);
  games[1]?.follow(games[0]);
  return [...onEntering, ...faultsNow(games, message, offRow)];
});

// A cover that is too narrow or too short leaves a corner of the bottle open.
export const hidesPausedPill = pictures.add(() =>
  [0, 12].flatMap((row) => {
    const games = twins(withPills('RY', 'YB'), (game) => game.fallTo(row));
    games.forEach((game, index) => {
      game.steerTo(index === 0 ? 0 : COLUMNS - 2);
      game.pause();
    });
    const message = 'After 1 s of a pause, the falling pill should not show';
    return faultsIn(games, message, (pieces) => pieces.unhidden());
  }),
);

export const drawsPillAfterPauses = draws('After a pause', RIGHT_HALF, (game) => {
  for (let pauses = 0; pauses < 2; pauses++) {
    game.pause();
    game.resume();
  }
});

export const drawsSteeredPill = draws('After a move', RIGHT_HALF, (game) => {
  game.tap(KEYS.left);
  game.steerTo(COLUMNS - 2);
});

const SECOND_PILLS = ['RY', 'BY'].map((pill): Scene => [FAR_VIRUS, 'YB', pill]);
export const drawsNextPill = draws('With the second pill', SECOND_PILLS, (game) => game.playPill());

const LEDGES = '3 rb...... 6 ......y. 8 ..b..... 10 .......r 12 .....b.. 14 ....y... ';
const HALVES = '5 ......R. 7 ..Y..... 9 .......B 11 .....R.. 13 ....B... 15 Y.B....R';
const SETTLED: Scene[] = [
  [LEDGES + HALVES, 'RY'],
  [LEDGES + recoloured(HALVES), 'BY'],
  [LEDGES + HALVES, 'RB'],
];
export const drawsSettledHalves = draws('When halves have settled', SETTLED, landAtWall);

// A colour that a settled half lacks is most likely missing from the pill too.
export const drawsHalfOfEachColour = pictures.add(() =>
  missingColours('R.Y.B...').map((fault) =>
    fault.ofKind([...fault.kinds, 'falling'], fault.follows),
  ),
);

const MATCH = inTwoColourings('3 rb...... 4 r....... 5 r....... 9 .......y', 'RY');
export const drawsMatch = draws('After a match', MATCH, landAtWall);

const DROP = inTwoColourings('3 r....... 4 r....... 5 r....... 11 .b......', 'RY');
export const drawsDrop = draws('After a drop', DROP, landAtWall);

export const drawsTurnedPill = [EACH_HALF, LEFT_HALF, EACH_HALF].map((scenes, index) =>
  draws('After a turn', scenes, (game) => {
    game.waitForRow(1);
    game.tap(KEYS.turn, index + 1);
  }),
);

export const drawsSecondBoard = pictures.add(() => {
  const games = [onSecondBoard(), onSecondBoard(seed() + 1), onSecondBoard(seed(), 'BY')];
  const message = 'The new board and its pill should be drawn';
  return faultsIn(games, message, (pieces) => pieces.missing());
});
