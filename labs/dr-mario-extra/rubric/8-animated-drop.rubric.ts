import { Difference, hint, line, PictureError, type Box, type Frame } from '#rubric';
import { ROWS } from '../../dr-mario-basic/contract.ts';
import { faultsIn, pictures } from '../../dr-mario-basic/rubric/drawn.ts';
import { LATER_PILLS, LONGEST_MS } from '../../dr-mario-basic/rubric/driver.ts';
import { drawnGrid } from '../../dr-mario-basic/rubric/grid.ts';
import { pictureOf, rowWith } from '../../dr-mario-basic/rubric/picture.ts';
import { start, type ExtraDriver } from './driver.ts';
import { expectMove } from './moves.ts';

const [TOP, FLOOR] = [3, ROWS - 1];
/** The assignment's 0.3 s, less the first of its twelve steps and the ends of an eased fall. */
const SHORTEST_FALL_MS = 250;
/** Frames are costly, so a test looks closely only at a fall that may be too quick. */
const LOOK_MS = { coarse: 133, close: 33 };
/** A half this many rows from either end of its fall is on its way. */
const ON_THE_WAY = 0.5;
/** One this near to where it began or ended is at rest. */
const AT_REST = 0.1;

/** A pill whose red half makes a match in one column, and whose other half then falls in the next. */
interface Fall {
  readonly red: number;
  readonly loose: number;
}

/** Where the loose half is drawn at a time after the landing. If nowhere, `row` is not a number. */
interface Look {
  readonly ms: number;
  readonly row: number;
  readonly frame: Frame;
}

/** Twins that differ only in the colour of the half that falls, just after the landing. */
function landed({ red, loose }: Fall): [ExtraDriver, ExtraDriver] {
  const board = [4, 5, 6].map((row) => rowWith(row, red, 'r')).join('') + '15 ..b.....';
  const withHalf = (colour: string): ExtraDriver => {
    const game = start({
      board,
      pills: [red < loose ? `R${colour}` : `${colour}R`, ...LATER_PILLS],
    });
    const before = pictureOf(game.snapshot().board);
    game.steerTo(Math.min(red, loose));
    game.waitForRow(TOP - 1);
    game.waitUntil((now) => pictureOf(now.board) !== before, 3 * LONGEST_MS.row, 50);
    return game;
  };
  return [withHalf('Y'), withHalf('B')];
}

function wayDown({ loose }: Fall): Box {
  return drawnGrid().boxOf({ row: (TOP + FLOOR) / 2, column: loose }, 1, FLOOR - TOP + 1);
}

const isOnTheWay = ({ row }: Look): boolean => row > TOP + ON_THE_WAY && row < FLOOR - ON_THE_WAY;

function placesIn(looks: readonly Look[]): number {
  return new Set(looks.filter(isOnTheWay).map(({ row }) => Math.round(2 * row))).size;
}

/** Whether the looks on the way already span a long enough fall. */
function isSeenFalling(looks: readonly Look[]): boolean {
  const times = looks.filter(isOnTheWay).map(({ ms }) => ms);
  return placesIn(looks) > 1 && Math.max(...times) - Math.min(...times) >= SHORTEST_FALL_MS;
}

/** Looks at the loose half from `fromMs` on, until it is down or has been seen to fall. */
function watch(
  fall: Fall,
  games: readonly [ExtraDriver, ExtraDriver],
  everyMs: number,
  fromMs = 0,
): Look[] {
  const [game, twin] = games;
  const landedMs = game.elapsedMs;
  const looks: Look[] = [];
  if (fromMs > 0) for (const each of games) each.wait(fromMs);
  for (;;) {
    const [ms, frame] = [game.elapsedMs - landedMs, game.frame()];
    const { centre } = new Difference(frame, twin.frame()).within(wayDown(fall));
    const { row } = drawnGrid().positionOf(centre);
    looks.push({ ms, row, frame });
    const isOver = game.pill.length > 0 || ms > LONGEST_MS.nextPill || row > FLOOR - AT_REST;
    if (isOver || isSeenFalling(looks)) return looks;
    for (const each of games) each.wait(everyMs);
  }
}

/** The last look at which the half had not yet left. */
function departureIn(looks: readonly Look[]): number {
  return looks.findLast(({ row }) => row < TOP + AT_REST)?.ms ?? 0;
}

function expectFall(fall: Fall): void {
  const games = landed(fall);
  let looks = watch(fall, games, LOOK_MS.coarse);
  if (!isSeenFalling(looks) && placesIn(looks) > 0) {
    looks = watch(fall, landed(fall), LOOK_MS.close, departureIn(looks));
  }
  const fallMs = (looks.at(-1)?.ms ?? 0) - departureIn(looks);
  const shown = looks.find(isOnTheWay) ?? looks.at(-1);
  if (shown && (placesIn(looks) < 2 || fallMs < SHORTEST_FALL_MS)) {
    const rows = new Set(
      looks.map(({ row }) => (Number.isNaN(row) ? 'nowhere' : `row ${Math.round(row)}`)),
    );
    throw new PictureError(
      'A half that has lost its partner should be seen to fall, before the next pill appears',
      `a fall from row ${TOP} to row ${FLOOR} that takes at least 0.3 s`,
      placesIn(looks) < 2
        ? `it is drawn only in\n${[...rows].join('\n')}`
        : `a fall of about ${(fallMs / 1000).toFixed(1)} s`,
      {
        frame: shown.frame,
        places: [wayDown(fall)],
        caption: 'The half should be drawn on its way down the outline',
      },
    );
  }

  for (const game of games) game.waitUntil(({ pill }) => pill.length > 0, LONGEST_MS.nextPill, 50);
  games[0].expectPill();
  games[0].expectBoard(
    'By the next pill, the half should be on the floor',
    `15 ..b..... ${rowWith(FLOOR, fall.loose, 'Y')}`,
  );
  pictures.expectNothingNew(() =>
    faultsIn(games, 'After its fall, the half should be drawn on the floor'),
  );
}

line('animated-drop', 4, 'Orphaned halves are seen falling', () => {
  hint(
    'After a match, move the loose halves down one row each time that a Timer fires, and hold the next pill back until they rest.',
  );

  it('draws a right half on its way down', () => expectFall({ red: 6, loose: 7 }));

  it('draws a left half on its way down', () => expectFall({ red: 1, loose: 0 }));

  it('brings several halves to rest before the next pill', () => {
    expectMove(
      {
        board: '1 ..Y..... 2 ..B..... 3 ..r..... 5 ..r..... 6 ..r..... 9 ...b....',
        pill: 'RY',
        slide: [4, -1],
        result: '8 ...Y.... 9 ...b.... 14 ..Y..... 15 ..B.....',
      },
      'By the next pill, each loose half should have fallen as far as it can',
    );
  });
});
