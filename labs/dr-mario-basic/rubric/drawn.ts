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
import {
  FAR_VIRUS,
  LATER_PILLS,
  onSecondBoard,
  open,
  start,
  STEP_MS,
  type Driver,
} from './driver.ts';
import { drawnGrid } from './grid.ts';
import { recoloured } from './picture.ts';

/** A fault costs only the first of these tests that finds it. */
export const pictures = new PictureTests();

/** Pills for `twins`. Each after the first differs from it in one half. */
const EACH_HALF = ['RY', 'BY', 'RB'];
const LEFT_HALF = ['RY', 'BY'];
const RIGHT_HALF = ['RY', 'RB'];

/** Games that differ only in one pill: the first, or the one after those of `before`. */
function twins(pills: readonly string[], before: readonly string[] = []): Driver[] {
  return pills.map((pill) => start({ board: FAR_VIRUS, pills: [...before, pill, ...LATER_PILLS] }));
}

/** The faults that `find` sees in the first game's picture, as it is now. */
export function faultsNow(
  games: readonly Driver[],
  message: string,
  find: (pieces: DrawnPieces) => PictureError[],
  grid = drawnGrid(),
): PictureError[] {
  const pieces = games.map((game) => ({ board: game.snapshot().board, falling: game.pill }));
  return faultsInFrames(games, (frames) => find(new DrawnPieces(grid, frames, pieces, message)));
}

export function misdrawn(
  games: readonly Driver[],
  message: string,
  grid = drawnGrid(),
): PictureError[] {
  settle(games);
  return faultsNow(games, message, (pieces) => pieces.misdrawn(), grid);
}

function missing(games: readonly Driver[], message: string): PictureError[] {
  settle(games);
  return faultsNow(games, message, (pieces) => pieces.missing());
}

export const drawsBoard = pictures.add(() => drawnGrid().faults());

export const drawsViruses = pictures.add(() => {
  // One in each row and column. None touches another, or is in the way of the first pill.
  const scattered = `
     1 r.......   2 .......y   3 .b......   4 ......r.   5 y.......
     6 .......b   7 ..r.....   8 .....y..   9 b.......  10 ......r.
    11 ..y.....  12 ....b...  13 r.......  14 ...y....  15 .......b`;
  const games = [scattered, recoloured(scattered)].map((board) =>
    open({ board, pills: LATER_PILLS }).begin(),
  );
  return misdrawn(games, 'Each virus should be drawn in its cell, in its own colour');
});

export const drawsVirusesUnlikeHalves = pictures.add(() => {
  const games = ['15 r.y...bR', '15 R.Y...Br'].map((board) =>
    open({ board: `9 b....... ${board}`, pills: LATER_PILLS }).begin(),
  );
  // No other test asks for this, so it excuses none.
  return missing(games, 'A virus and a half should look different').map((fault) =>
    fault.ofKind([]),
  );
});

export const drawsPill = pictures.add(() =>
  misdrawn(
    twins(EACH_HALF),
    'Each half of the pill should be drawn in its cell, in its own colour',
  ),
);

export const drawsFallenPill = pictures.add(() => {
  const games = twins(LEFT_HALF);
  const [game, twin] = games as [Driver, Driver];
  const look = (mayGlide: boolean): PictureError[] => {
    if (twin.elapsedMs < game.elapsedMs) twin.wait(game.elapsedMs - twin.elapsedMs);
    const message = 'The pill should be drawn in the row that it has fallen to';
    return faultsNow(games, message, (pieces) => pieces.misdrawn({ mayGlide }));
  };
  settle(games);
  game.waitForRow(2);
  game.waitForNextRow();
  if (look(false).length === 0) return [];
  // It may be gliding into its row, so look again just before it leaves one.
  const onEntering = look(true);
  game.wait(game.waitForNextRow() - 2 * STEP_MS);
  return [...onEntering, ...look(false)];
});

export const hidesPausedPill = pictures.add(() => {
  const [high, low] = [twins(['RY', 'YB']), twins(['RY', 'YB'])];
  const beforePause = missing(low, 'Before the pause, the pill should be drawn');
  // A cover that is too narrow or too short leaves a corner of the bottle open.
  const pausedIn = (row: number, games: readonly Driver[]): PictureError[] => {
    games.forEach((game, index) => {
      game.steerTo(index === 0 ? 0 : COLUMNS - 2);
      game.fallTo(row);
      game.pause();
    });
    settle(games);
    const message = 'After 1 s of a pause, the falling pill should not show';
    return faultsNow(games, message, (pieces) => pieces.unhidden());
  };
  return [...beforePause, ...pausedIn(0, high), ...pausedIn(12, low)];
});

export const drawsPillAfterPauses = pictures.add(() => {
  const games = twins(RIGHT_HALF);
  for (const game of [...games, ...games]) {
    game.pause();
    game.resume();
  }
  return misdrawn(games, 'After a pause, the pill should be drawn in its cells');
});

export const drawsSteeredPill = pictures.add(() => {
  const games = twins(RIGHT_HALF);
  for (const game of games) {
    game.tap(KEYS.left);
    game.steerTo(COLUMNS - 2);
  }
  return misdrawn(games, 'The pill should be drawn where it was moved to');
});

export const drawsNextPill = pictures.add(() => {
  const games = twins(LEFT_HALF, ['YB']);
  for (const game of games) game.playPill();
  return misdrawn(games, 'The second pill should be drawn in its cells, in its own colours');
});

/** Plays one pill at the left wall, in a twin for each board and pill. */
function misdrawnAfter(
  scenes: readonly [board: string, pill: string][],
  message: string,
): PictureError[] {
  const games = scenes.map(([board, pill]) => start({ board, pills: [pill, ...LATER_PILLS] }));
  for (const game of games) {
    game.steerTo(0);
    game.playPill();
  }
  return misdrawn(games, message);
}

function inTwoColourings(board: string): [board: string, pill: string][] {
  return [0, 1].map((times) => [recoloured(board, times), recoloured('RY', times)]);
}

export const drawsSettledHalves = pictures.add(() => {
  const viruses = '3 rb...... 6 ......y. 8 ..b..... 10 .......r 12 .....b.. 14 ....y... ';
  const halves = '5 ......R. 7 ..Y..... 9 .......B 11 .....R.. 13 ....B... 15 Y.B....R';
  return misdrawnAfter(
    [
      [viruses + halves, 'RY'],
      [viruses + recoloured(halves), 'BY'],
      [viruses + halves, 'RB'],
    ],
    'Each settled half should be drawn in its cell, in its own colour',
  );
});

export const drawsMatch = pictures.add(() =>
  misdrawnAfter(
    inTwoColourings('3 rb...... 4 r....... 5 r....... 9 .......y'),
    'After a match, the picture should show the board as it is',
  ),
);

export const drawsDrop = pictures.add(() =>
  misdrawnAfter(
    inTwoColourings('3 r....... 4 r....... 5 r....... 11 .b......'),
    'After a drop, the picture should show the board as it is',
  ),
);

export const drawsTurnedPill = [1, 2, 3].map((turns) =>
  pictures.add(() => {
    const games = twins(turns === 2 ? LEFT_HALF : EACH_HALF);
    for (const game of games) {
      game.waitForRow(1);
      game.tap(KEYS.turn, turns);
    }
    return misdrawn(games, 'Each half of a turned pill should be drawn in its cell and colour');
  }),
);

export const drawsSecondBoard = pictures.add(() => {
  const games = [onSecondBoard(), onSecondBoard(seed() + 1), onSecondBoard(seed(), 'BY')];
  return missing(games, 'The new board and its pill should be drawn');
});
